"""Mistakes with brackets and signs."""

from collections.abc import Iterator
from itertools import combinations

from games.algebra.explaining.plain.factors import dotted, factors_in, sign_and_factors
from games.algebra.explaining.plain.numbers import TWO, natural
from games.algebra.explaining.plain.terms import is_negative, negated, sum_of, terms_in, unsigned
from games.algebra.tree import Expr, Power, Product, Quotient, Signed, Sum


def multiply_first_term_only(term: Product | Signed) -> Iterator[Expr]:
    """a(b+c) → ab+c, and -a(b+c) → -ab+c"""
    factors = factors_in(unsigned(term))
    brackets = [factor for factor in factors if isinstance(factor, Sum)]
    if len(brackets) != 1 or len(factors) == 1:
        return
    outside = negated(dotted(*(f for f in factors if f is not brackets[0])), is_negative(term))
    first, *middle, last = terms_in(brackets[0])
    yield sum_of([dotted(outside, first), *middle, last])
    if factors[0] is brackets[0]:
        yield sum_of([first, *middle, dotted(last, outside)])


def keep_later_signs(term: Signed | Product) -> Iterator[Expr]:
    """-(b+c) → -b+c, and -a(b-c) → -ab-ac"""
    if isinstance(term, Signed) and is_negative(term.body):
        yield term.body
        return
    if isinstance(term, Signed) and isinstance(term.body, Quotient):
        numerators = keep_later_signs(Signed("-", term.body.numerator))
        yield from (Quotient(numerator, term.body.denominator) for numerator in numerators)
        return
    negative, factors = sign_and_factors(term)
    brackets = [factor for factor in factors if isinstance(factor, Sum)]
    if not negative or len(brackets) != 1:
        return
    outside = [factor for factor in factors if factor is not brackets[0]]
    first, *rest = terms_in(brackets[0])
    yield dotted(*outside, sum_of([negated(first), *rest]))
    for missed in range(len(rest) if len(rest) > 1 else 0):
        later = (negated(inner, at != missed) for at, inner in enumerate(rest))
        yield dotted(*outside, sum_of([negated(first), *later]))


def raise_each_term(power: Power) -> Iterator[Expr]:
    """(a±b)² → a²±b²"""
    if isinstance(power.base, Sum) and natural(power.exponent) > 1:
        terms = terms_in(power.base)
        yield sum_of(negated(Power(unsigned(t), power.exponent), is_negative(t)) for t in terms)
        if any(map(is_negative, terms)):
            yield sum_of(Power(term, power.exponent) for term in terms)


def leave_out_cross_terms(product: Product) -> Iterator[Expr]:
    """(a+b)(c+d) → ac+bd"""
    for left, right, others in _two_brackets(product):
        if len(left) == len(right):
            yield dotted(*others, sum_of(map(dotted, left, right)))


def wrong_sign_of_product(expr: Product | Quotient) -> Iterator[Expr]:
    """(-a)(-b) → -ab, and a(-b) → ab"""
    parts = factors_in(expr) if isinstance(expr, Product) else [expr.numerator, expr.denominator]
    if any(map(is_negative, parts)) and not any(isinstance(part, Sum) for part in parts):
        yield negated(expr)


def wrong_sign_between_brackets(product: Product) -> Iterator[Expr]:
    """(x-2)(x-3) → x²-3x-2x-6"""
    for left, right, others in _two_brackets(product):
        if any(map(is_negative, left)) and any(map(is_negative, right)):
            pairs = ((a, b) for a in left for b in right)
            terms = (negated(dotted(a, b), is_negative(a) and is_negative(b)) for a, b in pairs)
            yield dotted(*others, sum_of(terms))


def wrong_sign_of_odd_power(power: Power) -> Iterator[Expr]:
    """(-2)³ → 8"""
    if is_negative(power.base) and natural(power.exponent) % 2 and natural(power.exponent) > 1:
        yield negated(power)


def keep_minus_of_square(power: Power) -> Iterator[Expr]:
    """(-3)² → -9, and (x-3)² → x²-6x-9"""
    match terms_in(power.base):
        case [Signed()] if natural(power.exponent) and natural(power.exponent) % 2 == 0:
            yield negated(power)
        case [a, Signed("-", b)] if power.exponent == TWO and not is_negative(a):
            yield sum_of([Power(a, TWO), negated(dotted(TWO, a, b)), negated(Power(b, TWO))])


def square_the_minus(term: Signed) -> Iterator[Expr]:
    """-3² → 9"""
    match factors_in(term.body)[0]:
        case Power(base, exponent) if natural(exponent) and natural(exponent) % 2 == 0:
            if not isinstance(base, Sum):
                yield term.body


def _two_brackets(product: Product) -> Iterator[tuple[list[Expr], list[Expr], list[Expr]]]:
    factors = factors_in(product)
    places = [at for at, factor in enumerate(factors) if isinstance(factor, Sum)]
    for pair in combinations(places, 2):
        others = [factor for at, factor in enumerate(factors) if at not in pair]
        yield terms_in(factors[pair[0]]), terms_in(factors[pair[1]]), others
