"""Random trees, and their values by plain arithmetic that shares nothing with the comparer."""

import math
from fractions import Fraction

from hypothesis import strategies as st

from games.algebra.brackets import with_needed_brackets
from games.algebra.tree import (
    Brackets,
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
    rational,
)


def value(expr, point):
    """Raises ArithmeticError where there is no value, or a root is not rational."""
    match expr:
        case Number(number):
            return Fraction(number)
        case Mixed(whole, numerator, denominator):
            return whole + Fraction(numerator, denominator)
        case Letter(name):
            return point[name]
        case Percent(body, per):
            return value(body, point) / per
        case Signed(sign, body):
            return value(body, point) * (-1 if sign == "-" else 1)
        case Brackets(body):
            return value(body, point)
        case Sum(terms):
            return sum(value(term, point) for term in terms)
        case Product(factors):
            return math.prod(value(factor, point) for factor in factors)
        case Quotient(numerator, denominator):
            return value(numerator, point) / value(denominator, point)
        case Power(base, exponent):
            base, exponent = value(base, point), value(exponent, point)
            if base == exponent == 0 or exponent.denominator > 1:
                raise ArithmeticError
            return base**exponent
        case Root(body):
            square = value(body, point)
            root = Fraction(*(math.isqrt(abs(part)) for part in square.as_integer_ratio()))
            if root * root != square:
                raise ArithmeticError
            return root


def random_point(chance):
    return {name: Fraction(chance.randint(-(10**6), 10**6), 10**4 + 7) for name in "xyz"}


def trees(letters="xyz", *, anything=False, max_leaves=8):
    """Rational functions, or with `anything` also roots and every kind of exponent."""
    leaves = st.one_of(
        st.sampled_from(letters).map(Letter),
        st.integers(0, 12).map(Number),
        st.sampled_from([Number(Fraction(1, 2), 2), Number(250), Mixed(1, 2, 3)]),
    )

    def grow(parts):
        signed = st.builds(Signed, st.sampled_from("+-"), parts)
        exponents = st.integers(-2, 3).map(rational)
        return st.one_of(
            st.lists(signed, min_size=2, max_size=3).map(tuple).map(Sum),
            st.builds(Product, st.lists(parts, min_size=2, max_size=3).map(tuple), st.booleans()),
            st.builds(Quotient, parts, parts, st.booleans()),
            st.builds(Power, parts, parts | exponents if anything else exponents),
            st.builds(Brackets, parts, st.sampled_from(["()", "[]", "{}"])),
            st.builds(Percent, parts),
            signed,
            *([st.builds(Root, parts)] if anything else []),
        )

    return st.recursive(leaves, grow, max_leaves=max_leaves)


def shown_trees(letters):
    return trees(letters, anything=True, max_leaves=12).map(with_needed_brackets)
