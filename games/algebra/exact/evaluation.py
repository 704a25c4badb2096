"""The exact value of a tree, in a region or at a point."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from games.algebra.exact.constants import is_constant, is_zero
from games.algebra.exact.polynomial import (
    ONE,
    Atom,
    Exponential,
    Polynomial,
    has_letters,
    monomial_of,
    multiply,
)
from games.algebra.exact.powers import SignNeeded, atom_power, exponent_terms, positive_factors
from games.algebra.exact.ratio import Ratio, ratio_of
from games.algebra.exact.region import Point, Region
from games.algebra.limits import Budget, check_exponent
from games.algebra.tree import (
    Brackets,
    Expr,
    Letter,
    Mixed,
    Number,
    Percent,
    Power,
    Product,
    Quotient,
    Root,
    Signed,
    Sum,
)
from games.algebra.unreadable import NoValue, Undecided
from games.messages import Message
from games.messages import gettext_noop as _

_DIVISION_BY_ZERO = Message(_("This has no value, because it divides by zero."))
_ZERO_TO_THE_ZERO = Message(_("This has no value, because it raises zero to the power of zero."))
_NEGATIVE_ROOT = Message(_("This has no value, because it takes a root of a negative number."))


class Evaluation:
    def __init__(self, budget: Budget, region: Region, point: Point | None = None) -> None:
        self.budget = budget
        self.region = region
        self.point = point or {}
        self.is_algebraic = True
        """Whether letters were only added, multiplied and divided, and exponents were rational."""
        self.open_parities: list[Ratio] = []
        self._periods: dict[Atom, Fraction] = {}

    def value(self, expr: Expr) -> Ratio:
        self.budget.spend(2)
        match expr:
            case Number(value):
                return ratio_of(value)
            case Mixed(whole, numerator, denominator):
                top = ratio_of(whole * denominator + numerator)
                return self._divide(top, ratio_of(denominator))
            case Letter(name):
                return self._letter(name)
            case Percent(body, per):
                return self._divide(self.value(body), ratio_of(per))
            case Signed("-", body):
                return self.value(body).negated()
            case Signed(body=body) | Brackets(body):
                return self.value(body)
            case Sum(terms):
                total = self.value(terms[0])
                for term in terms[1:]:
                    total = total.plus(self.value(term), self.budget)
                return total
            case Product(factors):
                product = self.value(factors[0])
                for factor in factors[1:]:
                    product = product.times(self.value(factor), self.budget)
                return product
            case Quotient(numerator, denominator):
                return self._divide(self.value(numerator), self.value(denominator))
            case Power(base, exponent):
                return self._power(self.value(base), self.value(exponent))
            case Root(body):
                return self._power(self.value(body), ratio_of(Fraction(1, 2)))

    def difference(self, left: Ratio, right: Ratio) -> Polynomial:
        """Zero where the two are equal."""
        if left.bottom == right.bottom:
            difference = left.top + -right.top
        else:
            first = multiply(left.top, right.bottom, self.budget)
            difference = first + -multiply(right.top, left.bottom, self.budget)
        if not self._periods:
            return difference
        return Polynomial(
            (monomial_of({a: e % self._periods.get(a, e + 1) for a, e in monomial}), number)
            for monomial, number in difference.terms.items()
        )

    def _letter(self, name: str) -> Ratio:
        if name in self.point:
            return ratio_of(self.point[name])
        sign = -1 if name in self.region.negative else 1
        return Ratio(Polynomial([(frozenset([(name, 1)]), sign)]))

    def _divide(self, top: Ratio, bottom: Ratio) -> Ratio:
        if is_zero(bottom.top, self.budget):
            raise NoValue(_DIVISION_BY_ZERO)
        return top.times(bottom.inverted(), self.budget)

    def _power(self, base: Ratio, exponent: Ratio) -> Ratio:
        number = Fraction(0) if is_zero(exponent.top, self.budget) else exponent.as_fraction()
        if number is None:
            self.is_algebraic = False
        if is_zero(base.top, self.budget):
            return self._power_of_zero(exponent, number)
        if number is not None:
            check_exponent(abs(number))
            if number.denominator == 1:
                return base.power(number.numerator, self.budget)
        if not all(map(is_constant, base)):
            self.is_algebraic = False
        sign, factors = positive_factors(base, self.region, self.budget)
        if sign < 0 and number is not None:
            raise NoValue(_NEGATIVE_ROOT)
        result = self._power_of_minus_one(exponent) if sign < 0 else Ratio(ONE)
        for atom, count in factors.items():
            factor = atom_power(atom, exponent.times(ratio_of(count), self.budget), self.budget)
            result = result.times(factor, self.budget)
        return result

    def _power_of_zero(self, exponent: Ratio, number: Fraction | None) -> Ratio:
        if number is None:
            sign = positive_factors(exponent, self.region, self.budget)[0]
        else:
            sign = number.numerator
        if sign <= 0:
            raise NoValue(_DIVISION_BY_ZERO if sign else _ZERO_TO_THE_ZERO)
        return ratio_of(0)

    def _power_of_minus_one(self, exponent: Ratio) -> Ratio:
        """It has a value only where the exponent is whole, and then its square is 1."""
        if not any(map(has_letters, exponent)):
            raise Undecided
        if exponent in self.region.even | self.region.odd:
            return ratio_of(1 if exponent in self.region.even else -1)
        self.open_parities.append(exponent)
        match [(n, unit) for n, unit in exponent_terms(exponent, self.budget) if unit]:
            case [(number, unit)]:
                atom, period = Exponential(-1, *unit), 2 * abs(number)
                self._periods[atom] = min(period, self._periods.get(atom, period))
        return atom_power(-1, exponent, self.budget)


def value_at(expr: Expr, point: Point, budget: Budget) -> Ratio:
    try:
        return Evaluation(budget, Region(), point).value(expr)
    except SignNeeded:
        raise Undecided from None


class Case(NamedTuple):
    """`values` is None where they could not be worked out."""

    evaluation: Evaluation
    values: list[Ratio] | None


def cases(expressions: Sequence[Expr], whole: Region, budget: Budget) -> Iterator[Case]:
    """The values in each part of a region where all the expressions may have one."""
    waiting, refusal, found = [whole], NoValue(_NEGATIVE_ROOT), False
    while waiting:
        evaluation = Evaluation(budget, waiting.pop())
        try:
            values = [evaluation.value(expr) for expr in expressions]
        except SignNeeded as needed:
            waiting += reversed(evaluation.region.split(needed.atom, budget))
            continue
        except NoValue as no_value:
            refusal = no_value
            continue
        except Undecided:
            if evaluation.open_parities:
                waiting += evaluation.region.split_by_parity(evaluation.open_parities[0])
                continue
            values = None
        found = True
        yield Case(evaluation, values)
    if not found:
        raise refusal
