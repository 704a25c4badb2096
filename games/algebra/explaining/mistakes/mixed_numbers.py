"""Mistakes with mixed numbers."""

from collections.abc import Callable, Iterator
from itertools import islice
from math import lcm

from games.algebra.explaining.mistakes.declaring import FRACTIONS, Rank
from games.algebra.explaining.mistakes.operands import (
    factor_pairs,
    fraction,
    like_pairs,
    parts_of,
)
from games.algebra.explaining.mistakes.places import places_in, replaced
from games.algebra.explaining.plain.factors import dotted
from games.algebra.explaining.plain.terms import sum_of
from games.algebra.tree import Expr, Mixed, Number, Power, Product, Quotient, Sum
from games.messages import gettext_noop as _


@FRACTIONS.mistake(
    "mixed-not-regrouped",
    on=Sum,
    as_written=True,
    skill="adding-fractions",
    examples="5-2 1/3 → 3 1/3; 4 1/5-1 3/5 → 3 2/5; 4 1/5-1 3/5 → 3 3/5; 4 1/12-1 5/12 → 2 6/12",
    name=_("Does not regroup a whole when subtracting"),
    hint=_("Are there enough parts to take the fraction from?"),
    advice=_(
        "The fraction parts seem to have gone wrong. "
        "When the first is too small, change one whole into parts, and count one whole less."
    ),
    remedy=_(
        "Take 2 1/3 from 5 with paper circles, so that one has to be cut. "
        "Or use improper fractions."
    ),
)
def subtract_without_regrouping(expr: Sum) -> Iterator[Expr]:
    for pair in like_pairs(expr):
        first, second = parts_of(pair.first.size), parts_of(pair.second.size)
        if not (first and second and first.whole and pair.second.amount < 0 < pair.first.amount):
            continue
        below = lcm(first.below, second.below)
        have, taken = (parts.above * below // parts.below for parts in (first, second))
        wholes = first.whole - second.whole
        if have < taken and wholes > 0:
            yield pair.becoming(_mixed(wholes, taken - have, below))
            yield pair.becoming(_mixed(wholes, below + have - taken, below))
            # A ten is borrowed, as between columns.
            if have and 10 + have > taken:
                yield pair.becoming(_mixed(wholes - 1, 10 + have - taken, below))


@FRACTIONS.mistake(
    "mixed-parts-separately",
    on=(Product, Quotient, Power),
    as_written=True,
    skill="multiplying-fractions",
    examples="2 1/2*3 1/3 → 6 1/6; 3*2 1/4 → 6 1/4; (1 1/2)^2 → 1 1/4; 6 1/2:2 → 3 1/2",
    name=_("Multiplies or divides a mixed number part by part"),
    hint=_("Is there a better way to write a mixed number before you multiply or divide?"),
    advice=_(
        "The wholes and the fractions seem to have been worked separately. "
        "Write each mixed number as one fraction first."
    ),
    remedy=_("Draw 2 1/2 · 3 1/3 as a rectangle in four parts, and ask which were left out."),
)
def work_part_by_part(expr: Product | Quotient | Power) -> Iterator[Expr]:
    match expr:
        case Power(Mixed(whole, above, below), exponent):
            yield sum_of([Power(Number(whole), exponent), Power(fraction(above, below), exponent)])
        case Quotient(left, right):
            yield from _part_by_part(left, right, lambda a, b: Quotient(a, b, colon=True))
        case Product():
            for pair in factor_pairs(expr):
                yield from map(pair.becoming, _part_by_part(pair.first, pair.second, dotted))


@FRACTIONS.mistake(
    "mixed-parts-confused",
    on=Mixed,
    as_written=True,
    whole_line=True,
    skill="reducing-fractions",
    examples=(
        "2 3/5 → 1; 2 3/7*2 → 10/7; 2 3/5 → 6/5; 2 3/5 → 23/5; 2 3/5 → 11/5; 17/5 → 2 3/5; "
        "14/3 → 4 2/14"
    ),
    name=_("Mixes up the parts of a mixed number"),
    hint=_("How many of the fraction's parts make one whole?"),
    advice=_(
        "The parts of the mixed number seem to have been mixed up. "
        "Each whole is as many parts as the denominator says, and the numerator counts the rest."
    ),
    remedy=_("Draw 2 3/5 as bars cut into fifths, and count the fifths before giving a rule."),
)
def confuse_the_parts(mixed: Mixed) -> Iterator[Expr]:
    yield from _wrongly_improper(mixed)


def _wrongly_improper(mixed: Mixed) -> Iterator[Expr]:
    if not parts_of(mixed):
        return
    whole, above, below = Number(mixed.whole), Number(mixed.numerator), Number(mixed.denominator)
    for wrong in (
        sum_of([whole, above]),
        dotted(whole, above),
        Number(int(whole.digits() + above.digits())),
        sum_of([dotted(whole, above), below]),
        sum_of([whole, below, above]),
        sum_of([dotted(above, below), whole]),
    ):
        yield Quotient(wrong, below)


@confuse_the_parts.also(Mixed, as_written=True)
def add_or_multiply_the_whole(mixed: Mixed) -> Iterator[Expr]:
    """Inside a longer question, only the commonest ways are tried."""
    yield from islice(_wrongly_improper(mixed), 2)


@confuse_the_parts.also(Quotient, as_written=True, literal=True, whole_line=True)
def misplace_the_remainder(quotient: Quotient) -> Iterator[Expr]:
    if parts := parts_of(quotient):
        whole, rest = divmod(parts.above, parts.below)
        orders = [
            (rest, whole, parts.below),
            (whole, rest, parts.above),
            (parts.below, rest, whole),
        ]
        yield from (Mixed(*order) for order in orders if whole and rest and order[1] < order[2])


@FRACTIONS.mistake(
    "mixed-part-left-out",
    on=(Sum, Product, Quotient),
    rank=Rank.GENERAL,
    as_written=True,
    whole_line=True,
    skill="reducing-fractions",
    examples="2 1/2+1 1/3 → 5/6; 7 1/3-2 → 5; 2 1/4*(3/5) → 3/20",
    name=_("Leaves out a part of a mixed number"),
    hint=_("Make an estimate first. About how large should the answer be?"),
    advice=_(
        "The wholes or the fractions seem to have been left out. "
        "A mixed number is both together, so write it as one fraction first."
    ),
    remedy=_("Have them draw each mixed number, and estimate with the wholes before they begin."),
)
def leave_a_part_out(expr: Sum | Product | Quotient) -> Iterator[Expr]:
    places = places_in(expr, minus_inside=False)
    if found := {path: part for path, part in places if isinstance(part, Mixed)}:
        fractions = {at: fraction(one.numerator, one.denominator) for at, one in found.items()}
        yield replaced(expr, fractions)
        yield replaced(expr, {at: Number(one.whole) for at, one in found.items()})


def _part_by_part(left: Expr, right: Expr, do: Callable[[Expr, Expr], Expr]) -> Iterator[Expr]:
    first, second = parts_of(left), parts_of(right)
    if not (first and second and Mixed in (type(left), type(right))):
        return
    wholes = [Number(parts.whole) for parts in (first, second) if parts.whole]
    fractions = [fraction(parts.above, parts.below) for parts in (first, second) if parts.above]
    yield sum_of(do(*both) if len(both) == 2 else both[0] for both in (wholes, fractions))


def _mixed(whole: int, above: int, below: int) -> Expr:
    return Mixed(whole, above, below) if whole else fraction(above, below)
