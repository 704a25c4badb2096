"""Mistakes about what a power means."""

from collections.abc import Iterator

from games.algebra.explaining.mistakes.declaring import POWERS, Rank
from games.algebra.explaining.plain.factors import dotted, factors_in
from games.algebra.explaining.plain.numbers import natural, signed_number
from games.algebra.explaining.plain.terms import sum_of, unsigned
from games.algebra.tree import Expr, Letter, Number, Power, Product, is_fraction, walk
from games.messages import gettext_noop as _

_HINT = _("What does the exponent tell you to do with the base?")


@POWERS.mistake(
    "power-as-product",
    on=Power,
    rank=Rank.TYPICAL,
    on_detours=True,
    skill="powers",
    examples="3^2 → 6; x*x → 2x; 9^(1/2) → 4.5",
    name=_("Takes a power for base times exponent"),
    hint=_("What is the difference between a power and a product?"),
    advice=_(
        "The base may have been multiplied by the exponent. "
        "A power is the base times itself, so x² is x · x and not 2x."
    ),
    remedy=_(
        "Have them write each power out as a product first. Avoid 2², where both ways give 4."
    ),
)
def base_times_exponent(power: Power) -> Iterator[Expr]:
    if signed_number(power.exponent):
        is_a_number = isinstance(unsigned(power.base), Number)
        yield (
            dotted(power.base, power.exponent)
            if is_a_number
            else dotted(power.exponent, power.base)
        )


@base_times_exponent.also(Product, rank=Rank.TYPICAL, on_detours=True)
def count_equal_factors(product: Product) -> Iterator[Expr]:
    factors = factors_in(product)
    for letter in dict.fromkeys(factor for factor in factors if isinstance(factor, Letter)):
        if (count := factors.count(letter)) > 1:
            yield dotted(Number(count), letter, *(f for f in factors if f != letter))


@base_times_exponent.also(Power)
def base_times_fraction(power: Power) -> Iterator[Expr]:
    if is_fraction(unsigned(power.exponent)):
        yield dotted(power.base, power.exponent)


@POWERS.mistake(
    "power-as-sum",
    on=Power,
    skill="powers",
    examples="5^2 → 7; 1+4^3 → 8",
    name=_("Adds the base and the exponent"),
    hint=_HINT,
    advice=_(
        "The base and the exponent seem to have been added. "
        "The exponent says how many times the base is a factor."
    ),
    remedy=_("Build 5² as a square of tiles and 2³ as a cube, and write the product under each."),
)
def base_plus_exponent(power: Power) -> Iterator[Expr]:
    if signed_number(power.base) and signed_number(power.exponent):
        yield sum_of([power.base, power.exponent])


@POWERS.mistake(
    "exponent-as-digit",
    on=Power,
    as_written=True,
    skill="powers",
    examples="5^2 → 52",
    name=_("Reads the exponent as a digit"),
    hint=_HINT,
    advice=_(
        "The exponent seems to have been read as a digit. "
        "The small raised number says how many times the base is a factor."
    ),
    remedy=_("Build 5² as a square of tiles and 2³ as a cube, and write the product under each."),
)
def write_the_exponent_last(power: Power) -> Iterator[Expr]:
    if natural(power.base) and 0 < natural(power.exponent) < 10:
        yield Number(10 * natural(power.base) + natural(power.exponent))


@POWERS.mistake(
    "base-and-exponent-swapped",
    on=Power,
    as_written=True,
    skill="powers",
    examples="2^3 → 9; 5^2 → 32",
    name=_("Swaps the base and the exponent"),
    hint=_HINT,
    advice=_(
        "The base and the exponent seem to have changed places. "
        "The base is the factor, and the exponent counts how often."
    ),
    remedy=_("Have them write 2³ and 3² out as products, and name the base in each."),
)
def swap_base_and_exponent(power: Power) -> Iterator[Expr]:
    if 0 < natural(power.base) <= 10 and natural(power.exponent) > 1:
        yield Power(power.exponent, power.base)


@POWERS.mistake(
    "exponent-as-zeros",
    on=Power,
    # In standard form, a zero too many is more likely miscounted.
    when=lambda question, power: power is question or natural(power.base) != 10,
    as_written=True,
    skill="powers",
    examples="4^3 → 4000; 2^-3 → 0.002; 10^3 → 10000",
    name=_("Takes the exponent for a number of zeros"),
    hint=_HINT,
    advice=_(
        "It looks as if the base was multiplied by a power of ten. "
        "The exponent only says how many times the base itself is a factor."
    ),
    remedy=_("Set 4³ beside 4 · 10³, and have them write both out as products."),
)
def base_times_power_of_ten(power: Power) -> Iterator[Expr]:
    exponent = signed_number(power.exponent)
    if isinstance(power.base, Number) and exponent and exponent.denominator == 1:
        yield dotted(power.base, Power(Number(10), power.exponent))


@POWERS.mistake(
    "factors-miscounted",
    on=Power,
    rank=Rank.GENERAL,
    # Among several powers it fits any slip in the exponents.
    when=lambda question, _power: sum(isinstance(part, Power) for part in walk(question)) == 1,
    as_written=True,
    skill="powers",
    examples="2^4 → 32; 5^3 → 25; 7^1 → 49",
    name=_("Takes one factor too many or too few in a power"),
    hint=_("Write the powers out as factors, and count them."),
    advice=_(
        "The base seems to have been a factor once too often or once too seldom. "
        "The exponent counts the factors, not the multiplication signs."
    ),
    remedy=_("Have them write the power out as a product, and number each factor."),
)
def miscount_the_factors(power: Power) -> Iterator[Expr]:
    # With 10 as the base it is the zeros that are counted.
    if natural(power.base) not in (0, 10) and (count := natural(power.exponent)):
        yield Power(power.base, Number(count + 1))
        if count > 2:
            yield Power(power.base, Number(count - 1))
