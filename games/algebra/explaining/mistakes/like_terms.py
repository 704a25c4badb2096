"""Mistakes in collecting terms."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import chain

from games.algebra.explaining.mistakes.declaring import (
    LIKE_TERMS,
    Rank,
)
from games.algebra.explaining.mistakes.operands import (
    like_pairs,
    pairs_and_all,
)
from games.algebra.explaining.plain.factors import (
    dotted,
    product_of,
)
from games.algebra.explaining.plain.monomial import (
    Monomial,
    monomial,
    monomials,
    with_powers,
)
from games.algebra.explaining.plain.numbers import (
    size_of,
)
from games.algebra.explaining.plain.terms import (
    merged,
    sum_of,
    terms_in,
)
from games.algebra.tree import (
    Expr,
    Power,
    Sum,
    letters_in,
)
from games.messages import gettext_noop as _


@LIKE_TERMS.mistake(
    "sum-as-power",
    on=Sum,
    rank=Rank.TYPICAL,
    skill="like-terms",
    examples="x+x → x^2; 2x+3x → 5x^2",
    name=_("Writes a sum as a power"),
    hint=_("Are the terms added or multiplied?"),
    advice=_("The exponent seems to have grown. When you add like terms, only the number changes."),
    remedy=_("Put x = 5 into x + x and x · x, and draw one as a length and the other as an area."),
)
def add_exponents_of_like_terms(expr: Sum) -> Iterator[Expr]:
    terms = terms_in(expr)
    found = _monomials_by_place(terms)
    groups: dict[Hashable, list[int]] = defaultdict(list)
    for at, term in found.items():
        if term.symbols and term.is_polynomial and term.coefficient > 0:
            groups[term.kind].append(at)

    def are_bare(places: Sequence[int]) -> bool:
        return all(found[at].coefficient == 1 for at in places)

    def as_power(places: Sequence[int], counted: bool = False) -> Expr:
        powers = {base: count * len(places) for base, count in found[places[0]].powers.items()}
        total = sum(found[at].coefficient for at in places)
        return with_powers(total if counted or not are_bare(places) else 1, powers).written()

    alike = [group for group in groups.values() if len(group) > 1]
    if len(alike) > 1:
        others = [t for at, t in enumerate(terms) if not any(at in group for group in alike)]
        yield sum_of([*map(as_power, alike), *others])
    for places in chain.from_iterable(map(pairs_and_all, alike)):
        yield merged(terms, places, as_power(places))
        if are_bare(places):
            yield merged(terms, places, as_power(places, counted=True))


@LIKE_TERMS.mistake(
    "unlike-terms",
    on=Sum,
    rank=Rank.TYPICAL,
    skill="like-terms",
    examples="2x+3+x → 6x; 2x+3 → 5x; 2x+3y → 5xy; 5x-5 → x",
    name=_("Adds unlike terms"),
    hint=_("Which terms are of the same kind?"),
    advice=_("It looks as if different kinds of terms were joined. Only like terms can be added."),
    remedy=_("Put x = 10 into 2x + 3 and 5x. Say outright that an answer may have a plus in it."),
)
def join_collected_terms(expr: Sum) -> Iterator[Expr]:
    """In a pupil's own steps, the like terms are collected first."""
    terms = monomials(expr)
    if len({term.kind for term in terms}) == len(expr.terms):
        yield from join_unlike_terms(expr)


@join_collected_terms.also(Sum, rank=Rank.TYPICAL, as_written=True)
def join_unlike_terms(expr: Sum) -> Iterator[Expr]:
    terms = terms_in(expr)
    found = _monomials_by_place(terms)
    for places in pairs_and_all(list(found)):
        group = [found[at] for at in places]
        if len({term.kind for term in group}) == 1:
            continue
        total = sum(term.coefficient for term in group)
        symbols = list(dict.fromkeys(symbol for term in group for symbol in term.symbols))
        yield merged(terms, places, Monomial(total, tuple(symbols)).written())
        if len(symbols) > 1 and all(term.coefficient == 1 for term in group):
            yield merged(terms, places, dotted(*symbols))
        # 2x²+3x may also become 5x².
        powers = [symbol for symbol in symbols if isinstance(symbol, Power)]
        if len(symbols) == 2 and len(letters_in(*symbols)) == 1 and powers:
            yield merged(terms, places, Monomial(total, (powers[0],)).written())


@join_collected_terms.also(Sum)
def take_the_number_off(expr: Sum) -> Iterator[Expr]:
    match monomials(expr):
        case [first, Monomial(taken, ())] if first.symbols and first.coefficient == -taken > 1:
            yield product_of(first.symbols)


@LIKE_TERMS.mistake(
    "lone-letter-as-nothing",
    on=Sum,
    skill="like-terms",
    examples="x+3x → 3x; 5a-a+2 → 5a+2",
    name=_("Counts a letter without a number as nothing"),
    hint=_("One term has no number before its letter. Which number is hidden there?"),
    advice=_("A letter on its own seems not to have been counted. It means one of that letter."),
    remedy=_("Have them write the hidden 1, as in 1x + 3x, until they no longer need to."),
)
def skip_the_lone_letter(expr: Sum) -> Iterator[Expr]:
    for pair in like_pairs(expr):
        for lone, other in ((pair.first, pair.second), (pair.second, pair.first)):
            if lone.symbols and size_of(lone.amount) == 1 and size_of(other.amount) != 1:
                yield pair.becoming(other.signed)


def _monomials_by_place(terms: list[Expr]) -> dict[int, Monomial]:
    return {at: found for at, term in enumerate(terms) if (found := monomial(term))}
