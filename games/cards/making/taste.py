"""What a textbook would not print, though it has the right value."""

from itertools import combinations, pairwise

from games.algebra import Expr
from games.algebra.tree import (
    Brackets,
    Number,
    Power,
    Product,
    Quotient,
    Root,
    Signed,
    Sum,
    children,
    is_fraction,
    letters_in,
    walk,
    without_brackets,
)
from games.cards.estimates import Point, estimate, is_close
from games.cards.making.gaps import nearest_fraction
from games.cards.making.terms import ONE

_LARGEST_ON_THE_WAY = 36


def is_padded(form: Expr, point: Point) -> bool:
    """Whether some part of it does nothing, or only undoes another part."""
    return any(_is_idle(part, point) for part in walk(form))


def is_clumsy(form: Expr) -> bool:
    """As are 2(-x-1) and a fraction within a fraction. So is 7-4, for a fifteen-year-old."""
    if isinstance(form, Sum) and all(_is_whole(term.body) for term in form.terms):
        return form.terms[0].sign == "+" and estimate(form, {}) > 0
    return any(
        (isinstance(part, Sum) and part is not form and _opens_with_minus(part))
        or (is_fraction(part) and any(map(is_fraction, list(walk(part))[1:])))
        for part in walk(form)
    )


def is_mental_arithmetic(form: Expr, denominators: tuple[int, ...], size: int) -> bool:
    """Whether every result on the way is small and has one of the denominators."""
    return all(
        abs(result) <= _LARGEST_ON_THE_WAY * size
        and any(nearest_fraction(result, denominator) is not None for denominator in denominators)
        for result in (estimate(part, {}) for part in walk(form) if not _is_whole(part))
    )


def _is_whole(part: Expr) -> bool:
    return isinstance(part, Number) and not part.decimals


def _opens_with_minus(total: Sum) -> bool:
    return total.terms[0].sign == "-" and bool(letters_in(total))


def _is_idle(part: Expr, point: Point) -> bool:
    match part:
        case Sum(terms):
            sizes = [estimate(term, point) for term in terms]
            # Far apart in a long sum, terms that cancel are how a letter comes to disappear.
            may_cancel = len(terms) > 3 and letters_in(part)
            pairs = pairwise(sizes) if may_cancel else combinations(sizes, 2)
            return any(is_close(one, -other) for one, other in pairs)
        case Product(factors):
            return any(_is_one(factor, point) for factor in factors)
        case Quotient(top, bottom):
            return _is_one(bottom, point) or _same(top, bottom) or _repeats_a_factor(top, bottom)
        case Power(base, exponent):
            return _is_one(base, point) or exponent == ONE
        case Root(body):
            return body == ONE
        case Brackets(body):
            return isinstance(body, Number | Brackets)
        case Signed(body=body):
            return isinstance(body, Signed)
        case _:
            return False


def _is_one(part: Expr, point: Point) -> bool:
    return is_close(estimate(part, point), 1)


def _same(one: Expr, other: Expr) -> bool:
    return without_brackets(one) == without_brackets(other)


def _repeats_a_factor(top: Expr, bottom: Expr) -> bool:
    """As in (x³·x²)/x³."""
    return any(
        isinstance(side, Product) and any(_same(f, other) for f in children(side))
        for side, other in ((top, bottom), (bottom, top))
    )
