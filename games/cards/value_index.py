"""Which of a deck's values an expression is, and where its typical mistakes lead."""

import math
from collections.abc import Iterator, Sequence

from games.algebra import Expr, Unreadable, equivalent
from games.algebra.estimates import estimate, is_close, point_for, rounded
from games.algebra.explaining.mistakes.attempts import Attempt, attempts

_MOST_MISTAKES = 60


class ValueIndex:
    """`None` keeps the place of a value that can't be read."""

    def __init__(self, values: Sequence[Expr | None], positive_letters: bool) -> None:
        self.positive_letters = positive_letters
        self.point = point_for([value for value in values if value is not None])
        self.values = [
            (place, value, estimate(value, self.point))
            for place, value in enumerate(values)
            if value is not None
        ]

    def place_of(self, expr: Expr) -> int | None:
        """Estimates rule out most of the values, and the rest are compared exactly."""
        number = estimate(expr, self.point)
        for place, value, known in self.values:
            may_be_equal = is_close(number, known) or math.isnan(number + known)
            if may_be_equal and surely_equal(expr, value, self.positive_letters):
                return place
        return None

    def exposes_a_mistake(self, form: Expr) -> bool:
        """Whether a typical mistake on the form gives another of the values."""
        answers = mistaken_answers(form, self.positive_letters)
        return any(self.place_of(answer.expr) is not None for answer in answers)


def surely_equal(one: Expr, other: Expr, positive_letters: bool) -> bool:
    try:
        return equivalent(one, other, positive_letters=positive_letters)
    except Unreadable:
        return False


def mistaken_answers(form: Expr, positive_letters: bool) -> Iterator[Attempt]:
    """Each wrong value once. Unlike `slips`, it leaves the slow simplifying to the caller."""
    point = point_for([form])
    seen = {rounded(estimate(form, point)), rounded(math.nan)}
    for attempt in attempts(form, positive_letters)[:_MOST_MISTAKES]:
        if (number := rounded(estimate(attempt.expr, point))) not in seen:
            seen.add(number)
            yield attempt
