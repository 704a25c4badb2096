"""Mistakes in multiplying out and removing brackets."""

from collections.abc import Iterator
from itertools import pairwise

from games.algebra.explaining.mistakes.declaring import BRACKETS, Rank
from games.algebra.explaining.mistakes.operands import two_brackets
from games.algebra.explaining.plain.factors import dotted, factors_in, product_of, sign_and_factors
from games.algebra.explaining.plain.monomial import Monomial, monomial, monomials, times
from games.algebra.explaining.plain.numbers import TWO, natural, signed_number
from games.algebra.explaining.plain.terms import (
    is_negative,
    merged,
    negated,
    sum_of,
    terms_in,
    unsigned,
)
from games.algebra.tree import Expr, Number, Power, Product, Quotient, Signed, Sum
from games.messages import gettext_noop as _


@BRACKETS.mistake(
    "minus-bracket",
    on=(Signed, Product),
    rank=Rank.TYPICAL,
    skill="minus-bracket",
    examples="5-(x+2) → 7-x; -2(x-3) → -2x-6; 5-(-2) → 3; -(x-3) → x+3",
    name=_("Misses a sign after a minus before a bracket"),
    hint=_("There is a minus before a bracket. What does it do to what is inside?"),
    advice=_("A sign may have slipped. A minus before a bracket changes every sign inside it."),
    remedy=_("Compare 10 − (3 + 2) with 10 − 3 + 2, as change from buying two things."),
)
def keep_later_signs(term: Signed | Product) -> Iterator[Expr]:
    yield from _with_later_signs(term)


@keep_later_signs.also(Signed, rank=Rank.GENERAL)
def keep_the_first_sign(term: Signed) -> Iterator[Expr]:
    if isinstance(term.body, Sum):
        first, *rest = terms_in(term.body)
        yield sum_of([first, *map(negated, rest)])


def _with_later_signs(term: Signed | Product) -> Iterator[Expr]:
    if isinstance(term, Signed) and is_negative(term.body):
        yield term.body
        return
    if isinstance(term, Signed) and isinstance(term.body, Quotient):
        numerators = _with_later_signs(Signed("-", term.body.numerator))
        yield from (Quotient(numerator, term.body.denominator) for numerator in numerators)
        return
    negative, factors = sign_and_factors(term)
    brackets = [factor for factor in factors if isinstance(factor, Sum)]
    if not negative or len(brackets) != 1:
        return
    outside = product_of(factor for factor in factors if factor is not brackets[0])
    first, *rest = (times(outside, inner) for inner in terms_in(brackets[0]))
    yield sum_of([negated(first), *rest])
    for missed in range(len(rest) if len(rest) > 1 else 0):
        later = (negated(inner, at != missed) for at, inner in enumerate(rest))
        yield sum_of([negated(first), *later])


@BRACKETS.mistake(
    "distribute-first-only",
    on=(Signed, Product),
    rank=Rank.TYPICAL,
    skill="distributing",
    examples="3(x+2) → 3x+2; 1-2(x+4) → 5-2x",
    name=_("Multiplies only one term in the bracket"),
    hint=_("Which terms in the bracket are to be multiplied?"),
    advice=_("It looks as if only one term in the bracket was multiplied. Multiply every term."),
    remedy=_("Draw 3(x + 2) as a rectangle in two parts, and have them write the area of each."),
)
def multiply_nearest_term_only(term: Product | Signed) -> Iterator[Expr]:
    if found := _one_bracket(term):
        outside, (first, *middle, last) = found
        yield sum_of([times(outside, first), *middle, last])
        if isinstance(factors_in(unsigned(term))[0], Sum):
            yield sum_of([first, *middle, times(last, outside)])


@BRACKETS.mistake(
    "distribute-last-only",
    on=(Signed, Product),
    skill="distributing",
    examples="4(x+3) → x+12; 2x+5(x-1) → 3x-5",
    name=_("Multiplies only the last term in the bracket"),
    hint=_("Which terms in the bracket are to be multiplied?"),
    advice=_(
        "It looks as if the first term in the bracket was not multiplied. Multiply every term."
    ),
    remedy=_("Write 3(x + 2) as (x + 2) + (x + 2) + (x + 2), and count the letters together."),
)
def multiply_last_term_only(term: Product | Signed) -> Iterator[Expr]:
    if (found := _one_bracket(term)) and not isinstance(factors_in(unsigned(term))[0], Sum):
        outside, (*earlier, last) = found
        yield sum_of([*earlier, times(outside, last)])


@BRACKETS.mistake(
    "add-into-bracket",
    on=Product,
    skill="distributing",
    examples="4(x+3) → 4x+7; 4(x+3) → x+7; 3(2x+5) → 5x+8; (x+1)(x+6) → x^2+7x+7",
    name=_("Adds instead of multiplying into a bracket"),
    hint=_("Which operation joins the bracket to what stands next to it?"),
    advice=_(
        "It looks as if two numbers were added. "
        "What stands next to a bracket multiplies each term in it."
    ),
    remedy=_(
        "Have them write out each product, as in 4 · x + 4 · 3, before they work any of it out."
    ),
)
def add_into_bracket(product: Product) -> Iterator[Expr]:
    for left, right, others in two_brackets(product):
        *earlier, _last = (times(a, b) for a in left for b in right)
        if signed_number(left[-1]) and signed_number(right[-1]):
            yield dotted(*others, sum_of([*earlier, left[-1], right[-1]]))
    if (found := _one_bracket(product)) and (amount := signed_number(found[0])):
        outside, (*earlier, last) = found
        if signed_number(last):
            yield sum_of([*(times(outside, term) for term in earlier), outside, last])
            yield sum_of([outside, *earlier, last])
        if terms := monomials(sum_of([*earlier, last])):
            yield sum_of(Monomial(t.coefficient + amount, t.symbols).written() for t in terms)


@BRACKETS.mistake(
    "distribute-too-far",
    on=Sum,
    as_written=True,
    skill="distributing",
    examples="2(x+3)+4 → 2x+14; 9-(x+2)+5 → 2-x",
    name=_("Goes on past the end of the bracket"),
    hint=_("Where does the bracket end?"),
    advice=_(
        "A term after the bracket seems to have been changed too. "
        "What stands before a bracket acts only on what is inside."
    ),
    remedy=_("Have them ring the bracket with what stands before it, and copy the rest unchanged."),
)
def multiply_past_the_bracket(expr: Sum) -> Iterator[Expr]:
    terms = terms_in(expr)
    for at, (term, after) in enumerate(pairwise(terms)):
        *outside, bracket = factors_in(unsigned(term))
        if isinstance(bracket, Sum) and (outside or is_negative(term)) and monomial(after):
            longer = dotted(*outside, sum_of([*terms_in(bracket), after]))
            yield merged(terms, [at, at + 1], negated(longer, is_negative(term)))


@BRACKETS.mistake(
    "distribute-over-product",
    on=Product,
    as_written=True,
    skill="multiplying-terms",
    examples="2(3x) → 12x; 5(2*4) → 200",
    name=_("Multiplies every factor in a bracket"),
    hint=_("Is there a sum or a product in the bracket?"),
    advice=_(
        "It looks as if each factor in the bracket was multiplied. "
        "That is right for the terms of a sum. A product is multiplied only once."
    ),
    remedy=_("Compare 2(3 + 4) with 2(3 · 4), by working out the bracket first."),
)
def multiply_each_factor(product: Product) -> Iterator[Expr]:
    match product:
        case Product((Number() as outside, Product(inside)), dots=False):
            yield dotted(*(dotted(outside, factor) for factor in inside))


@BRACKETS.mistake(
    "bracket-as-product",
    on=Sum,
    as_written=True,
    skill="like-terms",
    examples="3+(x+2) → 3x+6; 5-(x+2) → -5x-10; (x+2)+(x+3) → x^2+5x+6",
    name=_("Multiplies a bracket that is added or subtracted"),
    hint=_("Which operation joins the bracket to what stands next to it?"),
    advice=_(
        "It looks as if the bracket was multiplied. "
        "With a plus or a minus between them, you add or subtract."
    ),
    remedy=_("Set 3 + (x + 2) beside 3(x + 2), and have them say each in words."),
)
def multiply_an_added_bracket(expr: Sum) -> Iterator[Expr]:
    terms = terms_in(expr)
    for at, pair in enumerate(pairwise(terms)):
        if any(isinstance(unsigned(term), Sum) for term in pair):
            yield merged(terms, [at, at + 1], dotted(*pair))
    # A bracket that opens the line is not kept in the tree.
    if len(terms) == 3 and isinstance(unsigned(terms[-1]), Sum):
        yield dotted(sum_of(terms[:-1]), unsigned(terms[-1]))


@BRACKETS.mistake(
    "power-of-sum",
    on=Power,
    rank=Rank.TYPICAL,
    skill="square-rules",
    examples="(x+3)^2 → x^2+9; (x-5)^2 → x^2-25",
    name=_("Squares a sum term by term"),
    hint=_("Write the power as brackets that are multiplied."),
    advice=_(
        "It looks as if each term was raised on its own. Write the brackets out and multiply."
    ),
    remedy=_("Draw a square with the side x + 3, and ask which parts x² + 9 leaves out."),
)
def raise_each_term(power: Power) -> Iterator[Expr]:
    if isinstance(power.base, Sum) and natural(power.exponent) > 1:
        terms = terms_in(power.base)
        yield sum_of(negated(Power(unsigned(t), power.exponent), is_negative(t)) for t in terms)
        if any(map(is_negative, terms)):
            yield sum_of(Power(term, power.exponent) for term in terms)


@BRACKETS.mistake(
    "no-cross-terms",
    on=Product,
    rank=Rank.TYPICAL,
    skill="two-brackets",
    examples="(x+2)(x+3) → x^2+6",
    name=_("Leaves out the cross terms"),
    hint=_("How many products do the two brackets give?"),
    advice=_(
        "Two products seem to be missing. Multiply each term by each term in the other bracket."
    ),
    remedy=_("Use a grid with one bracket along each side, so that every product has its own box."),
)
def leave_out_cross_terms(product: Product) -> Iterator[Expr]:
    for left, right, others in two_brackets(product):
        if len(left) == len(right):
            yield dotted(*others, sum_of(map(dotted, left, right)))


@BRACKETS.mistake(
    "one-cross-term",
    on=(Product, Power),
    skill="two-brackets",
    examples="(x+3)^2 → x^2+3x+9; (x+2)(x+5) → x^2+5x+10",
    name=_("Leaves out one of the cross terms"),
    hint=_("How many products do the two brackets give?"),
    advice=_("One product seems to be missing. Two terms times two terms give four products."),
    remedy=_("Use a grid with one bracket along each side, so that every product has its own box."),
)
def leave_out_one_cross_term(expr: Product | Power) -> Iterator[Expr]:
    if isinstance(expr, Power):
        if expr.exponent != TWO:
            return
        expr = Product((expr.base, expr.base))
    for left, right, others in two_brackets(expr):
        if len(left) == len(right) == 2:
            first, outer, inner, last = (times(a, b) for a in left for b in right)
            yield from (dotted(*others, sum_of([first, kept, last])) for kept in (outer, inner))


def _one_bracket(term: Product | Signed) -> tuple[Expr, list[Expr]] | None:
    """What the bracket is multiplied by, and its terms."""
    factors = factors_in(unsigned(term))
    brackets = [factor for factor in factors if isinstance(factor, Sum)]
    if len(brackets) != 1 or len(factors) == 1:
        return None
    outside = dotted(*(factor for factor in factors if factor is not brackets[0]))
    return negated(outside, is_negative(term)), terms_in(brackets[0])
