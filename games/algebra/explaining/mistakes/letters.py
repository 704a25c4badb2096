"""Mistakes in which a letter goes missing, or stays where it should go."""

from collections.abc import Iterator
from dataclasses import replace

from games.algebra.explaining.mistakes.declaring import LOST_LETTER, Rank
from games.algebra.explaining.mistakes.operands import factor_pairs, is_a_division, like_pairs
from games.algebra.explaining.plain.factors import dotted, over, sign_and_factors
from games.algebra.explaining.plain.monomial import Monomial, monomial, monomials, times
from games.algebra.explaining.plain.numbers import ONE, ZERO, number
from games.algebra.explaining.plain.terms import negated, sum_of, terms_in, unsigned
from games.algebra.tree import Expr, Letter, Product, Quotient, Sum, letters_in
from games.messages import gettext_noop as _


@LOST_LETTER.mistake(
    "letter-taken-away",
    on=Sum,
    skill="like-terms",
    examples="4x-x → 4; 7a-3a+1 → 5; 5xy-2x → 3y; 7x^2-2x → 5x",
    name=_("Subtracts the letter away"),
    hint=_("Say it in words: how many are there, and how many are taken away?"),
    advice=_(
        "It looks as if the letter itself was taken away. "
        "Subtracting like terms changes how many there are, and the letter stays."
    ),
    remedy=_("Write 4x as x + x + x + x and cross one out. Check with x = 10."),
)
def subtract_the_letter(expr: Sum) -> Iterator[Expr]:
    for pair in like_pairs(expr):
        first, second = pair.first, pair.second
        if letters_in(first.size) and second.amount < 0 < first.amount:
            if second.amount == -1 and first.amount != 1:
                yield pair.becoming(number(first.amount))
            yield pair.becoming(sum_of([number(first.amount), number(second.amount)]))


@subtract_the_letter.also(Sum, as_written=True)
def subtract_some_letters(expr: Sum) -> Iterator[Expr]:
    match monomials(expr):
        case [first, taken] if taken.symbols and 0 < -taken.coefficient < first.coefficient:
            left = first.divided(Monomial(1, taken.symbols))
            if left.symbols and left.is_polynomial:
                yield Monomial(first.coefficient + taken.coefficient, left.symbols).written()


@LOST_LETTER.mistake(
    "letter-multiplied-once",
    on=Product,
    on_detours=True,
    skill="multiplying-terms",
    examples="2x*3x → 6x; a*a → a; 2x(x+3) → 8x",
    name=_("Multiplies the numbers but not the letters"),
    hint=_("How many times is the letter a factor?"),
    advice=_(
        "The letter seems to have been counted only once. "
        "A letter times itself is that letter squared."
    ),
    remedy=_(
        "Have them write every factor out, as in 2 · x · 3 · x, and sort numbers and letters."
    ),
)
def write_the_letter_once(product: Product) -> Iterator[Expr]:
    negative, factors = sign_and_factors(product)
    kept = [f for at, f in enumerate(factors) if not (isinstance(f, Letter) and f in factors[:at])]
    if len(kept) < len(factors):
        yield negated(dotted(*kept), negative)


@LOST_LETTER.mistake(
    "cancel-to-zero",
    on=Quotient,
    when=is_a_division,
    skill="cancelling",
    examples="x/x → 0; 7/7 → 0; 3x/3 → 0; (2x+2)/2 → x",
    name=_("Takes what cancels for zero"),
    hint=_("What do you get when something is divided by itself?"),
    advice=_("What was cancelled seems to have become 0. Anything divided by itself is 1."),
    remedy=_("Have them write a small 1 by each factor that they cross out, and check with 5/5."),
)
def cancel_to_zero(quotient: Quotient) -> Iterator[Expr]:
    above, below = quotient.numerator, unsigned(quotient.denominator)
    if below != ONE and below in sign_and_factors(above)[1]:
        yield ZERO
    elif isinstance(above, Sum):
        rest = [term for term in terms_in(above) if unsigned(term) != below]
        if 0 < len(rest) < len(above.terms):
            yield replace(quotient, numerator=sum_of(rest))


@LOST_LETTER.mistake(
    "letter-not-cancelled",
    on=Quotient,
    skill="cancelling",
    examples="x/x → x; 6a/(2a) → 3a; 5y/y → 5/y",
    name=_("Cancels a letter on one side only"),
    hint=_("The same letter stands above and below the bar. What happens to it?"),
    advice=_(
        "The letter seems to have been crossed out in only one place. "
        "It cancels above and below the bar at once."
    ),
    remedy=_("Put a number in for the letter, and compare before and after the cancelling."),
)
def cancel_on_one_side(quotient: Quotient) -> Iterator[Expr]:
    above, below = monomial(quotient.numerator), monomial(quotient.denominator)
    if not (above and below and above.is_polynomial and below.is_polynomial):
        return
    if shared := tuple(symbol for symbol in above.symbols if symbol in below.symbols):
        yield over(above.written(), below.divided(Monomial(1, shared)).written())
        yield over(above.divided(Monomial(1, shared)).written(), below.written())


@LOST_LETTER.mistake(
    "letter-dropped",
    on=(Sum, Product, Quotient),
    rank=Rank.GENERAL,
    skill="like-terms",
    examples="4x+3-3 → 4; 6y/6 → 1; 3x+2x → 5; 3a*5 → 15; 3x+4 → 7; 2x(x+3) → 2x^2+6",
    name=_("Works with the numbers and drops the letter"),
    hint=_("Follow each letter through your working."),
    advice=_(
        "A letter seems to have been dropped on the way. "
        "It stands for a number, and stays unless it cancels."
    ),
    remedy=_("Have them put a number in for the letter, in both the exercise and their answer."),
)
def drop_the_letter(expr: Sum | Product | Quotient) -> Iterator[Expr]:
    if isinstance(expr, Quotient):
        if (bare := _number_of(expr.numerator)) and not letters_in(expr.denominator):
            yield replace(expr, numerator=bare)
    elif isinstance(expr, Product):
        for pair in factor_pairs(expr) if expr.dots else ():
            first, second = _number_of(pair.first), _number_of(pair.second)
            if first and first != ONE:
                yield pair.becoming(dotted(first, pair.second))
            if second and second != ONE:
                yield pair.becoming(dotted(pair.first, second))
            if first and second:
                yield pair.becoming(dotted(first, second))
    elif like_pairs(expr):
        terms = terms_in(expr)
        kinds = [found.kind if (found := monomial(term)) else None for term in terms]
        for kind in dict.fromkeys(filter(None, kinds)):
            marked = zip(terms, kinds, strict=True)
            yield sum_of((its == kind and _number_of(term)) or term for term, its in marked)


@drop_the_letter.also(Sum, rank=Rank.GENERAL, when=lambda question, expr: expr is question)
def add_only_the_numbers(expr: Sum) -> Iterator[Expr]:
    if (terms := monomials(expr)) and letters_in(expr) and not like_pairs(expr):
        yield sum_of(number(term.coefficient) for term in terms)


@drop_the_letter.also(Product, rank=Rank.GENERAL)
def multiply_the_last_term_by_the_number(product: Product) -> Iterator[Expr]:
    *factors, bracket = product.factors
    if isinstance(bracket, Sum) and (bare := _number_of(outside := dotted(*factors))):
        *earlier, last = terms_in(bracket)
        yield sum_of([*(times(outside, term) for term in earlier), times(bare, last)])


def _number_of(term: Expr) -> Expr | None:
    """The number in front of a term with letters."""
    found = monomial(term)
    return number(found.coefficient) if found and found.symbols and found.is_polynomial else None
