"""A bot sees its seat's view and knows the maths, with the lapses of its strength."""

from collections import Counter
from itertools import permutations
from random import Random

from msgspec import Struct

from games.cards.answer_key import AnswerKey
from games.cards.card import RANKS, Card, Suit
from games.eights import moves
from games.eights.deal import EIGHT
from games.eights.judging import may_follow
from games.eights.moves import Move
from games.eights.view import HandCard, View
from games.engine.players import Plan, Strength


class Habits(Struct, frozen=True):
    """How likely each thing is, and whether the bot thinks of its next turn."""

    sees_equivalence: float
    sees_combination: float
    slips: float
    """Tries a card without looking."""
    miscalculates: float
    calls: float
    catches: float
    looks_ahead: bool


HABITS = {
    Strength.WEAK: Habits(0.3, 0.1, 0.15, 0.45, 0.6, 0.15, looks_ahead=False),
    Strength.MEDIUM: Habits(0.75, 0.5, 0.05, 0.25, 0.85, 0.5, looks_ahead=False),
    Strength.STRONG: Habits(1, 1, 0, 0, 1, 1, looks_ahead=True),
}
# Long enough for a pupil to follow what happened.
MS_TO_THINK = (2200, 4500)
MS_BETWEEN_DRAWS = (900, 1700)
MS_TO_NOTICE = (1000, 3000)


def plan(
    view: View, key: AnswerKey, strength: Strength, now: int, chance: Random
) -> Plan[Move] | None:
    habits = HABITS[strength]
    if view.controls.may_play and not view.status.asleep:
        is_drawing = view.news and view.news.kind == "drew"
        pause = chance.randint(*(MS_BETWEEN_DRAWS if is_drawing else MS_TO_THINK))
        if view.status.deadline is not None:
            pause = min(pause, (view.status.deadline - now) // 3)
        return Plan(_Turn(view, key, habits, chance).move(), now + pause)
    for other in view.opponents:
        if other.catchable_from is not None and chance.random() < habits.catches:
            due = max(now, other.catchable_from) + chance.randint(*MS_TO_NOTICE)
            return Plan(moves.Catch(other.key), due)
    return None


class _Turn(Struct, frozen=True):
    view: View
    key: AnswerKey
    habits: Habits
    chance: Random

    def move(self) -> Move:
        if self._happens(self.habits.slips):
            guess = self.chance.choice(self.view.hand)
            return self._play(guess, self._guess(guess))
        if self._happens(self.habits.sees_combination) and (combination := self._combination()):
            return combination
        if playable := self._playable():
            held = max(playable, key=lambda held: self._liking(held))
            errs = self._is_untried(held) and self._happens(self.habits.miscalculates)
            return self._play(held, self._guess(held) if errs else self._answer(held))
        return moves.Draw() if self.view.controls.may_draw else moves.Pass()

    def _playable(self) -> list[HandCard]:
        top = self.view.pile.top
        suit = self.view.pile.named or top.suit
        sees_equivalence = self._happens(self.habits.sees_equivalence)
        return [
            held
            for held in self.view.hand
            if may_follow(held.card, top, suit, self.key)
            and (sees_equivalence or held.card.suit == suit or held.card.rank == EIGHT)
        ]

    def _combination(self) -> moves.Combine | None:
        top = self.view.pile.top.text
        found = [
            (left, op, right)
            for op in self.view.rules.operations
            for left, right in permutations(self.view.hand, 2)
            if self.key.makes(left.card.text, op, right.card.text, top)
        ]
        if not found:
            return None
        left, op, right = max(found, key=lambda c: self._liking(c[0]) + self._liking(c[2]))
        return moves.Combine(
            cards=(left.key, right.key),
            op=op,
            top=0 if self._liking(left) >= self._liking(right) else 1,
            answers=(self._answer(left), self._answer(right)),
            call=self._happens(self.habits.calls),
        )

    def _play(self, held: HandCard, answer: str) -> moves.Play:
        suit = None
        if held.card.rank == EIGHT:
            suits = self._suits_without(held.card)
            suit = max(Suit, key=lambda suit: suits[suit])
        return moves.Play(held.key, answer, suit, call=self._happens(self.habits.calls))

    def _liking(self, held: HandCard) -> float:
        """Looking ahead means earning a card, saving the eights and keeping to a long suit."""
        if not self.habits.looks_ahead:
            return self.chance.random()
        card, may_earn = held.card, held.earns or self._is_untried(held)
        liking = -1 if card.rank == EIGHT else self._suits_without(card)[card.suit]
        return liking + len(RANKS) * may_earn

    def _suits_without(self, card: Card) -> Counter[Suit]:
        others = (held.card for held in self.view.hand if held.card != card)
        return Counter(other.suit for other in others if other.rank != EIGHT)

    def _is_untried(self, held: HandCard) -> bool:
        return any(task.key == held.task and not task.hint for task in self.view.tasks)

    def _guess(self, held: HandCard) -> str:
        choices = next((task.choices for task in self.view.tasks if task.key == held.task), ())
        return self.chance.choice(choices or self.key.simplest)

    def _answer(self, held: HandCard) -> str:
        return self.key.simplify(held.card.text)

    def _happens(self, likelihood: float) -> bool:
        return self.chance.random() < likelihood
