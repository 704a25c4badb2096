"""Mistakes in multiplying and dividing fractions."""

from collections.abc import Iterator
from math import lcm

from games.algebra.explaining.mistakes.declaring import FRACTIONS, Rank
from games.algebra.explaining.mistakes.operands import TwoFactors, factor_pairs, fraction, parts_of
from games.algebra.explaining.plain.factors import above_and_below, dotted, over
from games.algebra.explaining.plain.monomial import monomial
from games.algebra.explaining.plain.numbers import natural
from games.algebra.explaining.plain.terms import is_negative, negated, sum_of, unsigned
from games.algebra.tree import Expr, Number, Product, Quotient, is_fraction
from games.messages import gettext_noop as _

_HOW_TO_DIVIDE = _("How can a division with fractions be written as a multiplication?")
_HOW_TO_MULTIPLY = _("What happens above the bar when you multiply, and what happens below it?")


@FRACTIONS.mistake(
    "no-reciprocal",
    on=Quotient,
    rank=Rank.TYPICAL,
    skill="dividing-fractions",
    examples="(1/2):(1/4) → 1/8",
    name=_("Divides by a fraction without turning it"),
    hint=_HOW_TO_DIVIDE,
    advice=_("It looks as if you multiplied at once. First turn what you divide by upside down."),
    remedy=_("Ask how many quarters fit in a half, and only then bring in the reciprocal."),
)
def multiply_without_turning(quotient: Quotient) -> Iterator[Expr]:
    sides = quotient.numerator, quotient.denominator
    if any(is_fraction(unsigned(side)) for side in sides):
        yield dotted(*sides)


@FRACTIONS.mistake(
    "wrong-fraction-turned",
    on=Quotient,
    skill="dividing-fractions",
    examples="(2/3):(1/5) → 3/10; (2/3):(1/5) → 15/2; 4:(2/3) → 1/6",
    name=_("Turns the first fraction in a division"),
    hint=_HOW_TO_DIVIDE,
    advice=_(
        "The first number seems to have been turned upside down. "
        "Keep it, and turn only what you divide by."
    ),
    remedy=_(
        "Start from halving: to divide 6 by 2 is to multiply 6 by 1/2. Which number was turned?"
    ),
)
def turn_the_first(quotient: Quotient) -> Iterator[Expr]:
    first, second = quotient.numerator, quotient.denominator
    if any(is_fraction(unsigned(side)) for side in (first, second)):
        yield dotted(_turned(first), second)
        yield dotted(_turned(first), _turned(second))


@FRACTIONS.mistake(
    "scale-both",
    on=Product,
    rank=Rank.TYPICAL,
    skill="multiplying-fractions",
    examples="2*(1/3) → 2/6",
    name=_("Multiplies both numerator and denominator"),
    hint=_HOW_TO_MULTIPLY,
    advice=_("The denominator seems to have been multiplied too. Multiply only the numerator."),
    remedy=_("Write 2 · 1/3 as 1/3 + 1/3, and set it beside extending 1/3 by 2."),
)
def multiply_above_and_below(product: Product) -> Iterator[Expr]:
    fractions = [factor for factor in product.factors if isinstance(unsigned(factor), Quotient)]
    others = [factor for factor in product.factors if not isinstance(unsigned(factor), Quotient)]
    if len(fractions) == 1 and others and all(map(monomial, others)):
        above, below = above_and_below(unsigned(fractions[0]))
        if len(others) == 1 and is_negative(others[0]):
            scaled = Quotient(
                dotted(above, unsigned(others[0])), dotted(below, unsigned(others[0]))
            )
            yield negated(scaled, not is_negative(fractions[0]))
        scaled = Quotient(dotted(above, *others), dotted(below, *others))
        yield negated(scaled, is_negative(fractions[0]))


@FRACTIONS.mistake(
    "multiply-denominator",
    on=Product,
    skill="multiplying-fractions",
    examples="3*(2/7) → 2/21; (1/4)*2 → 1/8",
    name=_("Multiplies the denominator by the whole number"),
    hint=_HOW_TO_MULTIPLY,
    advice=_(
        "It looks as if the denominator was multiplied. "
        "You get more parts of the same size, so multiply the numerator."
    ),
    remedy=_(
        "Write 3 · 2/7 as repeated addition, and ask whether the answer should grow or shrink."
    ),
)
def multiply_below(product: Product) -> Iterator[Expr]:
    for pair, whole, other in _whole_times_fraction(product):
        yield pair.becoming(Quotient(other.numerator, dotted(other.denominator, whole)))


@FRACTIONS.mistake(
    "divide-both",
    on=Quotient,
    as_written=True,
    skill="dividing-fractions",
    examples="(6/9):3 → 2/3",
    name=_("Divides both numerator and denominator"),
    hint=_("Should the answer be larger or smaller than the fraction?"),
    advice=_(
        "Both parts of the fraction seem to have been divided, which leaves it as large as before. "
        "Divide only the numerator, or multiply the denominator."
    ),
    remedy=_("Share 6/9 of a cake among 3, and set it beside reducing 6/9 by 3."),
)
def divide_above_and_below(quotient: Quotient) -> Iterator[Expr]:
    parts, divisor = parts_of(quotient.numerator), natural(quotient.denominator)
    if (
        parts
        and not parts.whole
        and divisor
        and parts.above % divisor == parts.below % divisor == 0
    ):
        yield fraction(parts.above // divisor, parts.below // divisor)


@FRACTIONS.mistake(
    "fraction-of-half-done",
    on=Product,
    as_written=True,
    skill="multiplying-fractions",
    examples="(2/3)*12 → 4; 20*(3/4) → 60",
    name=_("Uses only one part of the fraction"),
    hint=_("What does the denominator tell you to do, and what does the numerator?"),
    advice=_(
        "One of two steps seems to be missing. "
        "Divide by the denominator to find one part, and multiply by the numerator."
    ),
    remedy=_("Draw 12 as a bar in thirds, and shade two of them."),
)
def use_one_part(product: Product) -> Iterator[Expr]:
    for pair, whole, other in _whole_times_fraction(product):
        yield pair.becoming(Quotient(whole, other.denominator))
        yield pair.becoming(dotted(whole, other.numerator))


@FRACTIONS.mistake(
    "add-across-in-product",
    on=Product,
    skill="multiplying-fractions",
    examples="(1/2)(1/5) → 2/7; (2/3)*(4/5) → 6/15; (2/3)*(4/5) → 1",
    name=_("Adds numerators or denominators in a product"),
    hint=_HOW_TO_MULTIPLY,
    advice=_(
        "Some of the numbers seem to have been added. "
        "Multiply the numerators, and multiply the denominators."
    ),
    remedy=_("Fold a sheet to show half of a fifth, and count the parts."),
)
def add_across_a_product(product: Product) -> Iterator[Expr]:
    for pair, aboves, belows in _two_fractions(product):
        yield pair.becoming(Quotient(sum_of(aboves), sum_of(belows)))
        yield pair.becoming(Quotient(sum_of(aboves), dotted(*belows)))
        yield pair.becoming(Quotient(dotted(*aboves), sum_of(belows)))


@FRACTIONS.mistake(
    "cross-multiply",
    on=Product,
    skill="multiplying-fractions",
    examples="(2/3)*(4/5) → 10/12; (2/3)*(4/5) → 12/10; (2/3)*(4/5) → 22; 3*(2/7) → 21/2",
    name=_("Multiplies fractions crosswise"),
    hint=_HOW_TO_MULTIPLY,
    advice=_(
        "It looks as if a numerator was multiplied by a denominator. "
        "Multiply straight across: above with above, and below with below."
    ),
    remedy=_("Fold a sheet to show half of a fifth, and count the parts."),
)
def multiply_crosswise(product: Product) -> Iterator[Expr]:
    for pair, aboves, belows in _two_fractions(product):
        one, other = dotted(aboves[0], belows[1]), dotted(belows[0], aboves[1])
        yield pair.becoming(Quotient(one, other))
        yield pair.becoming(Quotient(other, one))
        yield pair.becoming(sum_of([one, other]))
        # As the two rows of a long multiplication.
        yield pair.becoming(sum_of([one, dotted(other, Number(10))]))
        yield pair.becoming(Quotient(sum_of([one, other]), dotted(*belows)))
    for pair, whole, factor in _whole_times_fraction(product):
        yield pair.becoming(Quotient(dotted(whole, factor.denominator), factor.numerator))


@FRACTIONS.mistake(
    "denominator-kept",
    on=(Product, Quotient),
    skill="multiplying-fractions",
    examples="(2/7)*(3/7) → 6/7; (1/3)*(5/6) → 10/6; (6/7):(2/7) → 3/7",
    name=_("Keeps a common denominator when multiplying or dividing"),
    hint=_("Are the fractions added here, or is it another operation?"),
    advice=_(
        "A common denominator seems to have been kept, as in addition. "
        "Here the denominators are multiplied or divided too."
    ),
    remedy=_("Set 1/2 + 1/2 beside 1/2 · 1/2, and read the second as half of a half."),
)
def keep_the_denominator(expr: Product | Quotient) -> Iterator[Expr]:
    if isinstance(expr, Product):
        for pair in factor_pairs(expr):
            if found := _extended(pair.first, pair.second):
                yield pair.becoming(Quotient(dotted(*found[:2]), found[2]))
    elif found := _extended(expr.numerator, expr.denominator):
        yield Quotient(Quotient(found[0], found[1], colon=True), found[2])


def _two_fractions(product: Product) -> Iterator[tuple[TwoFactors, list[Expr], list[Expr]]]:
    """With their numerators and their denominators."""
    for pair in factor_pairs(product):
        match pair.first, pair.second:
            case Quotient(a, b, colon=False), Quotient(c, d, colon=False):
                yield pair, [a, c], [b, d]


def _whole_times_fraction(product: Product) -> Iterator[tuple[TwoFactors, Expr, Quotient]]:
    for pair in factor_pairs(product):
        for whole, other in ((pair.first, pair.second), (pair.second, pair.first)):
            if natural(whole) and isinstance(other, Quotient) and not other.colon:
                yield pair, whole, other


def _extended(left: Expr, right: Expr) -> tuple[Number, Number, Number] | None:
    """The numerators of two fractions over their common denominator, and that."""
    first, second = parts_of(left), parts_of(right)
    if not (first and second) or first.whole or second.whole:
        return None
    below = lcm(first.below, second.below)
    one, other = (Number(parts.above * below // parts.below) for parts in (first, second))
    return one, other, Number(below)


def _turned(expr: Expr) -> Expr:
    above, below = above_and_below(unsigned(expr))
    return negated(over(below, above), is_negative(expr))
