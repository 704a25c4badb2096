"""A bot collects what it has most of and passes the rest on. It sees only its seat's view."""

from collections import defaultdict
from random import Random

from msgspec import Struct

from games.cards.answer_key import AnswerKey
from games.cards.card import RANKS
from games.engine.players import Plan, Strength
from games.engine.working import OpenTask, Solve
from games.nine_alike import moves
from games.nine_alike.moves import Move
from games.nine_alike.rules import HAND_SIZE
from games.nine_alike.view import View


class Habits(Struct, frozen=True):
    slowness: float
    slips: float
    """How likely it is to mix up two expressions."""
    errors: float
    """How likely it is to give a wrong answer."""


HABITS = {
    Strength.WEAK: Habits(1.5, 0.1, 0.4),
    Strength.MEDIUM: Habits(1, 0.03, 0.25),
    Strength.STRONG: Habits(0.7, 0, 0),
}
# A bot's times are counted in beats. One is about what a pupil needs for a move.
MS_A_BEAT, MS_A_BEAT_WITH_MATHS = 2000, 5000
BEATS_AN_ANSWER = 2
BEATS_AN_OFFER_STANDS = 3
BEATS_A_SPELL = 16
# Bots that took every call they could would leave none for a pupil.
CALLS_FIRST = 0.7
MS_TO_START = (2500, 4500)
# A model pupil has no clock.
SWAPS_A_SPELL_FOR_EACH_PLAYER = 2
TIRES_OF_AN_OFFER = 0.4


def plan(
    view: View, key: AnswerKey, strength: Strength, now: int, chance: Random
) -> Plan[Move] | None:
    status = view.status
    if status.phase == "sorting" and status.is_dealer:
        return Plan(moves.Start(), max(now, status.may_start_from) + chance.randint(*MS_TO_START))
    if status.phase != "trading" and not (status.phase == "sorting" and view.unworked):
        return None
    habits, offered_at = HABITS[strength], view.own.offered_at
    beat = (MS_A_BEAT_WITH_MATHS if view.rules.has_maths else MS_A_BEAT) * habits.slowness
    spell = int((now - status.since) / (beat * BEATS_A_SPELL))
    is_tired = offered_at is not None and now - offered_at >= beat * BEATS_AN_OFFER_STANDS
    look = _Look(view, _groups(view, key), spell, is_tired, chance)
    move = look.move_with_work() if view.rules.has_work else look.move(habits.slips)
    beats = 1 if move and not view.rules.has_work else 0.4
    if isinstance(move, Solve):
        move, beats = _answer(view.tasks[0], key, habits, chance), BEATS_AN_ANSWER
    pause = beat * chance.uniform(0.6, 1.4) * beats
    return Plan(move, max(now, view.own.paused_until or 0) + round(pause))


def model_pupil(view: View, key: AnswerKey, chance: Random) -> Move | None:
    """Trades from the piles as a bot does, and takes a practice card where a bot would wait."""
    swaps = view.swap.number if view.swap else 0
    spell = swaps // (SWAPS_A_SPELL_FOR_EACH_PLAYER * len(view.piles))
    look = _Look(view, _groups(view, key), spell, chance.random() < TIRES_OF_AN_OFFER, chance)
    return look.move_with_work() or (Solve(view.tasks[0].key, "") if view.tasks else None)


def _answer(task: OpenTask, key: AnswerKey, habits: Habits, chance: Random) -> Solve:
    right, tried = key.simplify(task.text), task.hint and task.hint.taken_for
    wrong = [one for one in task.choices or key.simplest if one not in (right, tried)]
    errs = chance.random() < habits.errors
    return Solve(task.key, chance.choice(wrong) if errs and wrong else right)


def _groups(view: View, key: AnswerKey) -> list[list[int]]:
    """The handles of alike cards: the largest group first, and of two as large the dearer."""
    worths = {key.values[worth.simplest]: worth.key for worth in view.legend}
    by_worth = defaultdict(list, {pile.key: list(pile.cards) for pile in view.piles if pile.cards})
    for place in view.hand:
        worth = RANKS.index(place.card.rank) if place.card else worths[key.values[place.text]]
        by_worth[worth].append(place.handle)
    order = sorted(by_worth, key=lambda worth: (-len(by_worth[worth]), -worth))
    return [by_worth[worth] for worth in order]


class _Look(Struct, frozen=True):
    view: View
    groups: list[list[int]]
    spell: int
    is_tired_of_offer: bool
    chance: Random

    def move_with_work(self) -> Move | None:
        """It makes a call before it answers, so that the others can trade meanwhile."""
        view = self.view
        may_trade = view.status.phase == "trading"
        if not view.unworked:
            return self.move(slips=0) if may_trade else None
        if may_trade and len(self.groups) > 1 and not view.own.offered:
            return self._offer(self._spare())
        return Solve(view.tasks[0].key, "") if view.tasks else None

    def move(self, slips: float) -> Move | None:
        """None leaves its offer standing."""
        if len(self.groups) == 1:
            return moves.Stop()
        if self.view.rules.has_maths and self.chance.random() < slips:
            return self._slip()
        spare = self._spare()
        if not self.view.own.offered and self.chance.random() < CALLS_FIRST:
            return self._offer(spare)
        return self._take(spare) or self._offer(spare)

    def _spare(self) -> list[list[int]]:
        """Two who hoard one rank would wait for ever, so in every third spell a minority lets go.

        The spells are staggered by seat, so that the two do not give way together.
        """
        is_minority = 2 * len(self.groups[0]) < HAND_SIZE
        lets_go = is_minority and self.spell > 0 and (self.spell + self.view.own.seat) % 3 == 0
        kept = self.groups[1 if lets_go else 0]
        return [group for group in self.groups if group is not kept]

    def _take(self, spare: list[list[int]]) -> moves.Take | None:
        largest = max(map(len, spare))
        offers = [other for other in self.view.others if 0 < other.count <= largest]
        if not offers:
            return None
        whole = [other for other in offers if other.count == len(self._oldest(spare))]
        other = self.chance.choice(whole or offers)
        assert other.offer is not None
        group = self._oldest([group for group in spare if len(group) >= other.count])
        return moves.Take(other.offer, tuple(sorted(group)[: other.count]))

    def _offer(self, spare: list[list[int]]) -> moves.Offer | None:
        own = self.view.own
        group = self._oldest(spare)[: self.view.rules.max_swap]
        if own.offered_at is None:
            return moves.Offer(tuple(group))
        if not self.is_tired_of_offer:
            return None
        # Nobody could match it, so try fewer. One card can be matched by anyone.
        if len(own.offered) > 1:
            return moves.Offer(tuple(group[: self.chance.randrange(1, len(own.offered))]))
        return moves.Offer(tuple(group))

    def _oldest(self, groups: list[list[int]]) -> list[int]:
        """Handing back what has just come in would get nobody anywhere."""
        return min(groups, key=min)

    def _slip(self) -> Move | None:
        if len(self.groups[0]) == HAND_SIZE - 1:
            return moves.Stop()
        if self.view.rules.max_swap > 1:
            return moves.Offer((self.groups[-1][0], self.groups[-2][0]))
        return None
