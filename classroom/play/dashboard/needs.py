"""Who needs the teacher, and why."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Literal, get_args

from classroom.play.dashboard.following import SeatSoFar, Try
from classroom.play.models import Lesson, Seat

# The most urgent first: the first three hold up a whole table.
Kind = Literal["offline", "lapsing", "stuck", "repeating", "guessing", "struggling", "waiting"]

OFFLINE_AFTER = timedelta(seconds=15)
TIME_TO_ARRIVE = timedelta(seconds=25)
STUCK_AFTER = timedelta(seconds=45)
STUCK_WITHOUT_A_LIMIT = timedelta(minutes=2)
LAPSES = 2
LATEST_TRIES = 6
REPEATS = 2
GUESSES, MS_FOR_A_GUESS = 3, 4000
WRONG_IN_A_ROW = 3


@dataclass(frozen=True)
class Need:
    kind: Kind
    count: int = 0
    mistake: str = ""

    @property
    def urgency(self) -> int:
        return get_args(Kind).index(self.kind)

    @property
    def holds_up_the_table(self) -> bool:
        return self.kind in ("offline", "lapsing", "stuck")


def need_at(seat: Seat, progress: SeatSoFar, lesson: Lesson, now: datetime) -> Need | None:
    """What keeps a pupil from playing."""
    if seat.student is None or seat.stand_in or seat.match.ended:
        return None
    arrived = seat.match.started + TIME_TO_ARRIVE
    if now > (seat.heard + OFFLINE_AFTER if seat.heard else arrived):
        return Need("offline")
    if progress.lapses >= LAPSES:
        return Need("lapsing", progress.lapses)
    if progress.awaited_since and not lesson.paused:
        percent = seat.student.time
        allowed = STUCK_AFTER * percent / 100 if percent else STUCK_WITHOUT_A_LIMIT
        if now - max(progress.awaited_since, lesson.resumed) > allowed:
            return Need("stuck")
    return None


def need_from(tries: Sequence[Try]) -> Need | None:
    """What the latest tries show. Old ones drop out, so a pupil who has understood is let be."""
    latest = tries[-LATEST_TRIES:]
    wrong = [one for one in latest if not one.evidence.right]
    # Quick answers hit named mistakes by chance, so guessing is looked for first.
    if (guesses := len({one.made for one in wrong if one.took_ms < MS_FOR_A_GUESS})) >= GUESSES:
        return Need("guessing", guesses)
    named = Counter(one.evidence.diagnosis.mistake for one in wrong if one.evidence.diagnosis)
    for mistake, count in named.most_common():
        if mistake and count >= REPEATS:
            return Need("repeating", count, mistake)
    if len(wrong) >= WRONG_IN_A_ROW and latest[-WRONG_IN_A_ROW:] == wrong[-WRONG_IN_A_ROW:]:
        return Need("struggling", WRONG_IN_A_ROW)
    return None
