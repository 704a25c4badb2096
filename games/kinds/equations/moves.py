"""The next thing to do with one equation or inequality, as a teacher would choose it."""

from collections.abc import Callable
from fractions import Fraction
from math import lcm
from typing import TypeAlias

from games.algebra import Expr, explaining, is_simplified
from games.algebra.brackets import with_needed_brackets
from games.algebra.explaining.plain.factors import dotted, product_of, sign_and_factors
from games.algebra.explaining.plain.numbers import ONE, TWO, ZERO, natural, rational_value
from games.algebra.explaining.plain.terms import is_negative, negated, sum_of, terms_in, unsigned
from games.algebra.explaining.plain.tidying import plain
from games.algebra.limits import Budget
from games.algebra.tree import (
    Letter,
    Number,
    Power,
    Product,
    Quotient,
    Root,
    Signed,
    Sum,
    letters_in,
    rational,
    walk,
)
from games.kinds.equations.simplest import as_statement, uses_decimals
from games.kinds.equations.solutions import (
    coefficients,
    holds,
    solutions_of,
    terms_of,
)
from games.kinds.equations.statement import Relation, has, stating

Lines: TypeAlias = list[tuple[str, list[Relation]]]
"""What follows from one case: each line's rule, and its cases."""


def parted(side: Expr, letter: str) -> tuple[list[Expr], list[Expr]]:
    """The terms with the letter, and the others."""
    terms = [term for term in terms_in(side) if term != ZERO]
    return [t for t in terms if has(letter, t)], [t for t in terms if not has(letter, t)]


def coefficient_of(term: Expr, letter: str) -> tuple[Expr, Expr]:
    """-3 and x² of -3x²."""
    negative, factors = sign_and_factors(term)
    number = product_of(factor for factor in factors if not has(letter, factor))
    return negated(number, negative), product_of(f for f in factors if has(letter, f))


def common_denominator(case: Relation) -> Expr:
    denominators = dict.fromkeys(_denominators(case))
    whole = lcm(*(natural(one) or 1 for one in denominators))
    return product_of([Number(whole), *(one for one in denominators if not natural(one))])


def _denominators(case: Relation) -> list[Expr]:
    terms = (unsigned(term) for side in case.sides for term in terms_in(side))
    return [term.denominator for term in terms if isinstance(term, Quotient)]


def next_lines(case: Relation, letter: str) -> Lines:
    if not has(letter, case.left) and has(letter, case.right):
        # The unknown is left on the right until the end, as in a textbook.
        if lines := next_lines(case.swapped(), letter):
            return [(rule, [one.swapped() for one in cases]) for rule, cases in lines]
        return [("swap-sides", [case.swapped()])]
    return next(filter(None, (move(case, letter) for move in _MOVES)), [])


def _zero_product(case: Relation, letter: str) -> Lines:
    factors = [factor for factor in sign_and_factors(case.left)[1] if has(letter, factor)]
    is_product = len(factors) > 1 and not divides_by_a_letter(case.left)
    if not is_product or case.right != ZERO or case.sign != "=":
        return []
    cases = [Relation(factor, "=", ZERO) for factor in dict.fromkeys(factors)]
    each = (as_statement(solutions_of(stating(one)), uses_decimals(stating(one))) for one in cases)
    return [("zero-product", cases), ("solve-each", [one for some in each for one in some.cases])]


def _square_root(case: Relation, letter: str) -> Lines:
    left, sign, right = case
    if not (isinstance(left, Power) and left.exponent == TWO and has(letter, left)):
        return []
    if sign != "=" or letters_in(right) or not is_simplified(right):
        return []
    if right == ZERO:
        return [("root-of-zero", [Relation(left.base, "=", ZERO)])]
    if holds(Relation(right, "<", ZERO), {}):
        return [("no-negative-square", [])]

    def both(root: Expr) -> list[Relation]:
        return [Relation(left.base, "=", one) for one in (root, Signed("-", root))]

    lines: Lines = [("both-roots", both(Root(right)))]
    root = _simplest(Root(right))
    return lines if root == Root(right) else [*lines, ("work-out-sides", both(root))]


def _clear_denominators(case: Relation, letter: str) -> Lines:
    unknown, known = parted(case.left, letter)
    unknown += parted(case.right, letter)[0]
    if not any(isinstance(unsigned(term), Quotient) for term in unknown):
        return []
    denominators, fraction = _denominators(case), unsigned(unknown[0])
    if len(unknown) == 1 and isinstance(fraction, Quotient):
        if not known:
            return _multiply(case, fraction, letter)
        if len(denominators) == 1:
            return _move_known(case, letter)
    if case.sign != "=" and not all(map(natural, denominators)):
        return []
    factor = common_denominator(case)

    def written_out(term: Expr) -> Expr:
        return dotted(factor, term)

    def cancelled(term: Expr) -> Expr:
        if isinstance(term, Quotient) and isinstance(term.numerator, Sum) and natural(factor):
            rest = Number(natural(factor) // natural(term.denominator))
            return product_of([rest, term.numerator])
        return _simplest(dotted(factor, term))

    return [
        ("common-multiple", [_each_term(case, written_out)]),
        ("cancel-denominators", [_each_term(case, cancelled)]),
    ]


def _multiply(case: Relation, fraction: Quotient, letter: str) -> Lines:
    """Where the fraction is alone on the left."""
    factor = fraction.denominator
    turns = case.sign != "=" and holds(Relation(factor, "<", ZERO), {})
    before = Relation(dotted(case.left, factor), case.sign, dotted(case.right, factor))
    left = negated(fraction.numerator, is_negative(case.left))
    after = Relation(left, case.sign, _simplest(before.right))
    is_basic = not has(letter, factor) and not isinstance(fraction.numerator, Sum)
    return [
        ("multiply-and-turn" if turns else "multiply-both", [before.turned(turns)]),
        ("work-out-sides" if is_basic else "cancel-denominators", [after.turned(turns)]),
    ]


def _remove_brackets(case: Relation, letter: str) -> Lines:
    def has_bracket(term: Expr) -> bool:
        inside = (part for part in walk(term) if isinstance(part, Sum) and letters_in(part))
        return any(inside) and not isinstance(unsigned(term), Quotient)

    def expanded(side: Expr) -> Expr:
        terms = (terms_in(_simplest(t)) if has_bracket(t) else [t] for t in terms_in(side))
        return sum_of(term for some in terms for term in some)

    after = Relation(expanded(case.left), case.sign, expanded(case.right))
    is_needed = any(has_bracket(term) for side in case.sides for term in terms_in(side))
    return [("remove-brackets", [after])] if is_needed and after != case else []


def _simplify_sides(case: Relation, letter: str) -> Lines:
    after = _worked_out(case)
    if after == case:
        return []
    has_like_terms = any(len(parted(side, letter)[0]) > 1 for side in case.sides)
    return [("collect-like-terms" if has_like_terms else "work-out-sides", [after])]


def _quadratic(case: Relation, letter: str) -> Lines:
    """One that has both x² and x."""
    if case.sign != "=" or len(letters_in(*case.sides)) != 1:
        return []
    terms = terms_of(case, Budget())
    c, b, a = (number.as_fraction() for number in coefficients(terms, letter, 2))
    if not (a and b) or c is None:
        return []
    x = Letter(letter)
    if not c and case.right != ZERO:
        gathered = _simplest(sum_of([case.left, Signed("-", case.right)]))
        return [("all-to-one-side", [Relation(gathered, "=", ZERO)])]
    if not c:
        rest = _simplest(Quotient(case.left, x))
        return [("take-out-unknown", [Relation(Product((x, rest)), "=", ZERO)])]
    half = Fraction(b, 2 * a)
    square = Power(sum_of([x, rational(half)]), TWO)
    return [("complete-square", [Relation(square, "=", rational(half * half - c / a))])]


def _move_unknown(case: Relation, letter: str) -> Lines:
    """The smaller term goes, so that what is left of the unknown is positive."""
    on_left, on_right = parted(case.left, letter)[0], parted(case.right, letter)[0]
    if not (on_left and on_right):
        return []
    sizes = [rational_value(coefficient_of(t[0], letter)[0]) or 0 for t in (on_left, on_right)]
    term = on_left[0] if sizes[0] < sizes[1] else on_right[0]
    return _take_away(case, term, "add-unknown" if is_negative(term) else "subtract-unknown")


def _move_known(case: Relation, letter: str) -> Lines:
    unknown, known = parted(case.left, letter)
    if not (unknown and known):
        return []
    term = known[0]
    return _take_away(case, term, "add-to-both" if is_negative(term) else "subtract-from-both")


def _take_away(case: Relation, term: Expr, rule: str) -> Lines:
    def result(side: Expr) -> Expr:
        terms = terms_in(side)
        if term not in terms:
            return _simplest(less(side))
        terms.remove(term)
        return sum_of(terms)

    def less(side: Expr) -> Expr:
        return sum_of([*terms_in(side), negated(term)])

    return [
        (rule, [Relation(less(case.left), case.sign, less(case.right))]),
        ("work-out-sides", [Relation(result(case.left), case.sign, result(case.right))]),
    ]


def _divide(case: Relation, letter: str) -> Lines:
    if not has(letter, case.left) or isinstance(case.left, Sum):
        return []
    number, rest = coefficient_of(case.left, letter)
    if number == ONE:
        return []
    turns = is_negative(number) and case.sign != "="
    right = Quotient(case.right, number)
    if isinstance(case.right, Sum):
        right_after = sum_of(_simplest(Quotient(term, number)) for term in terms_in(case.right))
    else:
        right_after = _simplest(right)
    after = Relation(rest, case.sign, right_after).turned(turns)
    if unsigned(number) == ONE:
        return [("multiply-and-turn" if turns else "change-signs", [after])]
    before = Relation(Quotient(case.left, number), case.sign, right).turned(turns)
    return [("divide-and-turn" if turns else "divide-both", [before]), ("work-out-sides", [after])]


_MOVES: tuple[Callable[[Relation, str], Lines], ...] = (
    _zero_product,
    _square_root,
    _clear_denominators,
    _remove_brackets,
    _simplify_sides,
    _quadratic,
    _move_unknown,
    _move_known,
    _divide,
)


def _each_term(case: Relation, change: Callable[[Expr], Expr]) -> Relation:
    def changed(side: Expr) -> Expr:
        terms = (negated(change(unsigned(t)), is_negative(t)) for t in terms_in(side))
        return sum_of(terms)

    return Relation(changed(case.left), case.sign, changed(case.right))


def _worked_out(case: Relation) -> Relation:
    left, right = (side if is_simplified(side) else _simplest(side) for side in case.sides)
    return Relation(left, case.sign, right)


def _simplest(expr: Expr) -> Expr:
    return plain(explaining.simplest(with_needed_brackets(expr)))


def divides_by_a_letter(side: Expr) -> bool:
    return any(isinstance(part, Quotient) and letters_in(part.denominator) for part in walk(side))
