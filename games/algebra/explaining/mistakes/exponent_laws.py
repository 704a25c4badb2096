"""Mistakes with the laws of exponents."""

from collections.abc import Callable, Hashable, Iterator
from itertools import chain, pairwise
from typing import TypeVar

from games.algebra.explaining.mistakes.declaring import POWERS, Rank
from games.algebra.explaining.mistakes.operands import factor_pairs
from games.algebra.explaining.plain.factors import (
    base_of,
    dotted,
    exponent_of,
    factors_in,
    identity,
    over,
    product_of,
    raised,
    sign_and_factors,
)
from games.algebra.explaining.plain.numbers import ONE, ZERO, natural
from games.algebra.explaining.plain.terms import (
    is_negative,
    merged,
    negated,
    sum_of,
    terms_in,
    unsigned,
)
from games.algebra.tree import (
    Expr,
    Number,
    Power,
    Product,
    Quotient,
    Signed,
    Sum,
    letters_in,
)
from games.messages import gettext_noop as _

Key = TypeVar("Key")
Item = TypeVar("Item")


@POWERS.mistake(
    "zero-exponent",
    on=Power,
    rank=Rank.TYPICAL,
    on_detours=True,
    skill="negative-exponents",
    examples="5^0 → 0; x^3/x^3 → 0",
    name=_("Takes a power with exponent 0 for 0"),
    hint=_("Lower the exponent one step at a time. What happens to the power at each step?"),
    advice=_("It looks as if the power became 0. A power with exponent 0 is 1."),
    remedy=_("Continue the pattern 2³, 2², 2¹, 2⁰, 2⁻¹ by halving at each step."),
)
def zero_for_exponent_zero(power: Power) -> Iterator[Expr]:
    if power.exponent == ZERO:
        yield ZERO


@POWERS.mistake(
    "zero-exponent-ignored",
    on=Power,
    skill="negative-exponents",
    examples="5^0 → 5; 3x^0 → 3x",
    name=_("Takes a power with exponent 0 for its base"),
    hint=_("Lower the exponent one step at a time. What happens to the power at each step?"),
    advice=_(
        "It looks as if the base was left as it was. That is exponent 1. "
        "A power with exponent 0 is 1."
    ),
    remedy=_("Continue the pattern 2³, 2², 2¹, 2⁰, 2⁻¹ by halving at each step."),
)
def base_for_exponent_zero(power: Power) -> Iterator[Expr]:
    if power.exponent == ZERO:
        yield power.base


@POWERS.mistake(
    "negative-exponent",
    on=Power,
    rank=Rank.TYPICAL,
    on_detours=True,
    skill="negative-exponents",
    examples="2^-2 → -4",
    name=_("Takes a negative exponent for a minus"),
    hint=_("What does a minus in the exponent mean?"),
    advice=_("The exponent's minus may have moved to the front. It means 1 divided by the power."),
    remedy=_("Continue the pattern 2³, 2², 2¹, 2⁰, 2⁻¹ by halving at each step."),
)
def move_the_minus_to_the_front(power: Power) -> Iterator[Expr]:
    if is_negative(power.exponent):
        yield negated(Power(power.base, unsigned(power.exponent)))


@move_the_minus_to_the_front.also(Power)
def turn_and_keep_the_minus(power: Power) -> Iterator[Expr]:
    if is_negative(power.exponent):
        yield negated(Quotient(ONE, raised(power.base, unsigned(power.exponent))))


@POWERS.mistake(
    "exponent-minus-dropped",
    on=Power,
    on_detours=True,
    skill="negative-exponents",
    examples="3^-2 → 9; x^2/x^5 → x^3; 4*10^-2 → 400",
    name=_("Drops the minus of an exponent"),
    hint=_("Is the exponent positive or negative? What does that mean?"),
    advice=_(
        "A minus in an exponent seems to have been lost. "
        "A negative exponent means 1 divided by the power."
    ),
    remedy=_(
        "Write x²/x⁵ out as factors and cancel, to see on which side of the bar the rest stays."
    ),
)
def drop_the_minus_of_the_exponent(power: Power) -> Iterator[Expr]:
    if is_negative(power.exponent):
        yield raised(power.base, unsigned(power.exponent))


@POWERS.mistake(
    "multiply-exponents",
    on=Product,
    rank=Rank.TYPICAL,
    on_detours=True,
    skill="same-base",
    examples="x^2*x^3 → x^6",
    name=_("Multiplies the exponents in a product"),
    hint=_("Write the powers out as factors, and count them."),
    advice=_("The exponents seem to have been multiplied. When you multiply powers, add them."),
    remedy=_("Have them write x² · x³ and (x²)³ out as factors, and state each law themselves."),
)
def multiply_the_exponents(product: Product) -> Iterator[Expr]:
    negative, factors = sign_and_factors(product)
    groups: dict[Hashable, list[Expr]] = {}
    for factor in factors:
        groups.setdefault(identity(base_of(factor)), []).append(factor)
    wrong = {
        key: [Power(base_of(group[0]), dotted(*map(exponent_of, group)))]
        for key, group in groups.items()
        if len(group) > 1 and any(isinstance(factor, Power) for factor in group)
    }
    for chosen in _all_and_each(wrong):
        yield negated(dotted(*chain.from_iterable((groups | chosen).values())), negative)


@POWERS.mistake(
    "divide-exponents",
    on=Quotient,
    rank=Rank.TYPICAL,
    on_detours=True,
    skill="same-base",
    examples="x^6/x^2 → x^3",
    name=_("Divides the exponents in a quotient"),
    hint=_("Write the powers out as factors, and count them."),
    advice=_("The exponents seem to have been divided. When you divide powers, subtract them."),
    remedy=_("Write x⁶/x² out as factors, cancel in pairs, and count what is left."),
)
def divide_the_exponents(quotient: Quotient) -> Iterator[Expr]:
    yield from _with_exponents(quotient, Quotient)


@POWERS.mistake(
    "add-exponents-in-quotient",
    on=Quotient,
    skill="same-base",
    examples="x^6/x^2 → x^8; 6a^5/(2a) → 3a^6",
    name=_("Adds the exponents in a quotient"),
    hint=_("Write the powers out as factors, and count them."),
    advice=_(
        "The exponents seem to have been added. "
        "When you divide powers, subtract the lower exponent from the upper."
    ),
    remedy=_("Write x⁶/x² out as factors, cancel in pairs, and count what is left."),
)
def add_the_exponents_of_a_quotient(quotient: Quotient) -> Iterator[Expr]:
    yield from _with_exponents(quotient, lambda upper, lower: sum_of([upper, lower]))


@POWERS.mistake(
    "add-exponents",
    on=Power,
    rank=Rank.TYPICAL,
    skill="power-of-bracket",
    examples="(x^2)^3 → x^5",
    name=_("Adds the exponents in a power of a power"),
    hint=_("Write the powers out as factors, and count them."),
    advice=_("The exponents seem to have been added. For a power of a power, multiply them."),
    remedy=_("Have them write x² · x³ and (x²)³ out as factors, and state each law themselves."),
)
def add_the_exponents(power: Power) -> Iterator[Expr]:
    if isinstance(inner := power.base, Power):
        yield Power(inner.base, sum_of([inner.exponent, power.exponent]))


@POWERS.mistake(
    "power-of-product",
    on=Power,
    rank=Rank.TYPICAL,
    skill="power-of-bracket",
    examples="(2x)^2 → 2x^2",
    name=_("Raises only part of a product"),
    hint=_("What exactly is raised to the power? Write it out as a product."),
    advice=_(
        "It looks as if a factor was not raised. The exponent is for every factor in the bracket."
    ),
    remedy=_("Draw a square with the side 2x, and count the squares with the side x in it."),
)
def raise_some_factors(power: Power) -> Iterator[Expr]:
    first, *rest = factors_in(unsigned(power.base))
    if not rest or power.exponent == ONE:
        return
    first = negated(first, is_negative(power.base))
    yield dotted(first, Power(dotted(*rest), power.exponent))
    if len(rest) > 1:
        yield dotted(first, *rest[:-1], Power(rest[-1], power.exponent))
    if is_negative(first):
        yield dotted(unsigned(first), Power(negated(dotted(*rest)), power.exponent))
    yield dotted(Power(first, power.exponent), *rest)


@POWERS.mistake(
    "exponent-too-far",
    on=Product,
    as_written=True,
    skill="power-of-bracket",
    examples="3x^0 → 1; 2x^-1 → 1/(2x); 2(x+1)^2 → 4x^2+8x+4; 3x^2*2 → 18x^2",
    name=_("Raises the factor in front of a power too"),
    hint=_("What exactly is raised to the power? Write it out as a product."),
    advice=_(
        "The factor in front seems to have been raised too. "
        "An exponent is only for the letter or the bracket that it stands on."
    ),
    remedy=_("Set 3x² beside (3x)², and have them write both out as products."),
)
def raise_the_factor_in_front(product: Product) -> Iterator[Expr]:
    factors = product.factors
    for at, (front, power) in enumerate(pairwise(factors)):
        # With numbers alone it is a mistake in the order of operations.
        if natural(front) and isinstance(power, Power) and letters_in(power.base):
            both = Power(product_of([front, power.base]), power.exponent)
            yield dotted(*factors[:at], both, *factors[at + 2 :])


@POWERS.mistake(
    "power-of-numerator",
    on=Power,
    skill="power-of-bracket",
    examples="(3/4)^2 → 9/4; (2/5)^2 → 2/25",
    name=_("Raises only one part of a fraction"),
    hint=_("What exactly is raised to the power? Write it out as a product."),
    advice=_(
        "It looks as if only one part of the fraction was raised. "
        "Raise both the numerator and the denominator."
    ),
    remedy=_("Shade a square with the side 2/3 inside a square with the side 1."),
)
def raise_one_part(power: Power) -> Iterator[Expr]:
    if isinstance(base := power.base, Quotient) and natural(power.exponent) > 1:
        yield Quotient(Power(base.numerator, power.exponent), base.denominator)
        yield Quotient(base.numerator, Power(base.denominator, power.exponent))


@POWERS.mistake(
    "bases-combined",
    on=(Product, Quotient),
    skill="same-base",
    examples="2^3*2^4 → 4^7; 2^3*5^2 → 10^5; 6^5/2^3 → 9; 3^6/3^2 → 1",
    name=_("Multiplies or divides the bases too"),
    hint=_("Write the powers out as factors, and count them."),
    advice=_(
        "The bases seem to have been multiplied or divided too. "
        "The laws of exponents need the same base, and that base stays."
    ),
    remedy=_("Have them work 2³ · 2² out in full, and compare it with 2⁵ and 4⁵."),
)
def combine_the_bases(expr: Product | Quotient) -> Iterator[Expr]:
    match expr:
        case Quotient(Power(Number() as top, upper), Power(Number() as bottom, lower)):
            yield Power(Quotient(top, bottom), sum_of([upper, Signed("-", lower)]))
        case Product():
            for pair in factor_pairs(expr):
                match pair.first, pair.second:
                    case Power(Number() as one, first), Power(Number() as other, second):
                        yield pair.becoming(Power(dotted(one, other), sum_of([first, second])))
                        yield pair.becoming(Power(dotted(one, other), dotted(first, second)))
                    case Number() as one, Power(base, exponent) if one == base:
                        yield pair.becoming(Power(dotted(one, base), sum_of([ONE, exponent])))


@POWERS.mistake(
    "exponent-law-in-sum",
    on=Sum,
    skill="same-base",
    examples="2^3+2^4 → 2^7; 3^5-3^2 → 27; x^5-x^2 → x^3; 3^2+4^2 → 49",
    name=_("Uses a law of exponents on a sum"),
    hint=_("Are the powers multiplied, or are they added or subtracted?"),
    advice=_(
        "Two powers seem to have been made into one. "
        "That works for times and divide, but not for plus and minus."
    ),
    remedy=_("Have them work 2³ + 2² and 2³ · 2² out in full, and compare each with 2⁵."),
)
def join_added_powers(expr: Sum) -> Iterator[Expr]:
    terms = terms_in(expr)
    for at, (first, after) in enumerate(pairwise(terms)):
        if isinstance(first, Power) and isinstance(second := unsigned(after), Power):
            exponents = sum_of([first.exponent, negated(second.exponent, is_negative(after))])
            bases = sum_of([first.base, negated(second.base, is_negative(after))])
            if first.base == second.base:
                yield merged(terms, [at, at + 1], Power(first.base, exponents))
            if not letters_in(bases) and (first.exponent == second.exponent or after is second):
                exponent = first.exponent if first.exponent == second.exponent else exponents
                yield merged(terms, [at, at + 1], Power(bases, exponent))


def _with_exponents(quotient: Quotient, join: Callable[[Expr, Expr], Expr]) -> Iterator[Expr]:
    """Powers of the same base above and below the bar, made into one."""
    minus_above, above = sign_and_factors(quotient.numerator)
    minus_below, below = sign_and_factors(quotient.denominator)
    pairs = {
        up: down
        for up, top in enumerate(above)
        for down, bottom in enumerate(below)
        if isinstance(top, Power) and identity(top.base) == identity(base_of(bottom))
    }
    for chosen in _all_and_each(pairs):
        tops, bottoms = list(above), list(below)
        for up, down in chosen.items():
            exponent = join(exponent_of(tops[up]), exponent_of(bottoms[down]))
            tops[up], bottoms[down] = Power(base_of(tops[up]), exponent), ONE
        yield negated(over(product_of(tops), product_of(bottoms)), minus_above != minus_below)


def _all_and_each(places: dict[Key, Item]) -> Iterator[dict[Key, Item]]:
    if len(places) > 1:
        yield places
    yield from ({key: item} for key, item in places.items())
