"""Mistakes with negative numbers."""

from collections.abc import Iterator

from games.algebra.explaining.mistakes.declaring import SIGNS, Rank
from games.algebra.explaining.mistakes.operands import like_pairs, two_brackets
from games.algebra.explaining.plain.factors import dotted, factors_in
from games.algebra.explaining.plain.monomial import times
from games.algebra.explaining.plain.numbers import TWO, natural
from games.algebra.explaining.plain.terms import (
    is_negative,
    merged,
    negated,
    sum_of,
    terms_in,
    unsigned,
)
from games.algebra.tree import Expr, Number, Power, Product, Quotient, Signed, Sum, letters_in
from games.messages import gettext_noop as _


@SIGNS.mistake(
    "minus-squared",
    on=Power,
    rank=Rank.TYPICAL,
    skill="negative-numbers",
    examples="-3^2 → 9; (-3)^2 → -9; (x-3)^2 → x^2-6x-9",
    name=_("Misreads the minus of a square"),
    hint=_("What exactly is raised to the power? Write it out as a product."),
    advice=_(
        "Look at the minus again. It is raised to the power only when it is inside the bracket."
    ),
    remedy=_("Have them write −3² and (−3)² out as products, side by side."),
)
def keep_minus_of_square(power: Power) -> Iterator[Expr]:
    match terms_in(power.base):
        case [Signed(_, size)] if natural(power.exponent) and natural(power.exponent) % 2 == 0:
            yield negated(Power(size, power.exponent))
        case [a, Signed("-", b)] if power.exponent == TWO and not is_negative(a):
            yield sum_of([Power(a, TWO), negated(dotted(TWO, a, b)), negated(Power(b, TWO))])


@keep_minus_of_square.also(Signed, rank=Rank.TYPICAL, as_written=True)
def square_the_minus(term: Signed) -> Iterator[Expr]:
    match factors_in(term.body):
        case [Power(base, exponent), *rest] if natural(exponent) and natural(exponent) % 2 == 0:
            if not isinstance(base, Sum):
                yield dotted(Power(negated(base), exponent), *rest)


@SIGNS.mistake(
    "sign-of-product",
    on=Power,
    rank=Rank.TYPICAL,
    skill="negative-numbers",
    examples=(
        "(-2)(-3) → -6; -2*7 → 14; -12/4 → 3; 3(x-2) → 3x+6; (-2)^3 → 8; (x-2)(x-3) → x^2-5x-6"
    ),
    name=_("Gets the sign of a product wrong"),
    hint=_("Count the minus signs in what you multiply or divide."),
    advice=_("A sign may have slipped. Two like signs give plus, and two unlike signs give minus."),
    remedy=_(
        "Continue the pattern 2 · (−3), 1 · (−3), 0 · (−3), (−1) · (−3). "
        "Have them settle the sign first."
    ),
)
def wrong_sign_of_odd_power(power: Power) -> Iterator[Expr]:
    if is_negative(power.base) and natural(power.exponent) % 2 and natural(power.exponent) > 1:
        yield Power(unsigned(power.base), power.exponent)


# The second rank also sees the minus that opens a line, as in -2·7.
@wrong_sign_of_odd_power.also((Product, Quotient), rank=Rank.SPECIFIC)
@wrong_sign_of_odd_power.also((Product, Quotient), rank=Rank.TYPICAL)
def wrong_sign_of_product(expr: Product | Quotient) -> Iterator[Expr]:
    parts = factors_in(expr) if isinstance(expr, Product) else [expr.numerator, expr.denominator]
    minuses = sum(map(is_negative, parts))
    if minuses and not any(isinstance(part, Sum) for part in parts):
        sizes = list(map(unsigned, parts))
        size = (
            dotted(*sizes)
            if isinstance(expr, Product)
            else Quotient(sizes[0], sizes[1], expr.colon)
        )
        yield negated(size, minuses % 2 == 0)


@wrong_sign_of_odd_power.also(Product, rank=Rank.TYPICAL)
def wrong_sign_between_brackets(product: Product) -> Iterator[Expr]:
    for left, right, others in two_brackets(product):
        if any(map(is_negative, left)) and any(map(is_negative, right)):
            pairs = ((a, b) for a in left for b in right)
            terms = (negated(times(a, b), is_negative(a) and is_negative(b)) for a, b in pairs)
            yield dotted(*others, sum_of(terms))


@wrong_sign_of_odd_power.also((Product, Power), rank=Rank.GENERAL)
def lose_a_minus_in_multiplying_out(expr: Product | Power) -> Iterator[Expr]:
    match expr:
        case Power(Sum() as base, Number(2)) if any(map(is_negative, terms_in(base))):
            yield Power(sum_of(map(unsigned, terms_in(base))), TWO)
        case Product((left, Sum() as right)) if len(terms_in(left)) * len(right.terms) <= 4:
            products = [times(a, b) for a in terms_in(left) for b in terms_in(right)]
            for at, term in enumerate(products):
                if is_negative(term):
                    yield merged(products, [at], unsigned(term))
            if is_negative(left):
                yield Product((unsigned(left), right))


@SIGNS.mistake(
    "two-minuses-make-plus",
    on=Sum,
    skill="negative-numbers",
    examples="-4-3 → 7; -5+(-2) → 7; 8-2x-3x → 8+5x; 2-5-4 → 7",
    name=_("Lets two minuses make a plus in a sum"),
    hint=_("Picture a number line. Where do you start, and which way do you go?"),
    advice=_(
        "Two minuses seem to have become a plus. "
        "But if you start below zero and take more away, you end up further below."
    ),
    remedy=_("Set −4 − 3 beside (−4) · (−3), and show the first as a falling temperature."),
)
def two_minuses_make_plus(expr: Sum) -> Iterator[Expr]:
    for pair in like_pairs(expr):
        if pair.first.amount < 0 and pair.second.amount < 0:
            yield pair.becoming(sum_of([pair.first.size, pair.second.size]))


@SIGNS.mistake(
    "subtraction-reversed",
    on=Sum,
    skill="negative-numbers",
    examples="3-8 → 5; 2x-7x → 5x; x+2-9 → x+7; 1/4-3/4 → 1/2",
    name=_("Takes the smaller number from the larger"),
    hint=_("Which number do you start from, and which is taken away?"),
    advice=_(
        "The subtraction seems to have been turned round. "
        "If you take away more than you have, you end up below zero."
    ),
    remedy=_("Show 8 − 3 and 3 − 8 as jumps on a number line that goes below zero."),
)
def subtract_the_smaller(expr: Sum) -> Iterator[Expr]:
    for pair in like_pairs(expr):
        if 0 < pair.first.amount < -pair.second.amount:
            yield pair.becoming(sum_of([pair.second.size, negated(pair.first.size)]))


@SIGNS.mistake(
    "sign-of-sum",
    on=Sum,
    skill="negative-numbers",
    examples="-9+4 → 5; -2+7 → -5; 6+(-1) → -5; -7x+2x → 5x",
    name=_("Gives a difference the wrong sign"),
    hint=_("Picture a number line. Where do you start, and which way do you go?"),
    advice=_(
        "The difference is right, but it got the wrong sign. "
        "The number that is further from zero decides the sign."
    ),
    remedy=_(
        "Before they calculate, ask on which side of zero the answer lies. Use debts and savings."
    ),
)
def wrong_sign_of_difference(expr: Sum) -> Iterator[Expr]:
    for pair in like_pairs(expr):
        first, second = pair.first, pair.second
        if first.amount * second.amount < 0 and (first.amount < 0 or second.has_two_signs):
            yield pair.totalling(-first.amount - second.amount)


@SIGNS.mistake(
    "minus-set-aside",
    on=Sum,
    skill="negative-numbers",
    examples="-4-3 → -1; -9+4 → -13; 7a-3b-2a+b → 5a-4b",
    name=_("Sets a minus aside and puts it back last"),
    hint=_("Which number does each minus belong to?"),
    advice=_(
        "It looks as if a minus was put on the result of two terms. "
        "It belongs only to the term right after it."
    ),
    remedy=_(
        "Have them mark the starting number on a number line, with its sign, before they move."
    ),
)
def set_the_minus_aside(expr: Sum) -> Iterator[Expr]:
    for pair in like_pairs(expr):
        # In 10-3+2 it is a mistake in the order of operations.
        if pair.first.amount < 0 and (pair.places[0] == 0 or letters_in(expr)):
            yield pair.becoming(negated(sum_of([pair.first.size, pair.second.signed])))


@SIGNS.mistake(
    "add-and-keep-minus",
    on=Sum,
    skill="negative-numbers",
    examples="5-(-2) → -7; 2-9 → -11; x-5x → -6x",
    name=_("Adds the numbers and puts a minus in front"),
    hint=_("Picture a number line. Where do you start, and which way do you go?"),
    advice=_(
        "It looks as if the numbers were added and got a minus in front. Start at the first "
        "number. Taking away a positive number goes down, and a negative one goes up."
    ),
    remedy=_(
        "Separate the minus that subtracts from the minus of a negative number, on a number line."
    ),
)
def add_and_keep_the_minus(expr: Sum) -> Iterator[Expr]:
    for pair in like_pairs(expr):
        first, second = pair.first, pair.second
        if first.amount > 0 and (second.has_two_signs or first.amount < -second.amount):
            yield pair.becoming(negated(sum_of([first.size, second.size])))


@SIGNS.mistake(
    "minus-dropped",
    on=Sum,
    rank=Rank.GENERAL,
    skill="negative-numbers",
    examples="7a-3b-2a+b → 5a+4b; 4-6x-4 → 6x; -9-2 → 7; 5+(-2) → 7",
    name=_("Leaves a term's minus behind"),
    hint=_("Mark each term together with the sign in front of it."),
    advice=_(
        "A minus seems to have been left behind. "
        "It belongs to the term after it, and goes wherever that term goes."
    ),
    remedy=_("Have them ring each term with its sign before they move or collect anything."),
)
def drop_a_minus(expr: Sum) -> Iterator[Expr]:
    terms = terms_in(expr)
    for at, term in enumerate(terms if like_pairs(expr) else ()):
        # To add in 7-3 is to take one operation for another.
        is_a_subtraction = at == 1 and len(terms) == 2 and expr.terms[1].sign == "-"
        if is_negative(term) and not is_a_subtraction:
            yield merged(terms, [at], unsigned(term))
