"""One seat's moves in one match, folded from the log."""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import median

from classroom.play.log import move_log
from classroom.play.models import Seat
from games.engine.players import Step
from games.learning.diagnosis import Diagnosis
from games.learning.evidence import Evidence, Exercise, Kind
from games.learning.written import Written, written_in


@dataclass(frozen=True)
class Again:
    """A wrong try to look at again."""

    diagnosis: Diagnosis | None
    """None for a division by zero."""
    written: Written | None
    text: str
    has_advice: bool
    """Not for a wrong match that nothing explains, where the card may have been simplified well."""
    cards: tuple[Exercise, ...]
    """The play's cards whose steps do not come with the advice."""

    @classmethod
    def of(cls, wrong: Evidence) -> "Again":
        told = wrong.diagnosis
        has_advice = bool(told and (told.mistake or told.check or wrong.kind != Kind.MATCHED))
        cards = tuple(card for card in wrong.shown if not has_advice or card.text != wrong.text)
        return cls(told, written_in(wrong), wrong.text, has_advice, cards)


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
    def tries(self) -> list[Evidence]:
        return [one for step in self.own for one in step.tries]

    @property
    def right_tries(self) -> int:
        return sum(one.right for one in self.tries)

    @property
    def again(self) -> list[Again]:
        return list(dict.fromkeys(Again.of(one) for one in self.tries if not one.right))

    @property
    def usual_ms(self) -> float | None:
        times = [s.took for s in self.own if s.right is not None and s.took is not None]
        return median(times) if times else None


def history_of(
    seat: Seat, names: tuple[str, ...], keeps: Callable[[Step, bool], bool] | None = None
) -> History:
    """`keeps` is also told whether a bot made the move."""
    bot_moves = move_log.stand_in_moves(seat)
    steps = move_log.fold(seat.match).history(seat.number)
    return History(
        names=names,
        steps=[step for step in steps if not keeps or keeps(step, step.move in bot_moves)],
        template=f"{seat.match.game.id}/history.html",
        bot_moves=bot_moves,
    )
