"""One operation done for another."""

from collections.abc import Iterator

from games.algebra.explaining.mistakes.declaring import OTHER_OPERATION, Rank
from games.algebra.explaining.mistakes.operands import (
    factor_pairs,
    is_a_division,
    is_one_number,
    like_pairs,
    two_brackets,
)
from games.algebra.explaining.plain.factors import dotted, over, product_of
from games.algebra.explaining.plain.monomial import monomial, monomials
from games.algebra.explaining.plain.numbers import ONE, ZERO, number, signed_number, size_of
from games.algebra.explaining.plain.terms import negated, sum_of, terms_in, unsigned
from games.algebra.tree import Expr, Number, Product, Quotient, Root, Signed, Sum, is_fraction
from games.messages import gettext_noop as _


def _divides_no_fractions(question: Expr, quotient: Quotient) -> bool:
    """With fractions, the same step is `no-reciprocal`."""
    sides = quotient.numerator, quotient.denominator
    return is_a_division(question, quotient) and not any(is_fraction(unsigned(s)) for s in sides)


@OTHER_OPERATION.mistake(
    "division-reversed",
    on=Quotient,
    rank=Rank.GENERAL,
    when=is_a_division,
    skill="arithmetic",
    examples="2:8 → 4; -3/12 → -4; 1+5:10 → 3",
    name=_("Divides the other way round"),
    hint=_("What is divided, and what is it divided by?"),
    advice=_(
        "The division seems to have been turned round. "
        "Divide the first number by the second, also when the first is smaller."
    ),
    remedy=_(
        "Share 2 pizzas among 8 people, and 8 among 2. Have them estimate: more or less than 1?"
    ),
)
def divide_the_other_way(quotient: Quotient) -> Iterator[Expr]:
    if unsigned(quotient.numerator) != ZERO:
        yield Quotient(quotient.denominator, quotient.numerator, quotient.colon)


@OTHER_OPERATION.mistake(
    "plus-for-minus",
    on=Sum,
    rank=Rank.GENERAL,
    skill="arithmetic",
    examples="7-3 → 10; 9+4 → 5; 6x-2x → 8x; 5/7-1/7 → 6/7",
    name=_("Adds for subtracting, or the reverse"),
    hint=_("Read the card again, one sign at a time."),
    advice=_(
        "Plus and minus seem to have changed places. "
        "Look at the sign between the terms before you calculate."
    ),
    remedy=_(
        "Have them read the exercise aloud, and say whether the answer should grow or shrink."
    ),
)
def swap_plus_and_minus(expr: Sum) -> Iterator[Expr]:
    for pair in like_pairs(expr):
        yield pair.becoming(sum_of([pair.first.signed, negated(pair.second.signed)]))
    match terms_in(expr):
        case [Number(0), Signed("-", taken)]:
            yield sum_of([ZERO, taken])


@OTHER_OPERATION.mistake(
    "add-for-multiply",
    on=Product,
    rank=Rank.GENERAL,
    skill="multiplying-terms",
    examples="3a*5b → 8ab; 6*7 → 13; (-3)(-5) → -8; 2x*3x → 5x; 9*0 → 9; (x+2)(x+3) → 2x+5",
    name=_("Adds instead of multiplying"),
    hint=_("Read the card again. Which operation does it ask for?"),
    advice=_("It looks as if you added. A dot, or no sign at all, means that you multiply."),
    remedy=_("Set 3a + 5a beside 3a · 5a, and have them name the operation before they calculate."),
)
def add_the_factors(product: Product) -> Iterator[Expr]:
    for pair in factor_pairs(product):
        first, second = monomial(pair.first), monomial(pair.second)
        # In x·y there are no numbers to add.
        if (
            first
            and second
            and (first.symbols or second.symbols)
            and first.coefficient * second.coefficient != 1
        ):
            total = sum_of([number(first.coefficient), number(second.coefficient)])
            yield pair.becoming(dotted(total, *first.symbols, *second.symbols))
        if (first or is_one_number(pair.first)) and (second or is_one_number(pair.second)):
            yield pair.becoming(sum_of([pair.first, pair.second]))
        if isinstance(pair.first, Root) and isinstance(pair.second, Root):
            yield pair.becoming(Root(sum_of([pair.first.body, pair.second.body])))


@add_the_factors.also(Product, rank=Rank.GENERAL, as_written=True)
def add_the_brackets(product: Product) -> Iterator[Expr]:
    for left, right, others in two_brackets(product):
        yield dotted(*others, sum_of([*left, *right]))


@OTHER_OPERATION.mistake(
    "multiply-for-add",
    on=Sum,
    rank=Rank.GENERAL,
    skill="like-terms",
    examples="3x+2x → 6x; 4+5 → 20; 2/3+4/7 → 8/21; 2a+5b → 10ab",
    name=_("Multiplies instead of adding"),
    hint=_("Read the card again. Which operation does it ask for?"),
    advice=_(
        "It looks as if the terms were multiplied. There is a plus between them, so they are added."
    ),
    remedy=_("Set 3a + 5a beside 3a · 5a, and have them name the operation before they calculate."),
)
def multiply_the_terms(expr: Sum) -> Iterator[Expr]:
    for pair in like_pairs(expr):
        first, second = pair.first, pair.second
        if (second.amount > 0) != second.has_two_signs:
            if first.symbols and size_of(first.amount) != 1 != size_of(second.amount):
                yield pair.becoming(dotted(number(first.amount), second.signed))
            yield pair.becoming(dotted(first.signed, second.signed))
    if len(monomials(expr)) == 2 and not like_pairs(expr) and expr.terms[1].sign == "+":
        yield dotted(*terms_in(expr))


@OTHER_OPERATION.mistake(
    "multiply-for-divide",
    on=Quotient,
    rank=Rank.GENERAL,
    when=_divides_no_fractions,
    skill="arithmetic",
    examples="0.6:3 → 1.8; 8x/2 → 16x; 4.5:10 → 45",
    name=_("Multiplies instead of dividing"),
    hint=_("Read the card again. Which operation does it ask for?"),
    advice=_(
        "It looks as if you multiplied. "
        "To check a division, multiply your answer by what you divided by."
    ),
    remedy=_("Have them estimate first, and check each division by multiplying back."),
)
def multiply_by_the_divisor(quotient: Quotient) -> Iterator[Expr]:
    yield dotted(quotient.numerator, quotient.denominator)


@OTHER_OPERATION.mistake(
    "divide-for-multiply",
    on=Product,
    rank=Rank.GENERAL,
    skill="arithmetic",
    examples="12*3 → 4; 8*0.5 → 16; 6x*3 → 2x",
    name=_("Divides instead of multiplying"),
    hint=_("Read the card again. Which operation does it ask for?"),
    advice=_("It looks as if you divided. A dot, or no sign at all, means that you multiply."),
    remedy=_(
        "Have them read the exercise aloud, and say whether the answer should grow or shrink."
    ),
)
def divide_by_a_factor(product: Product) -> Iterator[Expr]:
    for pair in factor_pairs(product):
        if signed_number(pair.second):
            yield pair.becoming(Quotient(pair.first, pair.second, colon=True))


@OTHER_OPERATION.mistake(
    "subtract-for-divide",
    on=Quotient,
    rank=Rank.GENERAL,
    when=is_a_division,
    skill="arithmetic",
    examples="12:4 → 8; 12x/3 → 9x; 10/(-2) → 8",
    name=_("Subtracts instead of dividing"),
    hint=_("Read the card again. Which operation does it ask for?"),
    advice=_(
        "It looks as if you subtracted. "
        "A division asks how many times one number goes into the other."
    ),
    remedy=_("Have them estimate first, and check each division by multiplying back."),
)
def subtract_the_divisor(quotient: Quotient) -> Iterator[Expr]:
    above, below = monomial(quotient.numerator), monomial(quotient.denominator)
    if not (above and below) or 1 in (size_of(above.coefficient), size_of(below.coefficient)):
        return
    # The minus of a negative divisor is read as the operation.
    taken = size_of(below.coefficient)
    # A fraction such as 4/6 is seldom read as something to work out.
    if taken and (quotient.colon or above.coefficient % taken == 0):
        letters = over(product_of(above.symbols), product_of(below.symbols))
        difference = sum_of([number(above.coefficient), number(-taken)])
        yield difference if letters == ONE else dotted(difference, letters)
