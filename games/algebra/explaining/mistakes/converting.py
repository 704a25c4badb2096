"""Mistakes in writing a fraction, a decimal or a percentage as one of the others."""

from collections.abc import Iterator
from fractions import Fraction

from games.algebra.explaining.mistakes.declaring import CONVERTING
from games.algebra.explaining.mistakes.digits import (
    around_the_point,
    from_digits,
    is_rounded_to,
    shifted,
    short_number,
    without_a_zero,
    without_the_point,
)
from games.algebra.explaining.mistakes.operands import (
    fraction,
    is_a_division,
    is_one_number,
    is_short,
    parts_of,
)
from games.algebra.explaining.plain.numbers import (
    ONE,
    is_decimal,
    natural,
    number,
    rational_value,
    terminates,
)
from games.algebra.tree import Expr, Mixed, Number, Percent, Quotient, is_fraction, walk
from games.messages import gettext_noop as _

_HUNDREDTHS = _("Percent means hundredths. How many hundredths is the number?")


def _must_convert(question: Expr, _part: Expr) -> bool:
    if is_one_number(question):
        return True
    parts = list(walk(question))
    has_tenths = any(is_decimal(part) or isinstance(part, Percent) for part in parts)
    return has_tenths and any(map(is_fraction, parts))


def _is_converted(question: Expr, part: Number) -> bool:
    """A decimal, but not that of a percentage."""
    in_percent = any(isinstance(p, Percent) and p.body is part for p in walk(question))
    return is_decimal(part) and not in_percent and _must_convert(question, part)


def _is_worked_out(question: Expr, part: Quotient) -> bool:
    return _must_convert(question, part) or is_a_division(question, part)


@CONVERTING.mistake(
    "percent-sign-ignored",
    on=Percent,
    as_written=True,
    skill="percent",
    examples="25% → 25; 0.7 → 0.7%; 20%*60 → 1200; 1/4 → 0.25%",
    name=_("Adds or drops the percent sign and changes nothing else"),
    hint=_("What does the percent sign mean?"),
    advice=_(
        "The number seems to be the same with and without the percent sign. "
        "The sign means hundredths, so the number has to change."
    ),
    remedy=_("Put decimals and percent on one double number line, where 1 is 100 percent."),
)
def drop_the_percent_sign(percent: Percent) -> Iterator[Expr]:
    yield percent.body


@drop_the_percent_sign.also((Number, Quotient), as_written=True, literal=True, whole_line=True)
def add_a_percent_sign(expr: Number | Quotient) -> Iterator[Expr]:
    value = rational_value(expr)
    if value and is_one_number(expr) and is_short(value) and terminates(value):
        yield Percent(number(value))


@CONVERTING.mistake(
    "decimals-as-percent",
    on=Number,
    as_written=True,
    literal=True,
    whole_line=True,
    skill="percent",
    examples="0.7 → 7%; 0.125 → 125%; 1.5 → 15%",
    name=_("Reads the digits of a decimal as percent"),
    hint=_HUNDREDTHS,
    advice=_(
        "The digits seem to have been copied as they stood. "
        "Percent counts hundredths, so multiply the decimal by 100."
    ),
    remedy=_(
        "Shade 0.7 and 0.07 on hundred squares, and have them write two decimals before converting."
    ),
)
def copy_the_digits_as_percent(decimal: Number) -> Iterator[Expr]:
    if value := short_number(decimal):
        yield Percent(Number(without_the_point(value)))
        yield Percent(number(value * 10))


@CONVERTING.mistake(
    "percent-as-decimals",
    on=Percent,
    as_written=True,
    skill="percent",
    examples="3% → 0.3; 125% → 0.125; 2.5% → 0.25; 0.5+5% → 1",
    name=_("Writes the percentage straight after the decimal sign"),
    hint=_HUNDREDTHS,
    advice=_(
        "The digits seem to have been put straight after the decimal sign. "
        "Percent means hundredths, so divide by 100."
    ),
    remedy=_("Set 3, 30 and 300 percent side by side, each as hundredths in a place value chart."),
)
def put_the_digits_after_the_point(percent: Percent) -> Iterator[Expr]:
    if value := short_number(percent.body):
        yield number(from_digits(0, without_the_point(value)))


@CONVERTING.mistake(
    "zero-left-out",
    on=Quotient,
    as_written=True,
    literal=True,
    when=_is_worked_out,
    skill="decimals",
    examples="3/100 → 0.3; 1/20 → 0.5; 105% → 1.5; 0.07 → 7/10; 1.05 → 150%; 612:6 → 12",
    name=_("Leaves out a zero that holds a place"),
    hint=_("What is each digit worth in the place where it stands?"),
    advice=_(
        "A zero seems to have been left out. "
        "It holds a place, so the other digits change their value without it."
    ),
    remedy=_("Write the number in a place value chart, and have them read each column aloud."),
)
def leave_a_zero_out(quotient: Quotient) -> Iterator[Expr]:
    if (value := rational_value(quotient)) and is_short(value):
        yield from without_a_zero(value)


@leave_a_zero_out.also(Percent, as_written=True)
def leave_a_zero_out_of_percent(percent: Percent) -> Iterator[Expr]:
    if value := short_number(percent.body):
        yield from without_a_zero(Fraction(value, percent.per))


@leave_a_zero_out.also(Number, as_written=True, when=_is_converted)
def overlook_a_zero(decimal: Number) -> Iterator[Expr]:
    if value := short_number(decimal):
        yield from without_a_zero(value)


@CONVERTING.mistake(
    "fraction-digits-copied",
    on=(Quotient, Mixed),
    as_written=True,
    literal=True,
    when=_must_convert,
    skill="decimals",
    examples="3/8 → 0.3; 3/8 → 3.8; 3/8 → 3%; 2/5 → 0.25; 1/8 → 0.8; 2 1/4 → 2.14; 1/5+0.1 → 0.6",
    name=_("Copies a fraction's digits into a decimal or a percentage"),
    hint=_("What does the fraction bar mean?"),
    advice=_(
        "The fraction's digits seem to have been copied. "
        "The bar means division: divide the numerator by the denominator."
    ),
    remedy=_(
        "Start from 1/2, which is not 1.2. "
        "Place the fraction on a number line, then extend it to hundredths."
    ),
)
def copy_the_digits(expr: Quotient | Mixed) -> Iterator[Expr]:
    if parts := parts_of(expr):
        whole, above, below = parts
        copies = [from_digits(whole, digits) for digits in (above, f"{above}{below}", below)]
        copies += [] if whole else [from_digits(above, below), from_digits(below, above)]
        exact = whole + Fraction(above, below)
        yield from (number(copy) for copy in copies if not is_rounded_to(exact, copy))


@copy_the_digits.also(Quotient, as_written=True, literal=True, whole_line=True)
def copy_the_digits_into_percent(quotient: Quotient) -> Iterator[Expr]:
    if parts := parts_of(quotient):
        for digits in (parts.above, int(f"{parts.above}{parts.below}"), parts.below):
            if not is_rounded_to(Fraction(100 * parts.above, parts.below), digits):
                yield Percent(Number(digits))


@CONVERTING.mistake(
    "digits-as-denominator",
    on=Number,
    as_written=True,
    literal=True,
    when=_is_converted,
    skill="decimals",
    examples="0.7 → 1/7; 0.25 → 2/5; 3.8 → 3/8; 20% → 1/20",
    name=_("Makes a denominator of the digits"),
    hint=_("Does the number count tenths, hundredths or something else?"),
    advice=_(
        "The digits seem to have become the denominator. "
        "Decimals and percent count tenths or hundredths, so the digits go above the bar."
    ),
    remedy=_("Have them read 0.7 aloud as seven tenths, and write what they say."),
)
def put_the_decimals_below(decimal: Number) -> Iterator[Expr]:
    if value := short_number(decimal):
        whole, decimals = around_the_point(value)
        if whole != "0":
            yield fraction(int(whole), int(decimals))
            yield Mixed(int(whole), 1, int(decimals))
        else:
            yield fraction(1, int(decimals))
            if len(decimals) == 2 and "0" not in decimals:
                yield fraction(int(decimals[0]), int(decimals[1]))


@put_the_decimals_below.also(Percent, as_written=True)
def put_the_percentage_below(percent: Percent) -> Iterator[Expr]:
    if natural(percent.body) > 1:
        yield Quotient(ONE, percent.body)


@CONVERTING.mistake(
    "tenths-for-hundredths",
    on=Number,
    as_written=True,
    literal=True,
    when=_is_converted,
    skill="decimals",
    examples="0.7 → 7/100; 0.23 → 23/10; 35% → 3.5; 7/10 → 0.07",
    name=_("Mixes up tenths, hundredths and thousandths"),
    hint=_("Does the number count tenths, hundredths or something else?"),
    advice=_(
        "Tenths and hundredths seem to have been mixed up. The first decimal is tenths, "
        "the second hundredths and the third thousandths. Percent is hundredths."
    ),
    remedy=_("Write the number in a place value chart, and have them read each column aloud."),
)
def choose_another_power_of_ten(decimal: Number) -> Iterator[Expr]:
    if value := short_number(decimal):
        yield from (fraction(without_the_point(value), below) for below in (10, 100, 1000))


@choose_another_power_of_ten.also((Percent, Quotient), as_written=True, when=_must_convert)
def count_other_parts(expr: Percent | Quotient) -> Iterator[Expr]:
    match expr:
        case Percent(Number(value)) | Quotient(Number(value), Number(10 | 100 | 1000)):
            yield from (number(shifted(value, places)) for places in (1, 2, 3))
