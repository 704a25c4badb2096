"""Ends the logins that are left on shared devices. Browsers restore even "session" cookies.

A login is left when its pages are silent, or when nobody uses them. A lesson or a piece of work
gives more time, since a tablet sleeps while its pupil thinks. Those belong to an app further up,
and are read through their relations.
"""

import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Any

from django.contrib.sessions.backends.base import SessionBase
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import OperationalError
from django.db.models import Case, Max, Q, TextField, Value, When

from classroom.accounts import shared_devices
from classroom.accounts.models import Teacher
from classroom.accounts.shared_devices import Times
from classroom.db import locks
from classroom.roster.models import Student

MINUTE = 60
# How long a login's pages may be silent.
SILENT = 10 * MINUTE
SILENT_IN_A_LESSON = 45 * MINUTE
SILENT_AFTER_PLAY = 15 * MINUTE
# How long they may be open and unused, outside a lesson's play.
UNUSED = 30 * MINUTE
UNUSED_ON_THE_PROJECTOR = 45 * MINUTE
UNUSED_AFTER_A_LESSON = 5 * MINUTE
# Both, at an assignment or a check.
AT_WORK = 20 * MINUTE
# So that a poll is no write.
HEARD_NOTED_EVERY = 2 * MINUTE
USE_NOTED_EVERY = MINUTE


@dataclass
class Doings:
    """A person's lessons and own play. The times are as `time.time()` gives them."""

    # When each began, and when its play ended or None.
    open_lessons: list[tuple[float, float | None]] = field(default_factory=list)
    lesson_ended: float = 0
    moved: float = 0
    at_work: float = 0


@dataclass(frozen=True)
class Login:
    session: SessionBase
    person: Student | Teacher
    # Whether this request is someone's doing, unlike a poll or an open socket.
    is_used: bool


def left_among(logins: Sequence[Login]) -> set[str | None]:
    """The keys of the sessions that are left. The others are noted as heard from."""
    now = time.time()
    due = [
        (login, times)
        for login in logins
        if (times := shared_devices.times_in(login.session)) and _is_due(login, times, now)
    ]
    doubted = [login.person for login, times in due if now - times["used"] > UNUSED_AFTER_A_LESSON]
    doings = _doings_of(doubted, now)
    left, notes = set(), {}
    for login, times in due:
        session, person = login.session, login.person
        if now > _end_of(times, doings[person], is_pupil=isinstance(person, Student)):
            left.add(session.session_key)
            # So that nothing that happens later brings it back.
            noted = times | {"heard": 0, "used": 0}
        else:
            noted = times | {"heard": now, "used": now if login.is_used else times["used"]}
        if noted != times:
            data = {**dict(session.items()), shared_devices.KEY: noted}
            notes[session.session_key] = SessionStore().encode(data)
    _store(notes)
    return left


def _is_due(login: Login, times: Times, now: float) -> bool:
    """A time far ahead is from before the computer's date went back."""
    is_use_due = login.is_used and abs(now - times["used"]) > USE_NOTED_EVERY
    return is_use_due or abs(now - times["heard"]) > HEARD_NOTED_EVERY


def _end_of(times: Times, doings: Doings, *, is_pupil: bool) -> float:
    heard = times["heard"]
    # What happened after this device fell silent was done on another.
    latest = heard + HEARD_NOTED_EVERY
    used = max(times["used"], min(doings.moved, latest))
    unused = used + UNUSED
    if doings.lesson_ended > times["began"]:
        unused = max(used, doings.lesson_ended) + (UNUSED_AFTER_A_LESSON if is_pupil else UNUSED)
    ends = [min(heard + SILENT, unused)]
    if heard - HEARD_NOTED_EVERY <= doings.at_work <= latest + MINUTE:
        ends.append(used + AT_WORK)
    for started, play_ended in doings.open_lessons:
        if heard + SILENT < started:
            continue
        limits = [heard + SILENT_IN_A_LESSON]
        # Many a lesson is left open when the class goes.
        if play_ended:
            limits += [
                max(heard, play_ended) + SILENT_AFTER_PLAY,
                max(used, play_ended) + (UNUSED if is_pupil else UNUSED_ON_THE_PROJECTOR),
            ]
        ends.append(min(limits))
    return max(ends)


def _doings_of(
    people: Sequence[Student | Teacher], now: float
) -> defaultdict[Student | Teacher, Doings]:
    found: defaultdict[Student | Teacher, Doings] = defaultdict(Doings)
    for model in (Student, Teacher):
        if by_id := {person.pk: found[person] for person in people if isinstance(person, model)}:
            _add_lessons(model, by_id, now)
            if model is Student:
                _add_own_play(by_id, now)
    return found


def _add_lessons(model: Any, by_id: dict[int, Doings], now: float) -> None:
    this_day = Q(classes__lessons__ended__gt=datetime.fromtimestamp(now - 12 * 60 * MINUTE, UTC))
    is_open = Q(classes__lessons__ended=None, classes__lessons__started__isnull=False)
    columns = [f"classes__lessons__{name}" for name in ("started", "play_ended", "ended")]
    rows = model.objects.filter(this_day | is_open, pk__in=by_id).order_by()
    for person_id, started, play_ended, ended in rows.values_list("pk", *columns):
        doings = by_id[person_id]
        if ended:
            doings.lesson_ended = max(doings.lesson_ended, ended.timestamp())
        else:
            doings.open_lessons.append((started.timestamp(), play_ended and play_ended.timestamp()))


def _add_own_play(by_id: dict[int, Doings], now: float) -> None:
    """Moves come by the socket, so no page knows of them."""
    lately = Student.objects.filter(
        pk__in=by_id,
        seats__heard__gt=datetime.fromtimestamp(now - UNUSED, UTC),
        seats__match__table__purpose__in=("practice", "assignment", "check"),
    )
    # A bot's move has no token.
    moved = Max("seats__match__moves__stored", filter=Q(seats__match__moves__token__gt=""))
    rows = lately.values_list("pk", "seats__match__table__purpose", "seats__heard")
    for pupil_id, purpose, heard, stored in rows.annotate(moved=moved).order_by():
        doings = by_id[pupil_id]
        doings.moved = max(doings.moved, stored.timestamp() if stored else 0)
        if purpose != "practice":
            doings.at_work = max(doings.at_work, heard.timestamp())


def _store(notes: dict[str | None, str]) -> None:
    """In one statement. Saving a session would also send its cookie, over the next person's."""
    if not notes:
        return
    cases = [When(pk=key, then=Value(data)) for key, data in notes.items()]
    # On a full disk, logins must still be checked.
    with suppress(OperationalError), locks.atomic_if_locking():
        free = locks.skip_locked(Session.objects.filter(pk__in=notes))
        free.update(session_data=Case(*cases, output_field=TextField()))
