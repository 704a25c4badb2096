"""Values to go with a teacher's own: they combine with them, and are no more unwieldy."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import count, product
from random import Random

from games.algebra import Expr, Unreadable, combine, extent, is_simplified, to_text
from games.algebra.estimates import estimate, point_for, rounded
from games.algebra.tree import Number, Quotient, Signed, letters_in, rational, walk
from games.cards.answer_key import OPERATIONS
from games.cards.card_text import card_or_none
from games.cards.making.filling.shares import GOOD_SHARE, estimated_share
from games.kinds import Expressions
from games.kinds.expressions.manner import manner_of, number_of, plus_first, written

_RIVALS = 30
# In em, which is room for 2x-1 or for -1/2 however short the teacher's values are.
_ROOM_WITH_LETTERS = 2.8
_ROOM_FOR_A_NUMBER = 1.8
# The share of hands that a value must win for each em that it takes.
_PRICE_OF_WIDTH = 0.012


def further_values(
    given: Sequence[Expr], wanted: int, kind: Expressions, chance: Random
) -> list[Expr]:
    """One at a time, each the best of what the values so far make or are made of."""
    chooser = _Chooser(given, kind, chance)
    for _ in range(wanted):
        chooser.values.append(chooser.best_rival())
    # The first were chosen with little to go by, so they may be chosen again.
    for _ in range(2 * wanted):
        if chooser.share() >= GOOD_SHARE:
            break
        del chooser.values[len(given)]
        chooser.values.append(chooser.best_rival())
    return chooser.values[len(given) :]


class _Chooser:
    def __init__(self, given: Sequence[Expr], kind: Expressions, chance: Random) -> None:
        self.values = list(given)
        self.kind = kind
        self.chance = chance
        self.point = point_for(given)
        manners = Counter(manner for value in given if (manner := manner_of(value)))
        self.manner = manners.most_common()[0][0] if manners else None
        room = _ROOM_WITH_LETTERS if letters_in(*given) else _ROOM_FOR_A_NUMBER
        self.room = max(room, *(extent(value).width for value in given))
        self.largest = max(6, *(2 * _largest_number(value) for value in given))
        self.parts = [*(part for value in given for part in walk(value)), *map(rational, (1, 2))]
        self.simplified: dict[str, Expr | None] = {}

    def share(self) -> float:
        return estimated_share([estimate(value, self.point) for value in self.values])

    def best_rival(self) -> Expr:
        numbers = [estimate(value, self.point) for value in self.values]
        taken = set(map(rounded, [0, math.nan, *numbers]))

        def merit(rival: Expr) -> float:
            share = estimated_share([*numbers, estimate(rival, self.point)])
            return share - _PRICE_OF_WIDTH * (extent(rival).width + self.chance.random())

        spare = next(Number(n) for n in count(1) if rounded(n) not in taken)
        return max(self.rivals(taken), key=merit, default=spare)

    def rivals(self, taken: set[str]) -> list[Expr]:
        """Those that are made in most ways come first."""
        made = [combine(a, op, b) for a, op, b in product(self.values, OPERATIONS, self.values)]
        opposites = [Signed("-", value) for value in self.values]
        ways: dict[str, list[Expr]] = {}
        for expr in (*self.parts, *self.parts, *opposites, *made):
            ways.setdefault(rounded(estimate(expr, self.point)), []).append(expr)
        # One that has been found unfit leaves its place to another.
        keys = [key for key in ways if key not in taken and self.simplified.get(key, True)]
        keys.sort(key=lambda key: self.chance.random() - len(ways[key]))
        for key in keys[:_RIVALS]:
            if key not in self.simplified:
                self.simplified[key] = self.as_a_value(ways[key][0])
        return [value for key in keys[:_RIVALS] if (value := self.simplified[key]) is not None]

    def as_a_value(self, expr: Expr) -> Expr | None:
        try:
            value: Expr | None = self.kind.simplest(expr)
        except Unreadable:
            return None
        if value is not None and (number := number_of(value)) is not None:
            value = written(number, self.manner)
        if value is None or (manner_of(value) and not self.manner) or not is_simplified(value):
            return None
        if _divides_by_letters(value) and not any(map(_divides_by_letters, self.values)):
            return None
        if extent(value).width > self.room or _largest_number(value) > self.largest:
            return None
        return card_or_none(to_text(plus_first(value, self.values)), self.kind)


def _largest_number(value: Expr) -> float:
    return max((float(part.value) for part in walk(value) if isinstance(part, Number)), default=1)


def _divides_by_letters(value: Expr) -> bool:
    return any(isinstance(part, Quotient) and letters_in(part.denominator) for part in walk(value))
