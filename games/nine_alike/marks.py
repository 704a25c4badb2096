"""The points that a round gives for right answers.

They have a ceiling, so that a quick pupil cannot make up for mistakes by sheer numbers.

Model pupils, two against two on tests/decks/linear.txt, win these shares of 40 to 100 matches:
right 90 % of the time against 50 %, 98 %; right 90 % at 18 s a card against 70 % at 4 s, 67 %;
18 s a card against 4 s, equally right, 24 %. One of four who guesses among the labels wins none.
"""

from msgspec import Struct

MOST_MARKS = 5
# With fewer, calling STOP first would outweigh being right.
POINTS_A_MARK = 4
RUN_THAT_MENDS = 10
# Only the quick have time for such a run. If it won all back, they would hardly ever lose.
POINTS_WON_BACK = POINTS_A_MARK // 2


class Marks(Struct, frozen=True, gc=False):
    won: tuple[int, ...] = ()
    """The points for each of the round's first cards."""
    run: int = 0
    """Right first tries in a row since the last miss, towards winning points back."""

    @property
    def points(self) -> int:
        return sum(self.won)

    def after(self, is_right: bool) -> "Marks":
        won = (*self.won, POINTS_A_MARK * is_right)[:MOST_MARKS]
        missed = first_missed(won)
        if not is_right or missed is None:
            return Marks(won)
        if self.run + 1 < RUN_THAT_MENDS:
            return Marks(won, self.run + 1)
        return Marks((*won[:missed], won[missed] + POINTS_WON_BACK, *won[missed + 1 :]))


def first_missed(won: tuple[int, ...]) -> int | None:
    return next((at for at, points in enumerate(won) if points < POINTS_A_MARK), None)
