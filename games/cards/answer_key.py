"""The maths of a match, worked out beforehand, so that judging a card is a look-up."""

from functools import lru_cache
from typing import TypeAlias, get_args

from games.algebra import Operator
from games.cards.deck import Deck
from games.kinds import DeckKind, HasKind

Operation: TypeAlias = Operator
OPERATIONS: tuple[Operation, ...] = get_args(Operation)


class AnswerKey(HasKind, frozen=True):
    """A match stores its own, so that editing a deck cannot change the past."""

    simplest: tuple[str, ...] = ()
    values: dict[str, int] = {}
    """For each text in play, its place in `simplest`."""
    combinations: dict[str, int] = {}
    """The value that two values make, as in `{"0+3": 7}`, where it is one of the deck's."""
    zero: int | None = None
    positive_letters: bool = False
    kind_id: str = "expressions"

    def simplify(self, text: str) -> str:
        return self.simplest[self.values[text]]

    def alike(self, one: str, other: str) -> bool:
        return self.values[one] == self.values[other]

    def is_zero(self, text: str) -> bool:
        return self.values[text] == self.zero

    def makes(self, left: str, op: Operation, right: str, target: str) -> bool:
        made = self.combinations.get(f"{self.values[left]}{op}{self.values[right]}")
        return made == self.values[target]


def answer_key(deck: Deck, texts: set[str], *, combining: bool = False) -> AnswerKey:
    """The key to those of the deck's forms that are in play."""
    simplest = tuple(value.simplest for value in deck.values)
    values = {
        text: index
        for index, value in enumerate(deck.values)
        for text in (value.simplest, *(form.text for form in value.forms if form.text in texts))
    }
    combinations, zero = _combinations(simplest, deck.kind) if combining else ({}, None)
    return AnswerKey(simplest, values, combinations, zero).with_kind(deck.kind)


@lru_cache(maxsize=64)
def _combinations(simplest: tuple[str, ...], kind: DeckKind) -> tuple[dict[str, int], int | None]:
    values = [kind.parse(text) for text in simplest]
    table = kind.combinations(values)
    # Zero is the one value that is its own double.
    zero = next((i for i in range(len(values)) if table.get((i, "+", i)) == i), None)
    return {f"{left}{op}{right}": made for (left, op, right), made in sorted(table.items())}, zero
