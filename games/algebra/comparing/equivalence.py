"""Equal needs an identity in every region. Different needs a point. Anything else is refused."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from games.algebra.comparing.points import (
    edge_points,
    friendly_points,
    points_in,
    unround_points,
)
from games.algebra.exact.constants import is_zero, sign_of
from games.algebra.exact.evaluation import Case, Evaluation, cases, value_at
from games.algebra.exact.polynomial import Polynomial, multiply
from games.algebra.exact.ratio import Ratio
from games.algebra.exact.region import Point, Region
from games.algebra.limits import Budget
from games.algebra.tree import Expr, letters_in
from games.algebra.unreadable import NoValue, Undecided, Unreadable
from games.messages import Message
from games.messages import gettext_noop as _


class Sample(NamedTuple):
    point: Point
    values: list[Ratio]


class Question:
    """Expressions that are worked out together, on one budget."""

    def __init__(self, expressions: Sequence[Expr], positive_letters: bool) -> None:
        self.expressions = expressions
        self.letters = letters_in(*expressions)
        self.whole = Region(frozenset(self.letters if positive_letters else ()))
        self.budget = Budget()

    def cases(self) -> Iterator[Case]:
        return cases(self.expressions, self.whole, self.budget)

    def points(self, found: Iterable[Case]) -> Iterator[Point]:
        for case in found:
            yield from points_in(case.evaluation.region, self.letters, self.budget)
        yield from friendly_points(self.letters, self.whole)
        yield from unround_points(self.letters, self.whole)

    def samples(self, points: Iterable[Point]) -> Iterator[Sample]:
        """The points at which every expression has a value that can be worked out."""
        tried = set()
        for point in points:
            key = tuple(point.values())
            if key in tried or any(point[name] <= 0 for name in self.whole.positive):
                continue
            tried.add(key)
            try:
                values = [value_at(expr, point, self.budget) for expr in self.expressions]
            except Unreadable:
                continue
            yield Sample(point, values)

    def differences(self, points: Iterable[Point]) -> Iterator[Sample]:
        """The points at which the two expressions are certain to differ."""
        for sample in self.samples(points):
            try:
                difference = Evaluation(self.budget, Region()).difference(*sample.values)
                if sign_of(difference, self.budget):
                    yield sample
            except Unreadable:
                continue

    def check_common_value(self, found: Sequence[Case]) -> None:
        # A region may be empty, or hide a division by zero, without that being seen.
        if not any(map(_is_algebraic, found)) and not any(self.samples(self.points(found))):
            raise Undecided


def check_value(expr: Expr, *, positive_letters: bool = False) -> None:
    question = Question([expr], positive_letters)
    question.check_common_value(list(question.cases()))


def equivalent(left: Expr, right: Expr, *, positive_letters: bool = False) -> bool:
    question = Question([left, right], positive_letters)
    try:
        found = list(question.cases())
    except NoValue:
        for side in (left, right):
            check_value(side, positive_letters=positive_letters)
        problem = _("These can't be compared, because they have values for different numbers.")
        raise NoValue(Message(problem)) from None
    unproved = [case for case in found if not _is_identity(case)]
    if any(map(_is_algebraic, unproved)):
        return False
    if unproved:
        if any(question.differences(question.points(unproved))):
            return False
        raise Undecided
    question.check_common_value(found)
    # A root can have a value at a lone point, outside every region: √(x³-x²) has one at 0.
    regions = [case.evaluation.region for case in found if case.evaluation.region != question.whole]
    edges = (edge_points(region, question.letters, question.budget) for region in regions)
    return not any(question.differences(chain.from_iterable(edges)))


def _is_algebraic(case: Case) -> bool:
    return case.values is not None and case.evaluation.is_algebraic


def _is_identity(case: Case) -> bool:
    if case.values is None:
        return False
    budget = case.evaluation.budget
    difference = case.evaluation.difference(*case.values)
    if is_zero(difference, budget):
        return True
    if _is_algebraic(case) or not _has_nested_root(difference):
        return False
    # Sides that are not negative are equal if their squares are, and squaring undoes a root.
    if not case.evaluation.region.has_positive_terms(difference):
        return False
    added = Polynomial(term for term in difference.terms.items() if term[1] > 0)
    taken = added + -difference
    return is_zero(multiply(added, added, budget) + -multiply(taken, taken, budget), budget)


def _has_nested_root(polynomial: Polynomial) -> bool:
    inner = (atom for atom in polynomial.atoms if isinstance(atom, Polynomial))
    return any(e.denominator > 1 for atom in inner for term in atom.terms for _atom, e in term)
