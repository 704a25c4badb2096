"""Numbers that show a pupil that two expressions differ."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from math import prod

from games.algebra.brackets import with_needed_brackets
from games.algebra.comparing.equivalence import Question, Sample
from games.algebra.comparing.points import friendly_points
from games.algebra.exact.polynomial import (
    Atom,
    Exponent,
    Exponential,
    Monomial,
    Polynomial,
    spelling,
)
from games.algebra.exact.ratio import Ratio
from games.algebra.exact.region import Point
from games.algebra.limits import Budget
from games.algebra.tree import (
    Expr,
    Letter,
    Number,
    Power,
    Product,
    Quotient,
    Root,
    Signed,
    Sum,
    rational,
)
from games.algebra.unreadable import Unreadable

_CANDIDATES = 8


@dataclass(frozen=True)
class Counterexample:
    letters: tuple[tuple[str, Expr], ...]
    left: Expr
    right: Expr


def counterexample(
    left: Expr, right: Expr, *, positive_letters: bool = False
) -> Counterexample | None:
    """None when the two are equivalent, or no numbers are found."""
    question = Question([left, right], positive_letters)
    candidates: list[Sample] = []
    with suppress(Unreadable):
        for sample in islice(question.differences(_points(question)), _CANDIDATES):
            candidates.append(sample)
            if not _awkwardness(sample):
                break
    if not candidates:
        return None
    point, values = min(candidates, key=_awkwardness)
    letters = tuple((name, rational(value)) for name, value in point.items())
    return Counterexample(letters, *(with_needed_brackets(written(value)) for value in values))


def _points(question: Question) -> Iterator[Point]:
    yield from friendly_points(question.letters, question.whole)
    yield from question.points(question.cases())


def _awkwardness(sample: Sample) -> int:
    numbers = [*sample.point.values(), *(value.as_fraction() for value in sample.values)]
    return sum(4 if n is None else (n.denominator > 1) + (abs(n) > 1000) for n in numbers)


def written(value: Ratio) -> Expr:
    if (number := value.as_fraction()) is not None:
        return rational(number)
    with suppress(Unreadable):
        value = value.rationalised(Budget())
    top, bottom = _sum(value.top), _sum(value.bottom)
    return top if bottom == Number(1) else Quotient(top, bottom)


def _sum(polynomial: Polynomial) -> Expr:
    ordered = sorted(polynomial.terms.items(), key=lambda item: (item[1] < 0, spelling(item[0])))
    terms = [Signed("+" if n > 0 else "-", _product(abs(n), roots)) for roots, n in ordered]
    if len(terms) > 1:
        return Sum(tuple(terms))
    return terms[0].body if terms[0].sign == "+" else terms[0]


def _product(coefficient: int, roots: Monomial) -> Expr:
    half = Fraction(1, 2)
    primes = [atom for atom, exponent in roots if isinstance(atom, int) and exponent == half]
    factors: list[Expr] = [Number(coefficient)] if coefficient > 1 or not roots else []
    factors += [Root(Number(prod(primes)))] if primes else []
    factors += [_power(*root) for root in sorted(roots, key=str) if root[0] not in primes]
    return Product(tuple(factors)) if len(factors) > 1 else factors[0]


def _power(atom: Atom, exponent: Exponent) -> Expr:
    match atom:
        case Exponential(base, top, bottom):
            body: Expr = Power(_power(base, 1), written(Ratio(top, bottom)))
        case Polynomial():
            body = _sum(atom)
        case _:
            body = Letter(atom) if isinstance(atom, str) else rational(atom)
    if exponent == 1:
        return body
    return Root(body) if exponent == Fraction(1, 2) else Power(body, rational(exponent))
