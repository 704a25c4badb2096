"""A solution as it is given: `x=4`, `x=±7`, `x>2` or `y=2x+1`."""

from fractions import Fraction

from games import algebra
from games.algebra import Expr, explaining
from games.algebra.estimates import estimate
from games.algebra.explaining.plain.factors import over, product_of
from games.algebra.explaining.plain.numbers import ZERO, has_decimals, rational_value
from games.algebra.explaining.plain.terms import is_negative, negated, sum_of, unsigned
from games.algebra.tree import Letter, Number, Product, Quotient, letters_in
from games.kinds.equations.solutions import Shape, Solutions, beyond
from games.kinds.equations.statement import (
    ALL_NUMBERS,
    NO_SOLUTION,
    Relation,
    Statement,
    has,
    stating,
    unknown_among,
)
from games.kinds.expressions.manner import written


def uses_decimals(statement: Statement) -> bool:
    return any(map(has_decimals, statement.sides))


def as_statement(found: Solutions, in_decimals: bool) -> Statement:
    if found.shape is Shape.NONE:
        return NO_SOLUTION
    if found.shape is Shape.ALL:
        if found.numbers:
            raise beyond()
        return ALL_NUMBERS
    numbers = [simplest_number(number, in_decimals) for number in found.numbers]
    if found.shape is Shape.LINE:
        numbers = [_slope_and_intercept(numbers[0], Letter(found.letters[1]), numbers[1])]
    numbers.sort(key=estimate, reverse=True)
    return stating(*(Relation(Letter(found.letters[0]), found.sign, n) for n in numbers))


def simplest_number(number: Expr, in_decimals: bool) -> Expr:
    if (value := rational_value(number)) is None:
        return explaining.simplest(number)
    return written(Fraction(value), "decimal" if in_decimals else None) or number


def is_solved(statement: Statement) -> bool:
    return all(map(_is_solved, statement.cases))


def number_given(statement: Statement) -> Expr | None:
    """The 0.50 of `x=0.50`, with the decimals that say how it was rounded."""
    if len(statement.cases) != 1 or not is_solved(statement):
        return None
    return next((side for side in statement.sides if not letters_in(side)), None)


def _is_solved(case: Relation) -> bool:
    unknown = unknown_among(Statement((case,)).letters)
    return any(
        alone == Letter(unknown) and not has(unknown, other) and algebra.is_simplified(other)
        for alone, other in ((case.left, case.right), (case.right, case.left))
    )


def _slope_and_intercept(slope: Expr, letter: Letter, intercept: Expr) -> Expr:
    size = unsigned(slope)
    if isinstance(size, Quotient) and isinstance(size.numerator, Number):
        term = over(product_of([size.numerator, letter]), size.denominator)
    elif isinstance(size, Number):
        term = product_of([size, letter])
    else:
        return explaining.simplest(sum_of([Product((slope, letter), dots=True), intercept]))
    term = negated(term, is_negative(slope))
    return term if intercept == ZERO else sum_of([term, intercept])
