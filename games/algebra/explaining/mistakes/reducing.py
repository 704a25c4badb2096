"""Mistakes in reducing fractions and cancelling."""

from collections.abc import Iterator
from itertools import product as every_pair
from math import gcd

from games.algebra.explaining.mistakes.declaring import FRACTIONS, Rank
from games.algebra.explaining.mistakes.operands import Parts, fraction, like_pairs, parts_of
from games.algebra.explaining.plain.factors import over
from games.algebra.explaining.plain.monomial import UNIT, common_factor, monomial
from games.algebra.explaining.plain.numbers import ONE
from games.algebra.explaining.plain.terms import (
    is_negative,
    merged,
    negated,
    sum_of,
    terms_in,
    unsigned,
)
from games.algebra.tree import Expr, Number, Quotient, Sum
from games.messages import gettext_noop as _

_HINT = _("What may you do to a fraction without changing its size?")
_LARGEST_DIVISOR = 50


@FRACTIONS.mistake(
    "cancel-one-term",
    on=Quotient,
    rank=Rank.TYPICAL,
    skill="cancelling",
    examples="(2x+4)/2 → x+4; (x+6)/(x+2) → 3",
    name=_("Cancels only one term of a sum"),
    hint=_("There is a sum in the division. Which of its terms are affected?"),
    advice=_("It looks as if only one term was divided. To cancel, divide every term."),
    remedy=_(
        "Try the same cancelling on (2 + 4)/2. Have them factorise before they cross anything out."
    ),
)
def cancel_one_term(quotient: Quotient) -> Iterator[Expr]:
    above, below = terms_in(quotient.numerator), terms_in(quotient.denominator)
    if len(above) == len(below) == 1:
        return
    for (up, top), (down, bottom) in every_pair(enumerate(above), enumerate(below)):
        if not (left := _cancelled(top, bottom)):
            continue
        yield over(merged(above, [up], left[0]), merged(below, [down], left[1]))
        if unsigned(left[0]) == unsigned(left[1]) == ONE:
            yield over(_struck_out(above, up), _struck_out(below, down))
    # The same at every term: (x²+9)/(x+3) → x+3
    if len(above) == len(below) and all(map(_cancelled, above, below)):
        yield sum_of(map(Quotient, above, below))


@FRACTIONS.mistake(
    "denominator-split",
    on=Quotient,
    as_written=True,
    skill="cancelling",
    examples="12/(2+4) → 9; 6/(x+3) → 6/x+2",
    name=_("Splits a fraction at a sum in the denominator"),
    hint=_("What belongs together here? Start with that."),
    advice=_(
        "It looks as if you divided by each term on its own. Divide by the whole sum at once."
    ),
    remedy=_("Share 12 among 2 + 4 people, and compare with 12/2 + 12/4."),
)
def split_the_denominator(quotient: Quotient) -> Iterator[Expr]:
    above, below = quotient.numerator, quotient.denominator
    if isinstance(below, Sum) and not isinstance(above, Sum):
        yield sum_of(negated(Quotient(above, unsigned(t)), is_negative(t)) for t in terms_in(below))


@FRACTIONS.mistake(
    "reduce-one-part",
    on=Quotient,
    literal=True,
    whole_line=True,
    skill="reducing-fractions",
    examples="6/10 → 3/10; 9/12 → 9/4; 5/5 → 1/5; (2/3)*(3/5) → 2/15",
    name=_("Reduces only the numerator or the denominator"),
    hint=_HINT,
    advice=_(
        "It looks as if only one part of the fraction was divided. "
        "Divide above and below the bar by the same number."
    ),
    remedy=_(
        "Shade the fraction before and after on equal bars, "
        "and have them write the divisor on both sides."
    ),
)
def divide_one_part(quotient: Quotient) -> Iterator[Expr]:
    if parts := parts_of(quotient):
        for divisor in _common_divisors(parts):
            yield fraction(parts.above // divisor, parts.below)
            yield over(Number(parts.above), Number(parts.below // divisor))


@FRACTIONS.mistake(
    "reduce-by-subtracting",
    on=Quotient,
    whole_line=True,
    literal=True,
    skill="reducing-fractions",
    examples="6/8 → 5/7; 9/12 → 6/9; 10/15 → 1/6; 2/3+3/8 → 5/4",
    name=_("Adds or subtracts the same amount above and below the bar"),
    hint=_HINT,
    advice=_(
        "The same amount seems to have been added or taken away above and below the bar. "
        "Only multiplying or dividing both keeps the size."
    ),
    remedy=_("Compare 1/2, 2/3 and 3/4 with fraction strips, and then 1/2, 2/4 and 3/6."),
)
def take_the_same_from_both(quotient: Quotient) -> Iterator[Expr]:
    if (parts := parts_of(quotient)) and 1 < gcd(parts.above, parts.below) < parts.below:
        least = min(parts.above, parts.below)
        for taken in dict.fromkeys(
            [*_common_divisors(parts), least - 1, *range(1, min(least, 11))]
        ):
            if 0 < taken < least:
                yield fraction(parts.above - taken, parts.below - taken)


@take_the_same_from_both.also(Sum, as_written=True)
def extend_by_adding(expr: Sum) -> Iterator[Expr]:
    for pair in like_pairs(expr):
        first, second = parts_of(pair.first.size), parts_of(pair.second.size)
        if first and second and not first.whole + second.whole and first.below != second.below:
            below = max(first.below, second.below)
            both = ((first, pair.first), (second, pair.second))
            terms = (
                negated(fraction(p.above + below - p.below, below), t.amount < 0) for p, t in both
            )
            yield pair.becoming(sum_of(terms))


@FRACTIONS.mistake(
    "remainder-dropped",
    on=Quotient,
    whole_line=True,
    as_written=True,
    literal=True,
    skill="reducing-fractions",
    examples="5/12 → 2/6; 7/9 → 2/3; (7/8):(2/4) → 3/2",
    name=_("Drops a remainder above or below the bar"),
    hint=_("Do your divisions come out even?"),
    advice=_(
        "A division seems to have left a remainder that was dropped. "
        "That changes the size of the fraction."
    ),
    remedy=_("Have them check by multiplying back, and show that some fractions can't be reduced."),
)
def drop_the_remainder(quotient: Quotient) -> Iterator[Expr]:
    first, second = parts_of(quotient.numerator), parts_of(quotient.denominator)
    if (parts := parts_of(quotient)) and parts.above % parts.below:
        for divisor in (2, 3, 4, 5):
            if (parts.above % divisor == 0) != (parts.below % divisor == 0) and min(
                parts[1:]
            ) > divisor:
                yield fraction(parts.above // divisor, parts.below // divisor)
    elif first and second and not first.whole + second.whole:
        aboves, belows = sorted([first.above, second.above]), sorted([first.below, second.below])
        if aboves[1] % aboves[0] or belows[1] % belows[0]:
            yield fraction(aboves[1] // aboves[0], belows[1] // belows[0])


@FRACTIONS.mistake(
    "reduce-unevenly",
    on=Quotient,
    rank=Rank.GENERAL,
    when=lambda question, quotient: quotient is unsigned(question),
    as_written=True,
    literal=True,
    skill="reducing-fractions",
    examples="4/9 → 2/3; 12/18 → 2/9; 15/28 → 5/7",
    name=_("Divides numerator and denominator by different numbers"),
    hint=_HINT,
    advice=_(
        "The two parts seem to have been divided by different numbers. "
        "The size stays only if you divide both by the same number."
    ),
    remedy=_("Have them write the divisor beside both parts, and shade both fractions to compare."),
)
def divide_by_different_numbers(quotient: Quotient) -> Iterator[Expr]:
    if parts := parts_of(quotient):
        aboves, belows = (
            [size // n for n in range(2, min(size, 10)) if size % n == 0] for size in parts[1:]
        )
        # The results that are nearest to the right size first.
        pairs = sorted(
            every_pair(aboves, belows),
            key=lambda pair: abs(pair[0] / pair[1] - parts.above / parts.below),
        )
        yield from (fraction(above, below) for above, below in pairs if gcd(above, below) == 1)


@FRACTIONS.mistake(
    "digits-cancelled",
    on=Quotient,
    whole_line=True,
    as_written=True,
    literal=True,
    skill="reducing-fractions",
    examples="13/39 → 1/9; 25/35 → 2/3; 14/48 → 1/8",
    name=_("Crosses out a digit above and below the bar"),
    hint=_HINT,
    advice=_(
        "The same digit seems to have been crossed out above and below the bar. "
        "To reduce, divide both whole numbers by the same number."
    ),
    remedy=_("Have them write both numbers as products, and cross out only factors."),
)
def cross_out_a_digit(quotient: Quotient) -> Iterator[Expr]:
    if parts := parts_of(quotient):
        above, below = str(parts.above), str(parts.below)
        for digit in sorted(set(above) & set(below)):
            left = [int(digits.replace(digit, "", 1) or 0) for digits in (above, below)]
            if all(left):
                yield fraction(*left)


def _common_divisors(parts: Parts) -> list[int]:
    common = gcd(parts.above, parts.below)
    small = (n for n in range(2, min(common, _LARGEST_DIVISOR)) if common % n == 0)
    return [common, *small] if common > 1 else []


def _cancelled(top: Expr, bottom: Expr) -> tuple[Expr, Expr] | None:
    first, second = monomial(top), monomial(bottom)
    if not (first and second and first.coefficient and second.coefficient):
        return None
    if (common := common_factor([first, second])) == UNIT:
        return None
    return first.divided(common).written(), second.divided(common).written()


def _struck_out(terms: list[Expr], place: int) -> Expr:
    return sum_of(terms[:place] + terms[place + 1 :]) if len(terms) > 1 else ONE
