"""The points that a round gives for right answers.

They have a ceiling, so that a quick pupil cannot make up for mistakes by sheer numbers.
"""

from msgspec import Struct

MOST_MARKS = 9
# With one, calling STOP first would outweigh being right.
POINTS_A_MARK = 2
RUN_THAT_MENDS = 10


class Marks(Struct, frozen=True, gc=False):
    won: tuple[bool, ...] = ()
    """For each of the round's first cards, whether it scores."""
    run: int = 0
    """Right first tries in a row since the last miss, towards winning it back."""

    @property
    def points(self) -> int:
        return POINTS_A_MARK * sum(self.won)

    def after(self, is_right: bool) -> "Marks":
        won = (*self.won, is_right)[:MOST_MARKS]
        if not is_right or all(won):
            return Marks(won)
        if self.run + 1 < RUN_THAT_MENDS:
            return Marks(won, self.run + 1)
        missed = won.index(False)
        return Marks((*won[:missed], True, *won[missed + 1 :]))
