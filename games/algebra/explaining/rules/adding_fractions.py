"""Common denominators."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from math import lcm

from games.algebra.explaining.plain.factorising import factorised
from games.algebra.explaining.plain.factors import (
    above_and_below,
    base_of,
    exponent_of,
    factors_in,
    identity,
    is_bracket,
    product_of,
    raised,
)
from games.algebra.explaining.plain.monomial import Monomial, monomial, times
from games.algebra.explaining.plain.numbers import ONE, natural
from games.algebra.explaining.plain.terms import (
    is_negative,
    joined,
    negated,
    sum_of,
    terms_in,
    unsigned,
)
from games.algebra.explaining.rules.setting import Setting
from games.algebra.tree import Expr, Number, Quotient, Signed, Sum, letters_in


def add_like_fractions(expr: Sum, _setting: Setting) -> Expr | None:
    """3x/6 + 2x/6 = 5x/6"""
    terms = terms_in(expr)
    if sum(isinstance(term.body, Quotient) for term in expr.terms) < 2:
        return None
    added: dict[int, Expr] = dict(enumerate(terms))
    for first, *rest in _like_terms(terms):
        belows = {identity(_below(terms[at])) for at in (first, *rest)}
        if len(belows) > 1 or (below := _below(terms[first])) == ONE:
            continue
        aboves = [above for at in (first, *rest) if (above := monomial(_above(terms[at])))]
        total = sum(above.coefficient for above in aboves)
        size = unsigned(Monomial(total, aboves[0].symbols).written())
        added[first] = negated(Quotient(size, below), total < 0) if total else size
        for at in rest:
            del added[at]
    return sum_of(added.values()) if len(added) < len(terms) else None


def on_one_bar(expr: Sum, _setting: Setting) -> Expr | None:
    """(x+1)/6 - (x-2)/6 = (x+1-(x-2))/6"""
    if not all(isinstance(term.body, Quotient) for term in expr.terms):
        return None
    terms = terms_in(expr)
    if len({identity(_below(term)) for term in terms}) > 1 or not _need_one_bar(terms):
        return None
    return Quotient(_numerators(expr), _below(terms[0]))


def factorise_denominators(expr: Sum, setting: Setting) -> Expr | None:
    terms = terms_in(expr)
    if len({identity(_below(term)) for term in terms if letters_in(_below(term))}) < 2:
        return None
    changed, written = False, []
    for term in expr.terms:
        above, below = above_and_below(term.body)
        factors = [
            raised(factorised(base_of(f), setting.budget).written(), exponent_of(f))
            if is_bracket(f)
            else f
            for f in factors_in(below)
        ]
        if list(map(identity, factors)) != list(map(identity, factors_in(below))):
            changed, term = True, Signed(term.sign, Quotient(above, product_of(factors)))
        written.append(term)
    return joined(written) if changed else None


def common_denominator(expr: Sum, _setting: Setting) -> Expr | None:
    """For like terms, or for all terms if a fraction has a bracket."""
    if not any(isinstance(term.body, Quotient) for term in expr.terms):
        return None
    terms = terms_in(expr)
    groups = [list(range(len(terms)))] if _need_one_bar(terms) else _like_terms(terms)
    changed = False
    for group in groups:
        if len({identity(_below(terms[at])) for at in group}) > 1:
            changed = True
            for at, term in zip(group, _extended([terms[at] for at in group]), strict=True):
                terms[at] = term
    return sum_of(terms) if changed else None


def join_inner_fractions(fraction: Quotient, _setting: Setting) -> Expr | None:
    """In (x/2+1)/3, the numerator is made one fraction so that it can be divided."""

    def as_one(factor: Expr) -> Expr:
        terms = terms_in(base_of(factor))
        if not is_bracket(factor) or all(_below(term) == ONE for term in terms):
            return factor
        terms = _extended(terms)
        return raised(Quotient(sum_of(map(_above, terms)), _below(terms[0])), exponent_of(factor))

    sides = [factors_in(fraction.numerator), factors_in(fraction.denominator)]
    above, below = ([as_one(factor) for factor in side] for side in sides)
    if [above, below] == sides:
        return None
    return Quotient(product_of(above), product_of(below), fraction.colon)


def _above(term: Expr) -> Expr:
    return negated(above_and_below(unsigned(term))[0], is_negative(term))


def _below(term: Expr) -> Expr:
    return above_and_below(unsigned(term))[1]


def _numerators(expr: Sum) -> Expr:
    return joined([Signed(term.sign, above_and_below(term.body)[0]) for term in expr.terms])


def _need_one_bar(terms: list[Expr]) -> bool:
    sides = (side for term in terms for side in above_and_below(unsigned(term)))
    return any(is_bracket(factor) for side in sides for factor in factors_in(side))


def _like_terms(terms: list[Expr]) -> list[list[int]]:
    """The places of the terms that can be added, in groups."""
    groups: dict[Hashable, list[int]] = defaultdict(list)
    for at, term in enumerate(terms):
        above, below = monomial(_above(term)), monomial(_below(term))
        if above and below:
            groups[above.kind, below.kind].append(at)
    return [group for group in groups.values() if len(group) > 1]


def _extended(terms: list[Expr]) -> list[Expr]:
    """The terms, each over their least common denominator."""
    spellings: dict[Hashable, Expr] = {}
    denominators = [_counted(_below(term), spellings) for term in terms]
    whole = lcm(*(number for number, _powers in denominators))
    highest: Counter[Expr] = Counter()
    for _number, powers in denominators:
        highest |= powers
    common = _product(whole, highest)
    extended = []
    for term, (number, powers) in zip(terms, denominators, strict=True):
        above, missing = unsigned(_above(term)), _product(whole // number, highest - powers)
        in_the_head = monomial(above) and monomial(missing)
        above = times(missing, above) if in_the_head else product_of([missing, above])
        extended.append(negated(Quotient(above, common), is_negative(term)))
    return extended


def _counted(denominator: Expr, spellings: dict[Hashable, Expr]) -> tuple[int, Counter[Expr]]:
    number, powers = 1, Counter[Expr]()
    for factor in factors_in(denominator):
        if natural(factor):
            number *= natural(factor)
        else:
            count = natural(exponent_of(factor))
            base = base_of(factor) if count else factor
            powers[spellings.setdefault(identity(base), base)] += count or 1
    return number, powers


def _product(number: int, powers: Counter[Expr]) -> Expr:
    return product_of([Number(number), *(raised(b, Number(n)) for b, n in powers.items())])
