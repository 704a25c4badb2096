"""The real solutions of a statement, found exactly. What is beyond this is refused."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from games.algebra import Expr, Unreadable, equivalent
from games.algebra.comparing.counterexample import written
from games.algebra.exact.constants import is_zero, sign_of
from games.algebra.exact.evaluation import Evaluation, value_at
from games.algebra.exact.polynomial import Monomial, Polynomial, has_letters
from games.algebra.exact.powers import SignNeeded
from games.algebra.exact.ratio import Ratio, ratio_of
from games.algebra.exact.region import Region
from games.algebra.explaining.plain.numbers import rational_value
from games.algebra.limits import Budget
from games.algebra.tree import Number, Power, Quotient, Root, Signed, Sum, letters_in, walk
from games.algebra.unreadable import NoValue
from games.kinds.equations.statement import (
    TURNED,
    Relation,
    Sign,
    Statement,
    put_in,
    unknown_among,
)
from games.messages import Message
from games.messages import gettext_noop as _

Terms: TypeAlias = dict[Monomial, Ratio]
"""For each product of letters, the number in front of it."""

_ZERO = ratio_of(0)
_HOLDS_FOR: dict[Sign, tuple[int, ...]] = {
    "=": (0,),
    "<": (-1,),
    ">": (1,),
    "<=": (-1, 0),
    ">=": (0, 1),
}


class Shape(Enum):
    NONE = auto()
    ALL = auto()
    POINTS = auto()
    RAY = auto()
    LINE = auto()


class Solutions(NamedTuple):
    shape: Shape
    letters: tuple[str, ...] = ()
    """The unknown, and for a line then the other letter."""
    numbers: tuple[Expr, ...] = ()
    """The points, a ray's end, a line's slope and intercept, or those left out of all numbers."""
    sign: Sign = "="

    def is_like(self, other: "Solutions") -> bool:
        """But for the numbers."""
        return (self.shape, self.letters, self.sign) == (other.shape, other.letters, other.sign)


@lru_cache(maxsize=4096)
def solutions_of(statement: Statement) -> Solutions:
    return solve(statement, Budget())


def solve(statement: Statement, budget: Budget) -> Solutions:
    if statement.always:
        return Solutions(Shape.ALL)
    try:
        cases = [_solve(case, budget) for case in statement.cases]
    except SignNeeded:
        raise beyond() from None
    found = [case for case in cases if case.shape is not Shape.NONE]
    if len(found) < 2:
        return found[0] if found else Solutions(Shape.NONE)
    if len({case.letters for case in found}) > 1 or {c.shape for c in found} != {Shape.POINTS}:
        problem = _("Solutions that are written together must be numbers for the same letter.")
        raise Unreadable("syntax", Message(problem))
    return found[0]._replace(numbers=_distinct(n for case in found for n in case.numbers))


def are_same(one: Solutions, other: Solutions) -> bool:
    if not one.is_like(other):
        return False
    if one.shape is Shape.LINE:
        return all(map(is_same_number, one.numbers, other.numbers))
    return len(one.numbers) == len(other.numbers) and are_among(one.numbers, other.numbers)


def are_among(numbers: Iterable[Expr], others: Sequence[Expr]) -> bool:
    return all(any(is_same_number(number, other) for other in others) for number in numbers)


def is_same_number(one: Expr, other: Expr) -> bool:
    first, second = rational_value(one), rational_value(other)
    return equivalent(one, other) if first is None or second is None else first == second


def holds(relation: Relation, numbers: dict[str, Expr]) -> bool:
    """Raises `NoValue` where a side has none."""
    budget = Budget()
    difference = value_at(put_in(_difference(relation), numbers), {}, budget)
    return _sign(difference, budget) in _HOLDS_FOR[relation.sign]


def beyond() -> Unreadable:
    problem = _(
        "Only linear equations and inequalities, quadratic equations, and lines can be solved here."
    )
    return Unreadable("undecided", Message(problem))


def terms_of(relation: Relation, budget: Budget) -> Terms:
    """Of the numerator that is left when everything is moved to one side."""
    return _terms(_value(_difference(relation), budget).top, budget)


def coefficients(terms: Terms, letter: str, degree: int) -> list[Ratio]:
    """The constant first."""
    powers = (frozenset([(letter, count)] if count else []) for count in range(degree + 1))
    return [terms.get(power, _ZERO) for power in powers]


def _solve(relation: Relation, budget: Budget) -> Solutions:
    value = _value(_difference(relation), budget)
    terms, letters = _terms(value.top, budget), letters_in(relation.left, relation.right)
    divisors = list(_divisors(relation, budget))
    if "π" in letters or (divisors and (len(letters) > 1 or relation.sign != "=")):
        raise beyond()
    present = sorted({str(letter) for powers in terms for letter, _count in powers})
    if not present:
        constant = terms.get(frozenset(), _ZERO).top
        side = sign_of(constant, budget) * (1 if divisors else sign_of(value.bottom, budget))
        if side not in _HOLDS_FOR[relation.sign]:
            return Solutions(Shape.NONE)
        gaps = _distinct(n for divisor in divisors for n in _roots(divisor, letters[0], budget))
        return Solutions(Shape.ALL, tuple(letters) if gaps else (), gaps)
    letter = unknown_among(present)
    if len(present) == 1 and relation.sign == "=":
        roots = _distinct(_roots(terms, letter, budget))
        if divisors:
            roots = tuple(root for root in roots if has_value(relation, letter, root, budget))
        return Solutions(Shape.POINTS, (letter,), roots) if roots else Solutions(Shape.NONE)
    if max(map(_degree, terms)) > 1 or len(present) > (2 if relation.sign == "=" else 1):
        raise beyond()
    number, factor = coefficients(terms, letter, 1)
    intercept = written(_solved(factor, number, budget))
    if len(present) == 1:
        is_rising = _sign(factor, budget) == sign_of(value.bottom, budget)
        sign = relation.sign if is_rising else TURNED[relation.sign]
        return Solutions(Shape.RAY, (letter,), (intercept,), sign)
    [other] = set(present) - {letter}
    slope = written(_solved(factor, coefficients(terms, other, 1)[1], budget))
    return Solutions(Shape.LINE, (letter, other), (slope, intercept))


def _difference(relation: Relation) -> Expr:
    return Sum((Signed("+", relation.left), Signed("-", relation.right)))


def _value(expr: Expr, budget: Budget) -> Ratio:
    evaluation = Evaluation(budget, Region())
    value = evaluation.value(expr)
    if not evaluation.is_algebraic:
        raise beyond()
    return value


def _terms(polynomial: Polynomial, budget: Budget) -> Terms:
    found: defaultdict[Monomial, list[tuple[Monomial, int]]] = defaultdict(list)
    for monomial, number in polynomial.terms.items():
        letters = frozenset(power for power in monomial if has_letters(power[0]))
        found[letters].append((monomial - letters, number))
    numbers = {letters: Polynomial(terms) for letters, terms in found.items()}
    return {letters: Ratio(n) for letters, n in numbers.items() if not is_zero(n, budget)}


def _divisors(relation: Relation, budget: Budget) -> Iterator[Terms]:
    """What has a letter and must not be zero, though it may cancel."""
    for part in walk(relation.left, relation.right):
        if isinstance(part, Quotient) and letters_in(part.denominator):
            yield _terms(_value(part.denominator, budget).top, budget)
        elif isinstance(part, Root) and letters_in(part):
            raise beyond()
        elif isinstance(part, Power) and letters_in(part):
            if letters_in(part.exponent):
                raise beyond()
            if _sign(_value(part.exponent, budget), budget) <= 0:
                yield _terms(_value(part.base, budget).top, budget)


def _roots(terms: Terms, letter: str, budget: Budget) -> Iterator[Expr]:
    lowest, highest = min(map(_degree, terms)), max(map(_degree, terms))
    if highest - lowest > 2:
        raise beyond()
    if lowest:
        yield Number(0)
    match coefficients(terms, letter, highest)[lowest:]:
        case [b, a]:
            yield written(_solved(a, b, budget))
        case [c, b, a]:
            middle = _solved(a.times(ratio_of(2), budget), b, budget)
            square = middle.times(middle, budget).plus(_solved(a, c, budget), budget)
            if _sign(square, budget) >= 0:
                spread = value_at(Root(written(square)), {}, budget)
                yield written(middle.plus(spread, budget))
                yield written(middle.plus(spread.negated(), budget))


def _solved(factor: Ratio, number: Ratio, budget: Budget) -> Ratio:
    """The x of factor·x + number = 0."""
    return number.negated().times(factor.inverted(), budget)


def has_value(relation: Relation, letter: str, number: Expr, budget: Budget) -> bool:
    try:
        value_at(put_in(_difference(relation), {letter: number}), {}, budget)
    except NoValue:
        return False
    return True


def _distinct(numbers: Iterable[Expr]) -> tuple[Expr, ...]:
    found: list[Expr] = []
    for number in numbers:
        if not are_among([number], found):
            found.append(number)
    return tuple(found)


def _degree(letters: Monomial) -> int:
    return int(sum((count for _letter, count in letters), Fraction(0)))


def _sign(number: Ratio, budget: Budget) -> int:
    return sign_of(number.top, budget) * sign_of(number.bottom, budget)
