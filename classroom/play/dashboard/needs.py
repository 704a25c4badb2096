"""Who needs the teacher, and why."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import chain
from typing import Literal, get_args

from msgspec import Struct

from classroom.play.dashboard.following import LATEST_TRIES, SeatSoFar, Try
from classroom.play.dashboard.stored import LatestMatch, Seat
from classroom.play.models import Lesson
from games.learning import evidence

# The most urgent first: the first four hold up a whole table.
Kind = Literal[
    "offline",
    "idle",
    "lapsing",
    "stuck",
    "repeating",
    "guessing",
    "struggling",
    "not-working",
    "waiting",
]

TIME_TO_ARRIVE = timedelta(seconds=25)
STUCK_AFTER = timedelta(seconds=45)
STUCK_WITHOUT_A_LIMIT = timedelta(minutes=2)
WITHOUT_AN_ANSWER = timedelta(seconds=90)
LAPSES = 2
REPEATS = 3
GUESSES, MS_FOR_A_GUESS = 3, 4000
WRONG_IN_A_ROW = 3


class Need(Struct, frozen=True):
    kind: Kind
    count: int = 0
    mistake: str = ""
    is_ambiguous: bool = False
    """Another mistake gives all of the same answers."""

    @property
    def urgency(self) -> int:
        return get_args(Kind).index(self.kind)

    @property
    def holds_up_the_table(self) -> bool:
        return self.kind in ("offline", "idle", "lapsing", "stuck")


def need_at(
    match: LatestMatch, seat: Seat, progress: SeatSoFar, lesson: Lesson, now: datetime
) -> Need | None:
    """What keeps a pupil from playing."""
    if seat.stand_in or match.has_ended:
        return None
    if not seat.is_heard and (seat.is_heard is not None or now > match.started + TIME_TO_ARRIVE):
        return Need("offline")
    if progress.lapses >= LAPSES:
        return Need("lapsing", progress.lapses)
    if progress.awaited_since and not lesson.paused:
        percent = seat.time_percent
        allowed = STUCK_AFTER * percent / 100 if percent else STUCK_WITHOUT_A_LIMIT
        if now - max(progress.awaited_since, lesson.resumed) > allowed:
            return Need("stuck")
    return None


def need_to_work(
    match: LatestMatch, seat: Seat, progress: SeatSoFar, lesson: Lesson, now: datetime
) -> Need | None:
    """For a match in which others work cards out."""
    if lesson.paused or not seat.time_percent:
        return None
    since = max(progress.answered or match.started, lesson.resumed)
    is_long = now - since > WITHOUT_AN_ANSWER * seat.time_percent / 100
    return Need("not-working") if is_long else None


def stands_still(seats: Sequence[SeatSoFar], lesson: Lesson, now: datetime) -> bool:
    """Where nobody moves, it is the table that needs the teacher, and not each pupil."""
    if all(seat.lapses >= LAPSES for seat in seats):
        return True
    awaited = [seat.awaited_since for seat in seats if seat.awaited_since]
    if len(awaited) < 2 or lesson.paused:
        return False
    return now - max(*awaited, lesson.resumed) > STUCK_AFTER


def need_from(tries: Sequence[Try]) -> Need | None:
    """What the latest tries show. Old ones drop out, so a pupil who has understood is let be."""
    latest = list(tries[-LATEST_TRIES:])
    wrong = [one for one in latest if not one.evidence.right]
    if len(wrong) < min(REPEATS, GUESSES, WRONG_IN_A_ROW):
        return None
    # Quick answers hit named mistakes by chance, so guessing is looked for first.
    quick = {one.made for one in wrong if one.took_ms and one.took_ms < MS_FOR_A_GUESS}
    if (guesses := len(quick)) >= GUESSES:
        return Need("guessing", guesses)
    typed = (one.evidence for one in wrong if one.evidence.kind == evidence.Kind.TYPED)
    if repeating := _repeating([one.diagnosis.mistakes for one in typed if one.diagnosis]):
        return repeating
    if len(wrong) >= WRONG_IN_A_ROW and latest[-WRONG_IN_A_ROW:] == wrong[-WRONG_IN_A_ROW:]:
        return Need("struggling", WRONG_IN_A_ROW)
    return None


def _repeating(answers: Sequence[tuple[str, ...]]) -> Need | None:
    """From the mistakes that give each answer. The one that gives the most of them is named."""
    for mistake, count in Counter(chain.from_iterable(answers)).most_common(1):
        if count >= REPEATS:
            in_all = set.intersection(*(set(own) for own in answers if mistake in own))
            return Need("repeating", count, mistake, len(in_all) > 1)
    return None
