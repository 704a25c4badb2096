"""Which of a deck's values an equation is, and where its typical mistakes lead."""

from collections.abc import Sequence
from contextlib import suppress

from games.algebra import Unreadable
from games.kinds.equations.diagnosis import first_attempts
from games.kinds.equations.solutions import Solutions, are_same, solutions_of
from games.kinds.equations.statement import Statement


class ValueIndex:
    def __init__(self, values: Sequence[Statement | None]) -> None:
        self.values: list[tuple[int, Solutions]] = []
        for place, value in enumerate(values):
            with suppress(Unreadable):
                self.values += [(place, solutions_of(value))] if value else []

    def place_of(self, form: Statement) -> int | None:
        with suppress(Unreadable):
            found = solutions_of(form)
            return next((place for place, value in self.values if are_same(found, value)), None)
        return None

    def exposes_a_mistake(self, form: Statement) -> bool:
        """Only the first step is looked at, since this is asked of thousands of forms."""
        own = self.place_of(form)
        return any(self.place_of(one.wrong) not in (None, own) for one in first_attempts(form))
