"""Removing brackets and multiplying them out."""

from games.algebra.explaining.plain.factors import (
    above_and_below,
    dotted,
    factors_in,
    identity,
    product_of,
    raised,
)
from games.algebra.explaining.plain.monomial import monomial, times
from games.algebra.explaining.plain.numbers import TWO, natural
from games.algebra.explaining.plain.terms import (
    is_negative,
    joined,
    negated,
    sum_of,
    terms_in,
    unsigned,
)
from games.algebra.explaining.rules.setting import Setting
from games.algebra.tree import Expr, Number, Power, Product, Sign, Signed, Sum, letters_in


def minus_bracket(expr: Sum | Signed, setting: Setting) -> Expr | None:
    """a-(b+c) = a-b-c"""
    if isinstance(expr, Signed):
        return None if _stays(expr.body, setting) else _opened((expr,), "-")
    return _opened(expr.terms, "-")


def plus_bracket(expr: Sum, _setting: Setting) -> Expr | None:
    return _opened(expr.terms, "+")


def distribute(product: Product, setting: Setting) -> Expr | None:
    """a(b+c) = ab+ac"""
    factors = factors_in(product)
    brackets = [factor for factor in factors if isinstance(factor, Sum)]
    if len(brackets) != 1 or _stays(brackets[0], setting):
        return None
    first, *rest = (factor for factor in factors if not isinstance(factor, Sum))
    outside = negated(product_of([unsigned(first), *rest]), is_negative(first))
    above, below = above_and_below(unsigned(outside))
    if not (monomial(above) and isinstance(below, Number)):
        return None
    return sum_of(times(outside, term) for term in terms_in(brackets[0]))


def conjugate_rule(product: Product, setting: Setting) -> Expr | None:
    """(a+b)(a-b) = a²-b²"""
    factors = factors_in(product)
    for first, second in _bracket_pairs(factors, setting):
        left, right = terms_in(factors[first]), terms_in(factors[second])
        there = set(map(identity, right))
        same = [term for term in left if identity(term) in there]
        opposite = [term for term in left if identity(negated(term)) in there]
        if len(left) == len(right) == 2 and len(same) == len(opposite) == 1:
            a, b = (Power(unsigned(term), TWO) for term in same + opposite)
            return _in_place(factors, first, second, sum_of([a, negated(b)]))
    return None


def multiply_brackets(product: Product, setting: Setting) -> Expr | None:
    """(a+b)(c+d) = ac+ad+bc+bd"""
    factors = factors_in(product)
    for first, second in _bracket_pairs(factors, setting):
        left, right = terms_in(factors[first]), terms_in(factors[second])
        setting.budget.spend(20 * len(left) * len(right))
        return _in_place(factors, first, second, sum_of(times(a, b) for a in left for b in right))
    return None


def square_rule(power: Power, setting: Setting) -> Expr | None:
    """(a±b)² = a²±2ab+b²"""
    terms = terms_in(power.base)
    if power.exponent != TWO or len(terms) != 2 or _stays(power.base, setting):
        return None
    a, b = map(unsigned, terms)
    double = negated(dotted(TWO, a, b), is_negative(terms[0]) != is_negative(terms[1]))
    return sum_of([Power(a, TWO), double, Power(b, TWO)])


def work_out_square(expr: Sum, setting: Setting) -> Expr | None:
    """(2x)²+2·2x·3+3² = 4x²+12x+9, as the second half of the square rule."""
    terms, changed = list(expr.terms), False
    for at in range(len(terms) - 2):
        match terms[at].body, terms[at + 1].body, terms[at + 2].body:
            case Power(a, Number(2)), Product() as double, Power(b, Number(2)):
                if double != dotted(TWO, a, b) or not all(map(_is_polynomial_term, (a, b))):
                    continue
                bodies = times(a, a), times(times(TWO, a), b), times(b, b)
                for place, body in enumerate(bodies, at):
                    terms[place], changed = Signed(terms[place].sign, body), True
    if not changed:
        return None
    # A square that is subtracted still has its bracket, and is worked out in the same step.
    for at, term in enumerate(terms):
        if isinstance(term.body, Sum) and (inner := work_out_square(term.body, setting)):
            terms[at] = Signed(term.sign, inner)
    return joined(terms)


def power_of_bracket(power: Power, setting: Setting) -> Expr | None:
    """(a+b)³ = (a+b)(a+b)²"""
    count = natural(power.exponent)
    if count < 2 or not isinstance(power.base, Sum) or _stays(power.base, setting):
        return None
    part = 2 if count > 3 else 1
    return Product((raised(power.base, Number(part)), raised(power.base, Number(count - part))))


def _is_polynomial_term(expr: Expr) -> bool:
    term = monomial(expr)
    return term is not None and term.is_polynomial


def _stays(bracket: Expr, setting: Setting) -> bool:
    return setting.keep_brackets and bool(letters_in(bracket))


def _opened(terms: tuple[Signed, ...], sign: Sign) -> Expr | None:
    opened: list[Signed] = []
    for term in terms:
        if term.sign == sign and isinstance(term.body, Sum):
            opened += (Signed("+" if t.sign == sign else "-", t.body) for t in term.body.terms)
        else:
            opened.append(term)
    return joined(opened) if len(opened) > len(terms) else None


def _bracket_pairs(factors: list[Expr], setting: Setting) -> list[tuple[int, int]]:
    places = [at for at, f in enumerate(factors) if isinstance(f, Sum) and not _stays(f, setting)]
    return [(first, second) for first in places for second in places if first < second]


def _in_place(factors: list[Expr], first: int, second: int, result: Expr) -> Expr:
    kept = [result if at == first else f for at, f in enumerate(factors) if at != second]
    return Product(tuple(kept)) if len(kept) > 1 else result
