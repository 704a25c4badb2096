"""One seat's moves in one match, folded from the log."""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import median

from classroom.play import move_log
from classroom.play.models import Seat
from classroom.play.standings import names_in
from games.engine.players import Step
from games.learning.diagnosis import Diagnosis


@dataclass(frozen=True)
class History:
    names: tuple[str, ...]
    steps: list[Step]
    template: str
    bot_moves: set[int]
    """The moves that a bot made for the pupil. Their steps are shown, and not counted."""

    @property
    def own(self) -> list[Step]:
        return [step for step in self.steps if step.move not in self.bot_moves]

    @property
    def right(self) -> int:
        return sum(step.right is True for step in self.own)

    @property
    def wrong(self) -> int:
        return sum(step.right is False for step in self.own)

    @property
    def diagnoses(self) -> list[Diagnosis]:
        return list(dict.fromkeys(one for step in self.own for one in step.diagnoses))

    @property
    def usual_ms(self) -> float | None:
        times = [s.took for s in self.own if s.right is not None and s.took is not None]
        return median(times) if times else None


def history_of(seat: Seat, keeps: Callable[[Step], bool] = lambda step: True) -> History:
    match = seat.match
    return History(
        names=names_in(match),
        steps=list(filter(keeps, move_log.fold(match).history(seat.number))),
        template=f"{match.game.id}/history.html",
        bot_moves=move_log.stand_in_moves(seat),
    )
