"""A bot collects what it has most of and passes the rest on. It sees only its seat's view."""

from collections import defaultdict
from random import Random

from msgspec import Struct

from games.cards.answer_key import AnswerKey
from games.cards.card import RANKS
from games.engine.players import Plan, Strength
from games.nine_alike import moves
from games.nine_alike.moves import Move
from games.nine_alike.rules import HAND_SIZE
from games.nine_alike.view import View


class Habits(Struct, frozen=True):
    slowness: float
    slips: float
    """How likely it is to mix up two expressions."""


HABITS = {
    Strength.WEAK: Habits(1.5, 0.1),
    Strength.MEDIUM: Habits(1, 0.03),
    Strength.STRONG: Habits(0.7, 0),
}
# A bot's times are counted in beats. One is about what a pupil needs for a move.
MS_A_BEAT, MS_A_BEAT_WITH_MATHS = 2000, 5000
BEATS_AN_OFFER_STANDS = 3
BEATS_A_SPELL = 16
# Bots that took every call they could would leave none for a pupil.
CALLS_FIRST = 0.7
MS_TO_START = (2500, 4500)


def plan(
    view: View, key: AnswerKey, strength: Strength, now: int, chance: Random
) -> Plan[Move] | None:
    status = view.status
    if status.phase == "sorting" and status.is_dealer:
        return Plan(moves.Start(), max(now, status.may_start_from) + chance.randint(*MS_TO_START))
    if status.phase != "trading":
        return None
    habits = HABITS[strength]
    beat = (MS_A_BEAT_WITH_MATHS if view.rules.has_maths else MS_A_BEAT) * habits.slowness
    move = _Look(view, _groups(view, key), habits, beat, now, chance).move()
    pause = beat * chance.uniform(0.6, 1.4) * (1 if move else 0.4)
    return Plan(move, max(now, view.own.paused_until or 0) + round(pause))


def _groups(view: View, key: AnswerKey) -> list[list[int]]:
    """The handles of alike cards: the largest group first, and of two as large the dearer."""
    worths = {key.values[worth.simplest]: worth.key for worth in view.legend}
    by_worth = defaultdict(list)
    for place in view.hand:
        worth = RANKS.index(place.card.rank) if place.card else worths[key.values[place.text]]
        by_worth[worth].append(place.handle)
    order = sorted(by_worth, key=lambda worth: (-len(by_worth[worth]), -worth))
    return [by_worth[worth] for worth in order]


class _Look(Struct, frozen=True):
    view: View
    groups: list[list[int]]
    habits: Habits
    beat: float
    now: int
    chance: Random

    def move(self) -> Move | None:
        """None leaves its offer standing."""
        if len(self.groups) == 1:
            return moves.Stop()
        if self.view.rules.has_maths and self.chance.random() < self.habits.slips:
            return self._slip()
        spare = self._spare()
        if not self.view.own.offered and self.chance.random() < CALLS_FIRST:
            return self._offer(spare)
        return self._take(spare) or self._offer(spare)

    def _spare(self) -> list[list[int]]:
        """Two who hoard one rank would wait for ever, so in every third spell a minority lets go.

        The spells are staggered by seat, so that the two do not give way together.
        """
        spell = int((self.now - self.view.status.since) / (self.beat * BEATS_A_SPELL))
        is_minority = 2 * len(self.groups[0]) < HAND_SIZE
        lets_go = is_minority and spell > 0 and (spell + self.view.own.seat) % 3 == 0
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
        if self.now - own.offered_at < self.beat * BEATS_AN_OFFER_STANDS:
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
