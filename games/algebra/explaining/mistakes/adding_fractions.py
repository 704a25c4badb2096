"""Mistakes in adding and subtracting fractions."""

from collections.abc import Iterator
from math import lcm, prod

from games.algebra.explaining.mistakes.declaring import FRACTIONS, Rank
from games.algebra.explaining.mistakes.operands import (
    Parts,
    TwoTerms,
    fraction,
    like_pairs,
    pairs_and_all,
    parts_of,
)
from games.algebra.explaining.plain.factors import above_and_below, dotted
from games.algebra.explaining.plain.numbers import natural, number
from games.algebra.explaining.plain.terms import (
    is_negative,
    merged,
    negated,
    sum_of,
    terms_in,
    unsigned,
)
from games.algebra.tree import Expr, Mixed, Number, Quotient, Sum, letters_in
from games.messages import gettext_noop as _


@FRACTIONS.mistake(
    "add-across",
    on=Sum,
    rank=Rank.TYPICAL,
    skill="adding-fractions",
    examples="1/2+1/3 → 2/5; 1/2+1/3 → 1/5; 3/4-1/6 → 1; 5 1/2-2 3/7 → 3 2/5; 1/x+1/y → 1/(x+y)",
    name=_("Adds numerators and denominators"),
    hint=_("What does a denominator tell you? Think about the size of the parts."),
    advice=_("The denominators seem to have been added or subtracted. Find a common one first."),
    remedy=_("Ask whether 1/2 + 1/2 can be 2/4, and lay the sum out with fraction strips."),
)
def add_across(expr: Sum) -> Iterator[Expr]:
    terms = [part for term in terms_in(expr) for part in _whole_and_fraction(term)]
    fractions = [at for at, term in enumerate(terms) if isinstance(unsigned(term), Quotient)]
    if len(fractions) == 1 and len(expr.terms) == len(terms) == 2:
        # A whole number is taken as so many over 1.
        fractions = [at for at, t in enumerate(terms) if at in fractions or natural(unsigned(t))]
    for places in pairs_and_all(fractions):
        minuses = [is_negative(terms[at]) for at in places]
        aboves, belows = zip(*(above_and_below(unsigned(terms[at])) for at in places), strict=True)
        above = sum_of(map(negated, aboves, minuses))
        below = sum_of(map(negated, belows, [False, *minuses[1:]]))
        yield merged(terms, places, Quotient(above, below))


@add_across.also(Sum)
def smaller_from_larger_across(expr: Sum) -> Iterator[Expr]:
    for pair, first, second in _two_fractions(expr):
        if pair.second.amount < 0 < pair.first.amount and first.below != second.below:
            above = _difference(first.above, second.above)
            across = Quotient(above, _difference(first.below, second.below))
            wholes = first.whole - second.whole
            yield pair.becoming(sum_of([number(wholes), across]) if wholes else across)


@add_across.also(Sum, as_written=True)
def add_only_the_denominators(expr: Sum) -> Iterator[Expr]:
    for pair, first, second in _two_fractions(expr):
        if pair.first.amount > 0 and not first.whole + second.whole:
            below = sum_of([Number(first.below), Number(second.below)])
            if pair.second.amount < 0:
                yield pair.becoming(Quotient(number(first.above - second.above), below))
            elif first.above == second.above:
                yield pair.becoming(Quotient(Number(first.above), below))


@add_across.also(Sum, as_written=True)
def add_denominators_with_letters(expr: Sum) -> Iterator[Expr]:
    match terms_in(expr):
        case [Quotient(above, one), Quotient(same, other)] if above == same and letters_in(expr):
            yield Quotient(above, sum_of([one, other]))


@FRACTIONS.mistake(
    "numerators-not-extended",
    on=Sum,
    skill="adding-fractions",
    examples="1/2+1/5 → 2/10; 2/3-1/6 → 1/6; 1/3+2/5 → 3/5; x/2+x/3 → x/3; 2/3+1/4 → 9/12",
    name=_("Changes the denominators but not the numerators"),
    hint=_("When a fraction gets a new denominator, what happens to its numerator?"),
    advice=_(
        "A numerator seems to have stayed as it was. "
        "When you extend a fraction, multiply above and below the bar."
    ),
    remedy=_(
        "Have them write each extended fraction on its own, "
        "and check that it is as large as before."
    ),
)
def keep_the_numerators(expr: Sum) -> Iterator[Expr]:
    terms = [part for term in terms_in(expr) for part in _whole_and_fraction(term)]
    parts = [above_and_below(unsigned(term)) for term in terms]
    fractions = [at for at, (_above, below) in enumerate(parts) if natural(below) > 1]
    for places in pairs_and_all(fractions):
        belows = [natural(parts[at][1]) for at in places]
        above = sum_of(negated(parts[at][0], is_negative(terms[at])) for at in places)
        if len(set(belows)) > 1:
            for below in dict.fromkeys([lcm(*belows), prod(belows), max(belows)]):
                yield merged(terms, places, Quotient(above, Number(below)))


@keep_the_numerators.also(Sum, as_written=True, literal=True, rank=Rank.GENERAL)
def keep_one_numerator(expr: Sum) -> Iterator[Expr]:
    for pair, first, second in _two_fractions(expr):
        below = lcm(first.below, second.below)
        if below > max(first.below, second.below) and not first.whole + second.whole:
            both = ((first, pair.first, pair.second), (second, pair.second, pair.first))
            for parts, kept, other in both:
                above = other.amount * below + (parts.above if kept.amount > 0 else -parts.above)
                yield pair.becoming(fraction(int(above), below))


@FRACTIONS.mistake(
    "denominators-multiplied",
    on=Sum,
    as_written=True,
    skill="adding-fractions",
    examples="2/7+3/7 → 5/49",
    name=_("Multiplies denominators that are already the same"),
    hint=_("What does a denominator tell you? Think about the size of the parts."),
    advice=_(
        "The denominators seem to have been multiplied. "
        "When they are the same, the parts keep their size and you only count them."
    ),
    remedy=_("Say the sum in words: two sevenths and three sevenths."),
)
def multiply_like_denominators(expr: Sum) -> Iterator[Expr]:
    for pair, first, second in _two_fractions(expr):
        if first.below == second.below and not first.whole + second.whole:
            above = sum_of(
                negated(Number(p.above), t.amount < 0)
                for p, t in ((first, pair.first), (second, pair.second))
            )
            yield pair.becoming(Quotient(above, dotted(Number(first.below), Number(second.below))))


@FRACTIONS.mistake(
    "whole-added-to-numerator",
    on=Sum,
    skill="adding-fractions",
    examples="2+1/5 → 3/5; 3-1/4 → 1/2; 1/3+2 → 3/5; 9-2/7 → 7/2",
    name=_("Adds a whole number to the numerator"),
    hint=_("How many of the fraction's parts make one whole?"),
    advice=_(
        "The whole number seems to have gone straight into the fraction. "
        "First write it with the same denominator."
    ),
    remedy=_("Mark 2 + 1/5 and 3/5 on a number line, and count the fifths in 2."),
)
def add_the_whole_above(expr: Sum) -> Iterator[Expr]:
    for pair in like_pairs(expr):
        sizes = pair.first.size, pair.second.size
        belows = [size.denominator for size in sizes if isinstance(size, Quotient)]
        if len(belows) == 1 and (whole := max(map(natural, sizes))):
            above = sum_of(
                negated(above_and_below(term.size)[0], term.amount < 0)
                for term in (pair.first, pair.second)
            )
            yield pair.becoming(Quotient(above, belows[0]))
            if min(pair.first.amount, pair.second.amount) > 0:
                yield pair.becoming(Quotient(above, sum_of([belows[0], Number(whole)])))
            elif natural(belows[0]) not in (0, whole):
                yield pair.becoming(Quotient(above, _difference(natural(belows[0]), whole)))


def _two_fractions(expr: Sum) -> Iterator[tuple[TwoTerms, Parts, Parts]]:
    for pair in like_pairs(expr):
        first, second = parts_of(pair.first.size), parts_of(pair.second.size)
        if first and second and first.above and second.above:
            yield pair, first, second


def _difference(one: int, other: int) -> Expr:
    return sum_of([Number(max(one, other)), negated(Number(min(one, other)))])


def _whole_and_fraction(term: Expr) -> list[Expr]:
    if not isinstance(mixed := unsigned(term), Mixed):
        return [term]
    parts = Number(mixed.whole), fraction(mixed.numerator, mixed.denominator)
    return [negated(part, is_negative(term)) for part in parts]
