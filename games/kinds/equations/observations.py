"""How a wrong solution differs from the right one, and numbers that show that it is wrong."""

from collections.abc import Iterator
from contextlib import suppress
from math import ceil, floor, isnan
from typing import NamedTuple

from games import algebra
from games.algebra import Expr, Unreadable, explaining
from games.algebra.brackets import with_needed_brackets
from games.algebra.estimates import estimate
from games.algebra.explaining.plain.factors import dotted
from games.algebra.explaining.plain.terms import sum_of
from games.algebra.tree import rational
from games.kinds.equations.simplest import is_solved, number_given, simplest_number, uses_decimals
from games.kinds.equations.solutions import (
    Shape,
    are_among,
    holds,
    is_same_number,
    solutions_of,
)
from games.kinds.equations.statement import Statement, put_in
from games.kinds.kind import Check
from games.messages import gettext_noop as _


class Observation(NamedTuple):
    id: str
    hint: str
    advice: str


_PUT_IN = _("Put your answer into the card. Does it fit?")
_ON_THE_LINE = _("Choose a value for x. Do the card and your answer give the same y?")

OBSERVATIONS = (
    Observation(
        "solution-missing",
        _("Can there be more than one solution?"),
        _("That is a solution, but there is another."),
    ),
    Observation("extra-solution", _PUT_IN, _("Not all of those numbers are solutions.")),
    Observation(
        "boundary",
        _("Does the boundary itself fit?"),
        _("The number is right, but look at whether it is a solution itself."),
    ),
    Observation("direction", _PUT_IN, _("The number is right, but the sign points the wrong way.")),
    Observation(
        "not-an-inequality",
        _("Is there only one number that fits?"),
        _("That is the boundary. The answer is an inequality, since many numbers fit."),
    ),
    Observation("slope", _ON_THE_LINE, _("The constant term is right, but not the slope.")),
    Observation("intercept", _ON_THE_LINE, _("The slope is right, but not the constant term.")),
)


def observe(form: Statement, answer: Statement) -> str | None:
    """Only of a solution: of a line on the way, it would speak of what the pupil has not seen."""
    right, given = solutions_of(form), solutions_of(answer)
    if right.letters != given.letters or not (right.numbers and is_solved(answer)):
        return None
    if right.shape is given.shape is Shape.LINE:
        same = tuple(map(is_same_number, right.numbers, given.numbers))
        return {(True, False): "intercept", (False, True): "slope"}.get((same[0], same[1]))
    if right.shape is Shape.RAY and are_among(given.numbers, right.numbers):
        if given.shape is not Shape.RAY:
            return "not-an-inequality"
        if given.sign == right.sign:
            return None
        return "boundary" if given.sign[0] == right.sign[0] else "direction"
    if not right.is_like(given):
        return None
    if len(right.numbers) == len(given.numbers) == 1:
        return explaining.observe(right.numbers[0], number_given(answer) or given.numbers[0])
    if len(given.numbers) < len(right.numbers) and are_among(given.numbers, right.numbers):
        return "solution-missing"
    if len(given.numbers) > len(right.numbers) and are_among(right.numbers, given.numbers):
        return "extra-solution"
    return None


def check(form: Statement, answer: Statement) -> Check | None:
    """Numbers that the answer allows and the card does not, with the card's two sides for them."""
    if len(form.cases) != 1:
        return None
    [case], in_decimals = form.cases, uses_decimals(form) or uses_decimals(answer)

    def text(number: Expr) -> str:
        value = explaining.simplest(with_needed_brackets(number))
        return algebra.to_text(simplest_number(value, in_decimals))

    for numbers in _allowed_by(answer):
        with suppress(Unreadable):
            if set(numbers) == set(form.letters) and not holds(case, numbers):
                letters = tuple((letter, text(n)) for letter, n in sorted(numbers.items()))
                return Check(letters, *(text(put_in(side, numbers)) for side in case.sides))
    return None


def _allowed_by(answer: Statement) -> Iterator[dict[str, Expr]]:
    given = solutions_of(answer)
    if given.shape is Shape.POINTS:
        yield from ({given.letters[0]: number} for number in given.numbers)
    elif given.shape is Shape.LINE:
        slope, intercept = given.numbers
        for x in map(rational, (1, 2)):
            y = explaining.simplest(with_needed_brackets(sum_of([dotted(slope, x), intercept])))
            yield dict(zip(given.letters, (y, x), strict=True))
    elif given.shape is Shape.RAY and not isnan(end := estimate(given.numbers[0])):
        for whole in (floor(end), ceil(end), floor(end) + 1, ceil(end) - 1):
            if holds(answer.cases[0], numbers := {given.letters[0]: rational(whole)}):
                yield numbers
