"""Which values of a deck combine into which."""

from collections.abc import Sequence
from itertools import islice, product
from typing import get_args

from games.algebra.brackets import Operator, combine
from games.algebra.comparing.equivalence import Question, equivalent
from games.algebra.comparing.points import unround_points
from games.algebra.exact.constants import bounds_of
from games.algebra.exact.evaluation import value_at
from games.algebra.exact.interval import Interval
from games.algebra.exact.region import Point
from games.algebra.limits import Budget
from games.algebra.tree import Expr, Number
from games.algebra.unreadable import NoValue, Unreadable

_BITS = 256
_POINTS_TRIED = 12


def combination_table(
    values: Sequence[Expr], *, positive_letters: bool = False
) -> dict[tuple[int, str, int], int]:
    """For each `(left index, op, right index)` that equals one of the values, that value's index.

    Bounds at one point rule out nearly every candidate, and the rest are compared in full.
    """
    bounds = _bounds_at_one_point(Question(values, positive_letters))
    is_zero = [equivalent(value, Number(0), positive_letters=positive_letters) for value in values]
    table: dict[tuple[int, str, int], int] = {}
    indices = range(len(values))
    for left, op, right in product(indices, get_args(Operator), indices):
        if op == "/" and is_zero[right]:
            continue
        if op in "+*" and right < left:
            if (right, op, left) in table:
                table[left, op, right] = table[right, op, left]
            continue
        result = _combined(bounds[left], op, bounds[right])
        for index, target in enumerate(bounds):
            if result and target and not result.meets(target):
                continue
            combined = combine(values[left], op, values[right])
            try:
                if equivalent(combined, values[index], positive_letters=positive_letters):
                    table[left, op, right] = index
                    break
            except NoValue:
                continue
    return table


def _bounds_at_one_point(question: Question) -> list[Interval | None]:
    best: list[Interval | None] = [None] * len(question.expressions)
    for point in islice(unround_points(question.letters, question.whole), _POINTS_TRIED):
        bounds = [_bounds(value, point) for value in question.expressions]
        best = min(best, bounds, key=lambda found: found.count(None))
        if None not in best:
            break
    return best


def _bounds(value: Expr, point: Point) -> Interval | None:
    budget = Budget()
    try:
        top, bottom = (bounds_of(part, _BITS, budget) for part in value_at(value, point, budget))
    except Unreadable:
        return None
    return top.over(bottom)


def _combined(left: Interval | None, op: Operator, right: Interval | None) -> Interval | None:
    if left is None or right is None:
        return None
    match op:
        case "+":
            return left.plus(right)
        case "-":
            return left.plus(right.negated())
        case "*":
            return left.times(right)
        case "/":
            return left.over(right)
