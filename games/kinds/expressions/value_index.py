"""Which of a deck's values an expression is, and where its typical mistakes lead."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from games.algebra import Expr
from games.algebra.estimates import estimate, is_close, point_for, rounded
from games.algebra.explaining.mistakes.attempts import Attempt, attempts
from games.algebra.explaining.mistakes.declaring import Rank

if TYPE_CHECKING:
    from games.kinds.expressions import Expressions

_MOST_MISTAKES = 60


class ValueIndex:
    def __init__(self, values: Sequence[Expr | None], kind: "Expressions") -> None:
        self.kind = kind
        self.point = point_for([value for value in values if value is not None])
        self.values = [
            (place, value, estimate(value, self.point))
            for place, value in enumerate(values)
            if value is not None
        ]

    def place_of(self, form: Expr) -> int | None:
        """Estimates rule out most of the values, and the rest are compared exactly."""
        number = estimate(form, self.point)
        for place, value, known in self.values:
            may_be_equal = is_close(number, known) or math.isnan(number + known)
            if may_be_equal and self.kind.surely_alike(form, value):
                return place
        return None

    def exposes_a_mistake(self, form: Expr) -> bool:
        answers = mistaken_answers(form, self.kind)
        return any(self.place_of(answer.expr) is not None for answer in answers)


def mistaken_answers(
    form: Expr, kind: "Expressions", up_to: Rank = Rank.TYPICAL
) -> Iterator[Attempt]:
    """Each wrong value once. Unlike `slips`, it leaves the slow simplifying to the caller."""
    point = point_for([form])
    seen = {rounded(estimate(form, point)), rounded(math.nan)}
    for attempt in islice(attempts(form, kind.positive_letters, up_to), _MOST_MISTAKES):
        # A choice is written in the deck's manner, and would not be that mistake's answer.
        if not attempt.literal and (number := rounded(estimate(attempt.expr, point))) not in seen:
            seen.add(number)
            yield attempt
