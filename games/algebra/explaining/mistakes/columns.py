"""Mistakes in adding, subtracting and multiplying column by column."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from games.algebra.explaining.mistakes.declaring import PLACE_VALUE
from games.algebra.explaining.mistakes.digits import shifted
from games.algebra.explaining.mistakes.operands import TwoTerms, factor_pairs, is_short, like_pairs
from games.algebra.explaining.plain.factors import dotted
from games.algebra.explaining.plain.numbers import decimal_places, natural, size_of, terminates
from games.algebra.explaining.plain.terms import sum_of
from games.algebra.tree import Expr, Number, Product, Sum, is_fraction
from games.messages import gettext_noop as _

_HINT = _("Write the numbers under each other, and take one column at a time.")


class _Columns(NamedTuple):
    """The digits of two numbers, from the right."""

    pair: TwoTerms
    digits: list[tuple[int, int]]
    decimals: int

    def giving(self, results: Sequence[int]) -> Expr:
        """The sum, if the columns give these results and nothing moves between them."""
        size = shifted(_joined(results), self.decimals)
        return self.pair.totalling(-size if self.pair.first.amount < 0 else size)


@PLACE_VALUE.mistake(
    "decimals-brought-down",
    on=Sum,
    skill="decimals",
    examples="7-2.45 → 5.45; 5.2-1.37 → 3.97",
    name=_("Copies decimals down instead of subtracting them"),
    hint=_("Give both numbers the same number of decimals first."),
    advice=_(
        "The last decimals seem to have been copied into the answer. "
        "Fill the empty places with zeros, and subtract there too."
    ),
    remedy=_("Have them write 7 as 7.00, and check by counting up as with change."),
)
def bring_the_decimals_down(expr: Sum) -> Iterator[Expr]:
    for pair in _written_in_digits(expr):
        first, taken = pair.first.amount, -pair.second.amount
        if 0 < taken < first and (extra := taken % shifted(1, decimal_places(first))):
            yield pair.totalling(first - taken + 2 * extra)


@PLACE_VALUE.mistake(
    "columns-misaligned",
    on=Sum,
    skill="decimals",
    examples="3+0.4 → 0.7; 4.5+0.25 → 0.7; 5.6-2 → 5.4",
    name=_("Lines up the last digits instead of the decimal signs"),
    hint=_("What is each digit worth in the place where it stands?"),
    advice=_(
        "Digits from different places seem to have been put together. "
        "Write the decimal signs under each other."
    ),
    remedy=_(
        "Use squared paper with a column for the decimal sign, "
        "and fill the empty places with zeros."
    ),
)
def line_up_on_the_right(expr: Sum) -> Iterator[Expr]:
    for pair in _written_in_digits(expr):
        amounts = pair.first.amount, pair.second.amount
        places = [decimal_places(amount) for amount in amounts]
        if places[0] != places[1]:
            total = sum(amount * 10**count for amount, count in zip(amounts, places, strict=True))
            for count in filter(None, sorted(places, reverse=True)):
                yield pair.totalling(shifted(total, count))


@PLACE_VALUE.mistake(
    "smaller-digit-from-larger",
    on=Sum,
    skill="arithmetic",
    examples="52-27 → 35; 431-168 → 337; 5.2-1.7 → 4.5",
    name=_("Takes the smaller digit from the larger"),
    hint=_HINT,
    advice=_(
        "In some column the smaller digit seems to have been taken from the larger. "
        "When the upper digit is too small, borrow from the next column."
    ),
    remedy=_(
        "Subtract with tens and ones that have to be exchanged, and have them check by adding."
    ),
)
def subtract_each_column_its_easy_way(expr: Sum) -> Iterator[Expr]:
    for columns in _columns(expr, subtracted=True):
        if any(upper < lower for upper, lower in columns.digits):
            yield columns.giving([abs(upper - lower) for upper, lower in columns.digits])


@PLACE_VALUE.mistake(
    "loan-forgotten",
    on=Sum,
    skill="arithmetic",
    examples="53-27 → 36; 431-168 → 373; 431-168 → 273",
    name=_("Borrows without lowering the next digit"),
    hint=_HINT,
    advice=_(
        "It looks as if you borrowed, but the next digit stayed the same. "
        "The column that you borrow from has one less."
    ),
    remedy=_(
        "Subtract with tens and ones that have to be exchanged, and have them check by adding."
    ),
)
def forget_the_loan(expr: Sum) -> Iterator[Expr]:
    for columns in _columns(expr, subtracted=True):
        yield from map(columns.giving, _unmoved([upper - lower for upper, lower in columns.digits]))


@PLACE_VALUE.mistake(
    "zero-for-borrowing",
    on=Sum,
    as_written=True,
    skill="arithmetic",
    examples="500-123 → 400; 64-28 → 40; 7.2-3.5 → 4",
    name=_("Writes zero instead of borrowing"),
    hint=_HINT,
    advice=_(
        "It looks as if a column became zero where the upper digit was too small. "
        "Borrow from the next column, and then subtract."
    ),
    remedy=_("Have them change a ten into ones with coins, and check the answer by adding."),
)
def write_zero_where_too_small(expr: Sum) -> Iterator[Expr]:
    for columns in _columns(expr, subtracted=True):
        results = [max(upper - lower, 0) for upper, lower in columns.digits]
        if any(results) and any(upper < lower for upper, lower in columns.digits):
            yield columns.giving(results)


@PLACE_VALUE.mistake(
    "carry-forgotten",
    on=Sum,
    skill="arithmetic",
    examples="47+38 → 75; 47+38 → 715; 0.8+0.5 → 0.3; 27*3 → 61",
    name=_("Does not carry to the next column"),
    hint=_HINT,
    advice=_(
        "A carry seems not to have reached the next column. "
        "When a column makes ten or more, the tens are added to the next one."
    ),
    remedy=_("Have them write every carry down, and estimate the answer first."),
)
def forget_the_carry(expr: Sum) -> Iterator[Expr]:
    for columns in _columns(expr, subtracted=False):
        yield from map(
            columns.giving, _uncarried([upper + lower for upper, lower in columns.digits])
        )


@forget_the_carry.also(Product)
def forget_the_carry_of_a_product(product: Product) -> Iterator[Expr]:
    for pair in factor_pairs(product):
        small, large = sorted([natural(pair.first), natural(pair.second)])
        if 1 < small < 10 < large and is_short(large):
            for results in _uncarried([small * int(digit) for digit in reversed(str(large))]):
                yield pair.becoming(Number(_joined(results)))


@PLACE_VALUE.mistake(
    "partial-products",
    on=Product,
    skill="arithmetic",
    examples="23*14 → 212; 23*14 → 115",
    name=_("Loses the tens in a long multiplication"),
    hint=_("Make an estimate first. About how large should the answer be?"),
    advice=_(
        "Some of the tens seem to have been lost. "
        "Split both numbers into tens and ones, and multiply each part by each part."
    ),
    remedy=_(
        "Draw 23 · 14 as a rectangle in four parts, and match each with a row of the working."
    ),
)
def lose_the_tens(product: Product) -> Iterator[Expr]:
    for pair in factor_pairs(product):
        first, second = natural(pair.first), natural(pair.second)
        if 10 < first < 1000 and 10 < second < 100 and first % 10 and second % 10:
            tens = dotted(Number(first - first % 10), Number(second - second % 10))
            ones = dotted(Number(first % 10), Number(second % 10))
            yield pair.becoming(sum_of([tens, ones]))
            rows = (dotted(pair.first, Number(digit)) for digit in divmod(second, 10))
            yield pair.becoming(sum_of(rows))


def _written_in_digits(expr: Sum) -> Iterator[TwoTerms]:
    for pair in like_pairs(expr):
        if all(
            terminates(term.amount) and not is_fraction(term.size)
            for term in (pair.first, pair.second)
        ):
            yield pair


def _columns(expr: Sum, *, subtracted: bool) -> Iterator[_Columns]:
    for pair in _written_in_digits(expr):
        first, second = pair.first.amount, pair.second.amount
        if not (0 < -second < first if subtracted else first * second > 0):
            continue
        decimals = max(decimal_places(first), decimal_places(second))
        upper, lower = (int(size_of(amount) * 10**decimals) for amount in (first, second))
        # Smaller numbers are not worked in columns.
        if decimals or max(upper, lower) > 20:
            width = max(len(str(max(upper, lower))), decimals + 1)
            digits = [(upper // 10**at % 10, lower // 10**at % 10) for at in range(width)]
            yield _Columns(pair, digits, decimals)


def _unmoved(results: list[int]) -> Iterator[list[int]]:
    """The columns with no carry or loan passed on, and then with each one of them forgotten."""
    if any(not 0 <= result < 10 for result in results[:-1]):
        yield [*(result % 10 for result in results[:-1]), results[-1]]
    moved = 0
    for at, result in enumerate(results[:-1]):
        if moved := (result + moved) // 10:
            yield [*results[: at + 1], results[at + 1] - moved, *results[at + 2 :]]


def _uncarried(results: list[int]) -> Iterator[list[int]]:
    yield from _unmoved(results)
    if any(result > 9 for result in results[:-1]):
        yield [int("".join(map(str, reversed(results))))]


def _joined(results: Sequence[int]) -> int:
    return sum(result * 10**at for at, result in enumerate(results))
