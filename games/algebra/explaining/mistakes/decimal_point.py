"""Mistakes with the decimal sign in multiplying and dividing."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from operator import add, mul, sub

from games.algebra.explaining.mistakes.declaring import PLACE_VALUE
from games.algebra.explaining.mistakes.digits import (
    around_the_point,
    from_digits,
    is_rounded_to,
    shifted,
    short_number,
    without_the_point,
)
from games.algebra.explaining.mistakes.operands import (
    factor_pairs,
    is_a_division,
    is_short,
    like_pairs,
)
from games.algebra.explaining.plain.factors import dotted
from games.algebra.explaining.plain.monomial import monomial
from games.algebra.explaining.plain.numbers import (
    TWO,
    Value,
    decimal_places,
    has_decimals,
    is_decimal,
    natural,
    number,
    signed_number,
    size_of,
    terminates,
)
from games.algebra.explaining.plain.terms import negated, unsigned
from games.algebra.tree import Expr, Number, Power, Product, Quotient, Sum
from games.messages import gettext_noop as _

_ESTIMATE = _("Make an estimate first. About how large should the answer be?")


@PLACE_VALUE.mistake(
    "zero-appended",
    on=Product,
    skill="decimals",
    examples="3.5*10 → 3.50; 3.5*10 → 30.5; 100*0.25 → 0.2500",
    name=_("Multiplies a decimal by ten by writing a zero"),
    hint=_ESTIMATE,
    advice=_(
        "It looks as if zeros were just written on. "
        "Multiplying by ten moves every digit one place up, the decimals too."
    ),
    remedy=_("Move the digits in a place value chart, and drop the rule about adding a zero."),
)
def write_zeros_on(product: Product) -> Iterator[Expr]:
    for pair in factor_pairs(product):
        for decimal, tens in ((pair.first, pair.second), (pair.second, pair.first)):
            if (
                natural(tens) in (10, 100, 1000)
                and is_decimal(decimal)
                and (value := short_number(decimal))
            ):
                whole, decimals = around_the_point(value)
                yield pair.becoming(Number(value, len(decimals) + len(str(natural(tens))) - 1))
                yield pair.becoming(number(from_digits(int(whole) * natural(tens), decimals)))


@PLACE_VALUE.mistake(
    "point-in-product",
    on=(Product, Power),
    skill="decimals",
    examples=(
        "0.7*0.2 → 1.4; 0.3*0.2 → 0.6; 0.3^2 → 0.9; 0.2^3 → 0.8; 1.25*0.3 → 3.75; 4.2*3 → 1.26; "
        "0.5x*0.3 → 1.5x"
    ),
    name=_("Misplaces the decimal sign in a product"),
    hint=_ESTIMATE,
    advice=_(
        "The digits are right, but the decimal sign is in the wrong place. "
        "A product has as many decimals as its factors have together."
    ),
    remedy=_(
        "Shade 0.3 · 0.2 on a hundred square, "
        "and have them estimate before placing the decimal sign."
    ),
)
def misplace_the_point(expr: Product | Power) -> Iterator[Expr]:
    if isinstance(expr, Power):
        if expr.exponent != TWO or not is_decimal(unsigned(expr.base)):
            return
        expr = Product((expr.base, expr.base), dots=True)
    for pair in factor_pairs(expr):
        first, second = monomial(pair.first), monomial(pair.second)
        if not (
            first and second and (sizes := _with_decimals(first.coefficient, second.coefficient))
        ):
            continue
        digits = without_the_point(sizes[0]) * without_the_point(sizes[1])
        places = [decimal_places(size) for size in sizes]
        # Under a factor's own point, nowhere, or with as many digits before it as a factor has.
        wrong = [shifted(digits, count) for count in (*places, 0)]
        wrong += [
            shifted(digits, len(str(digits)) - len(str(int(size))))
            for size in sizes
            if size > 1 and size.denominator > 1
        ]
        wrong.append(shifted(int(str(digits).rstrip("0")), sum(places)))
        sign = -1 if first.coefficient * second.coefficient < 0 else 1
        for size in dict.fromkeys(wrong):
            yield pair.becoming(dotted(number(sign * size), *first.symbols, *second.symbols))


@misplace_the_point.also(Power)
def keep_the_decimals_of_the_base(power: Power) -> Iterator[Expr]:
    if (
        is_decimal(power.base)
        and natural(power.exponent) > 2
        and (size := short_number(power.base))
    ):
        digits = Power(Number(without_the_point(size)), power.exponent)
        yield dotted(digits, number(shifted(1, decimal_places(size))))


@PLACE_VALUE.mistake(
    "point-in-quotient",
    on=Quotient,
    as_written=True,
    skill="decimals",
    examples="0.6:0.2 → 0.3; 6:0.2 → 3; 1.2:4 → 3; 0.48:0.6 → 0.008",
    name=_("Misplaces the decimal sign in a quotient"),
    hint=_ESTIMATE,
    advice=_(
        "The digits are right, but the decimal sign is in the wrong place. "
        "Multiply both numbers by ten until you divide by a whole number."
    ),
    remedy=_(
        "Ask how many 0.2 litre glasses fill 0.6 litres, and have them check by multiplying back."
    ),
)
def divide_the_digits(quotient: Quotient) -> Iterator[Expr]:
    above, below = signed_number(quotient.numerator), signed_number(quotient.denominator)
    if above and below and (sizes := _with_decimals(above, below)):
        digits = Fraction(without_the_point(sizes[0]), without_the_point(sizes[1]))
        places = [decimal_places(size) for size in sizes]
        for count in dict.fromkeys([0, *places, sum(places)]) if terminates(digits) else ():
            yield negated(number(shifted(digits, count)), above * below < 0)


@PLACE_VALUE.mistake(
    "decimals-as-whole-number",
    on=Sum,
    skill="decimals",
    examples=(
        "0.45+0.3 → 0.48; 0.7+0.6 → 0.13; 2.75-1.2 → 1.73; 2.4*3 → 6.12; 1.5^2 → 1.25; 8.12:4 → 2.3"
    ),
    name=_("Treats the decimals as a whole number of their own"),
    hint=_("What is each digit worth in the place where it stands?"),
    advice=_(
        "The digits after the decimal sign seem to have been worked as a number of their own. "
        "They are tenths and hundredths, and ten tenths make a whole."
    ),
    remedy=_(
        "Use a number line or a place value chart, and read 0.45 as 4 tenths and 5 hundredths."
    ),
)
def add_each_side_of_the_point(expr: Sum) -> Iterator[Expr]:
    for pair in like_pairs(expr):
        first, second = pair.first.amount, pair.second.amount
        have_decimals = has_decimals(pair.first.size) and has_decimals(pair.second.size)
        do = add if second > 0 else sub
        if first > 0 and have_decimals and (wrong := _each_side(first, size_of(second), do)):
            yield pair.totalling(wrong)


@add_each_side_of_the_point.also((Product, Quotient, Power))
def multiply_each_side_of_the_point(expr: Product | Quotient | Power) -> Iterator[Expr]:
    if isinstance(expr, Product):
        for pair in factor_pairs(expr):
            sizes = sorted([pair.first, pair.second], key=is_decimal, reverse=True)
            if wrong := _each_side(short_number(sizes[0]), short_number(sizes[1]), mul):
                yield pair.becoming(number(wrong))
    elif isinstance(expr, Quotient):
        if wrong := _each_side(short_number(expr.numerator), natural(expr.denominator), Fraction):
            yield number(wrong)
    elif expr.exponent == TWO:
        base = short_number(expr.base)
        if wrong := _each_side(base, base, mul):
            yield number(wrong)


@PLACE_VALUE.mistake(
    "remainder-as-decimal",
    on=Quotient,
    literal=True,
    when=is_a_division,
    skill="decimals",
    examples="13:4 → 3.1; 17/5 → 3.2",
    name=_("Writes the remainder as a decimal"),
    hint=_("The division does not come out even. What do you do with the remainder?"),
    advice=_(
        "The remainder seems to have been written after the decimal sign. It has to be divided too."
    ),
    remedy=_("Share 13 coins among 4, and change the last one into tenths and hundredths."),
)
def write_the_remainder_last(quotient: Quotient) -> Iterator[Expr]:
    above, below = natural(quotient.numerator), natural(quotient.denominator)
    if 0 < below < above and is_short(above) and above % below:
        wrong = from_digits(*divmod(above, below))
        if not is_rounded_to(Fraction(above, below), wrong):
            yield number(wrong)


def _with_decimals(first: Value, second: Value) -> tuple[Value, Value] | None:
    """Their sizes, if either has decimals."""
    if not (first and second and is_short(first) and is_short(second)):
        return None
    return (size_of(first), size_of(second)) if first.denominator * second.denominator > 1 else None


def _each_side(
    first: Value | None, second: Value | None, do: Callable[[int, int], Value]
) -> Value | None:
    """Wholes with wholes and decimals with decimals. A whole number acts on both."""
    if not (first and second and first.denominator > 1 and is_short(second)):
        return None
    (whole, decimals), (other_whole, other_decimals) = map(around_the_point, (first, second))
    before = do(int(whole), int(other_whole))
    after = do(int(decimals), int(other_decimals or other_whole))
    if min(before, after) < 0 or before.denominator * after.denominator > 1:
        return None
    width = 0 if do is Fraction else max(len(decimals), len(other_decimals))
    return from_digits(int(before), str(after).zfill(width))
