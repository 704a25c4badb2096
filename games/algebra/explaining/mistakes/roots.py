"""Mistakes with square roots."""

from collections.abc import Iterator
from math import isqrt

from games.algebra.explaining.mistakes.declaring import POWERS, Rank
from games.algebra.explaining.mistakes.operands import pairs_and_all
from games.algebra.explaining.plain.factors import base_of, dotted, exponent_of, factors_in, raised
from games.algebra.explaining.plain.numbers import TWO, natural
from games.algebra.explaining.plain.terms import (
    is_negative,
    merged,
    negated,
    sum_of,
    terms_in,
    unsigned,
)
from games.algebra.tree import Expr, Number, Power, Product, Quotient, Root, Sum, letters_in
from games.messages import gettext_noop as _

_HINT = _("Check your root: what should it give when it is multiplied by itself?")


@POWERS.mistake(
    "root-of-sum",
    on=Root,
    rank=Rank.TYPICAL,
    skill="roots",
    examples="sqrt(9+16) → 7; sqrt(9)+sqrt(16) → 5",
    name=_("Takes the root term by term"),
    hint=_("Look at what stands under each root sign. What comes first?"),
    advice=_(
        "A root can't be split or joined at a plus or a minus. "
        "Work out what is under each root first."
    ),
    remedy=_("Compare √(9 + 16) with √9 + √16, as the sides of a right-angled triangle."),
)
def root_of_each_term(root: Root) -> Iterator[Expr]:
    if isinstance(root.body, Sum):
        yield sum_of(negated(_root_of(unsigned(t)), is_negative(t)) for t in terms_in(root.body))


@root_of_each_term.also(Sum, rank=Rank.TYPICAL)
def join_roots(expr: Sum) -> Iterator[Expr]:
    terms = terms_in(expr)
    under = {
        at: negated(term.body.body, term.sign == "-")
        for at, term in enumerate(expr.terms)
        if isinstance(term.body, Root)
    }
    for places in pairs_and_all(list(under)):
        yield merged(terms, places, Root(sum_of(under[at] for at in places)))


@POWERS.mistake(
    "root-as-half",
    on=Root,
    skill="roots",
    examples="sqrt(36) → 18; sqrt(9+16) → 12.5",
    name=_("Halves instead of taking the root"),
    hint=_HINT,
    advice=_(
        "It looks as if the number was halved. "
        "The square root is the number that gives it when multiplied by itself."
    ),
    remedy=_("Ask for the side of a square with the area 36, and have them check by squaring."),
)
def halve(root: Root) -> Iterator[Expr]:
    # Nobody halves the 3 of √3, which is an answer as it stands.
    whole = natural(root.body)
    if not letters_in(root) and (whole % 2 == 0 or isqrt(whole) ** 2 == whole):
        yield Quotient(root.body, TWO)


@POWERS.mistake(
    "root-as-double",
    on=Root,
    skill="roots",
    examples="sqrt(36) → 72; sqrt(9) → 81",
    name=_("Doubles or squares instead of taking the root"),
    hint=_HINT,
    advice=_(
        "It looks as if the number was doubled or squared. "
        "A square root goes the other way: it undoes a square."
    ),
    remedy=_("Ask for the side of a square with the area 36, and have them check by squaring."),
)
def double_or_square(root: Root) -> Iterator[Expr]:
    if not letters_in(root):
        yield dotted(root.body, TWO)
        yield Power(root.body, TWO)


@POWERS.mistake(
    "root-not-taken",
    on=Root,
    skill="roots",
    examples="sqrt(49) → 49; sqrt(12) → 4sqrt(3); sqrt(9x^4) → 9x^2; sqrt(9/16) → 3/16",
    name=_("Drops the root sign without taking the root"),
    hint=_HINT,
    advice=_(
        "A number seems to have left the root sign unchanged. "
        "Take the root of everything that you move out."
    ),
    remedy=_("Have them give each factor its own root sign, as in √4 · √3, before they simplify."),
)
def move_out_unchanged(root: Root) -> Iterator[Expr]:
    match root.body:
        case Quotient(above, below):
            yield Quotient(Root(above), below)
            yield Quotient(above, Root(below))
        case Product((first, *rest)):
            yield dotted(first, _root_of(dotted(*rest)))
            yield dotted(_root_of(first), *rest)
    yield root.body


def _root_of(term: Expr) -> Expr:
    """The pupil takes √(x²) for x."""
    factors = factors_in(term)
    return dotted(*(_halved(factor) or Root(factor) for factor in factors))


def _halved(factor: Expr) -> Expr | None:
    half, odd = divmod(natural(exponent_of(factor)), 2)
    return raised(base_of(factor), Number(half)) if half and not odd else None
