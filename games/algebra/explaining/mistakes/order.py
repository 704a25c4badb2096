"""Mistakes in the order of operations."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from games.algebra.explaining.mistakes.declaring import ORDER, Rank
from games.algebra.explaining.plain.factors import dotted
from games.algebra.explaining.plain.monomial import monomial
from games.algebra.explaining.plain.numbers import natural, rational_value
from games.algebra.explaining.plain.terms import (
    is_negative,
    merged,
    negated,
    sum_of,
    terms_in,
    unsigned,
)
from games.algebra.limits import MAX_DEPTH
from games.algebra.tree import Expr, Number, Power, Product, Quotient, Sum, letters_in
from games.messages import gettext_noop as _


@ORDER.mistake(
    "left-to-right",
    on=Sum,
    rank=Rank.TYPICAL,
    as_written=True,
    skill="arithmetic",
    examples="2+3*4 → 20; 2*3^2 → 36",
    name=_("Works from left to right"),
    hint=_("Which operation comes first here?"),
    advice=_(
        "You may have worked from left to right. "
        "Do powers first, then multiply and divide, then add and subtract."
    ),
    remedy=_(
        "Have them underline each product and power, and work those out on a line of their own."
    ),
)
def add_before_multiplying(expr: Sum) -> Iterator[Expr]:
    terms = terms_in(expr)
    # Each term adds a level of brackets.
    if len(terms) > MAX_DEPTH:
        return
    so_far = terms[0]
    for term in terms[1:]:
        so_far = _continued(so_far, term) or sum_of([so_far, term])
    yield so_far
    for at in range(1, len(terms)):
        for start in dict.fromkeys([0, at - 1]):
            if result := _continued(sum_of(terms[start:at]), terms[at]):
                yield sum_of([*terms[:start], result, *terms[at + 1 :]])


@add_before_multiplying.also(Product, rank=Rank.TYPICAL, as_written=True)
def multiply_before_raising(product: Product) -> Iterator[Expr]:
    match product.factors:
        case (*before, Power(Number() as base, exponent)) if not letters_in(product):
            yield Power(dotted(*before, base), exponent)


@ORDER.mistake(
    "addition-first",
    on=Sum,
    as_written=True,
    skill="arithmetic",
    examples="2*6+1 → 14; 20:2+3 → 4; 5*4-1 → 15; 2*3+4*5 → 70",
    name=_("Adds or subtracts before multiplying or dividing"),
    hint=_("Which operation comes first here?"),
    advice=_(
        "It looks as if you added or subtracted first. Without brackets, multiply and divide first."
    ),
    remedy=_("Compare 2 · 6 + 1 with 2 · (6 + 1), and have them tell a story that fits each."),
)
def add_what_follows_first(expr: Sum) -> Iterator[Expr]:
    terms = terms_in(expr)
    for at, (term, after) in enumerate(pairwise(terms)):
        match unsigned(term):
            case Product((*before, last), dots=True) if joined := _joined(last, after):
                result = dotted(*before, joined)
                if isinstance(joined, Quotient):
                    result = replace(joined, numerator=dotted(*before, joined.numerator))
            case Quotient(above, below, colon) as quotient if colon or _is_whole(quotient):
                if not isinstance(joined := _joined(below, after), Sum):
                    continue
                result = Quotient(above, joined, colon)
            case _:
                continue
        yield merged(terms, [at, at + 1], negated(result, is_negative(term)))


@ORDER.mistake(
    "right-to-left",
    on=Sum,
    as_written=True,
    skill="arithmetic",
    examples="10-3+2 → 5; 10-3-2 → 9; 24:4*2 → 3; 24:4:2 → 12",
    name=_("Does the later of two equal operations first"),
    hint=_("Which operation comes first here?"),
    advice=_(
        "It looks as if you began on the right. "
        "Plus and minus are done from left to right, and so are times and divide."
    ),
    remedy=_(
        "Stress that plus does not rank above minus, nor times above divide. "
        "Act 10 − 3 + 2 out with money."
    ),
)
def work_the_end_first(expr: Sum) -> Iterator[Expr]:
    terms = terms_in(expr)
    for at in range(1, len(terms) - 1):
        if is_negative(terms[at]) and not letters_in(*terms[at - 1 : at + 2]):
            later = sum_of([unsigned(terms[at]), terms[at + 1]])
            yield merged(terms, [at, at + 1], negated(later))


@work_the_end_first.also((Product, Quotient), as_written=True)
def divide_last(expr: Product | Quotient) -> Iterator[Expr]:
    match expr:
        case Product((Quotient(above, below, colon) as first, second, *rest)):
            if colon or _is_whole(first):
                yield dotted(Quotient(above, dotted(below, second), colon), *rest)
        case Quotient(Quotient(above, below, colon) as first, second):
            if colon or _is_whole(first):
                yield Quotient(above, Quotient(below, second, colon), colon)


@ORDER.mistake(
    "brackets-ignored",
    on=(Power, Quotient),
    as_written=True,
    skill="arithmetic",
    examples="(2+3)^2 → 11; 12:(2+4) → 10; (x+5)/3 → x+5/3",
    name=_("Works as if the brackets were not there"),
    hint=_("What belongs together here? Start with that."),
    advice=_(
        "It looks as if only one term was raised or used in the division. "
        "Brackets and fraction bars hold the whole sum together."
    ),
    remedy=_("Work the same numbers with and without brackets, and compare the answers."),
)
def ignore_the_brackets(expr: Power | Quotient) -> Iterator[Expr]:
    match expr:
        case Power(Sum() as base, exponent):
            *earlier, last = terms_in(base)
            yield sum_of([*earlier, negated(Power(unsigned(last), exponent), is_negative(last))])
        case Quotient(above, below, colon) if Sum in (type(above), type(below)):
            (*earlier, last), (first, *later) = terms_in(above), terms_in(below)
            divided = negated(Quotient(unsigned(last), first, colon), is_negative(last))
            # Under a bar, a division of one term that comes out even is `cancel-one-term`.
            if colon or later or not _goes_into(first, last):
                yield sum_of([*earlier, divided, *later])


def _goes_into(divisor: Expr, term: Expr) -> bool:
    found = monomial(term)
    return bool(found and natural(divisor) > 1 and found.coefficient % natural(divisor) == 0)


def _joined(last: Expr, after: Expr) -> Expr | None:
    """The last number of one term, added to the first of the next."""
    if letters_in(last, after):
        return None
    return _continued(last, after) or sum_of([last, after])


def _continued(so_far: Expr, term: Expr) -> Expr | None:
    """What the term makes of the sum so far, if its first number is added to that at once."""

    def opened(part: Expr) -> Expr:
        match part:
            case Product((first, *rest)) if not monomial(part):
                return dotted(opened(first), *rest)
            case Quotient(above, below, colon) if colon or _is_whole(part):
                return Quotient(opened(above), below, colon)
            case Power(Number() as base, exponent):
                return Power(opened(base), exponent)
        return sum_of([so_far, negated(part, is_negative(term))])

    result = opened(unsigned(term))
    if isinstance(result, Sum) or (letters_in(so_far) and letters_in(term)):
        return None
    return result


def _is_whole(quotient: Quotient) -> bool:
    """`6/2` is read as a division, but `1/3` is read as a number."""
    value = rational_value(quotient)
    return not letters_in(quotient) and (value is None or value.denominator == 1)
