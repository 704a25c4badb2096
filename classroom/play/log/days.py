"""Each pupil's days of tries. A day is always summed up afresh from its tries."""

import datetime
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import msgspec
from django.db.models import Q
from django.utils import timezone

from classroom.db.raw_sql import rows
from classroom.play.models import DayOfTries, Evidence, Table
from games.learning.days import Day, Try, summary_of

# Raw SQL, since these run under the write lock. The first locks the day's row, so that two matches
# that end at once do not each miss the other's tries.
OPEN = """
    INSERT INTO play_dayoftries (student_id, day, summary_json) VALUES (%s, %s, '')
    ON CONFLICT (student_id, day) DO UPDATE SET summary_json = ''
"""
TRIES = """
    SELECT text, kind, "right", skills, other_skills, mistake, other_mistakes, answer, taken_for,
        helped, took_ms, deck, level, deck_kind
    FROM play_evidence WHERE student_id = %s AND day = %s ORDER BY made, id
"""
STORE = "UPDATE play_dayoftries SET summary_json = %s WHERE student_id = %s AND day = %s"
DELETE = "DELETE FROM play_dayoftries WHERE student_id = %s AND day = %s"

TIME_ZONES_DIFFER = datetime.timedelta(days=1)


class DatedDay(Day, kw_only=True):
    date: datetime.date


_decoder = msgspec.json.Decoder(DatedDay)


def days_of(wanted: Q) -> defaultdict[int, list[DatedDay]]:
    """By pupil, the oldest first."""
    stored = defaultdict(list)
    found = DayOfTries.objects.filter(wanted).order_by("pk")
    for pupil, summary in found.values_list("student", "summary_json"):
        stored[pupil].append(_decoder.decode(summary))
    today = timezone.localdate()
    return defaultdict(list, {pupil: _by_date(own, today) for pupil, own in stored.items()})


def _by_date(as_stored: list[DatedDay], today: datetime.date) -> list[DatedDay]:
    """A day with a date to come is read as of the next that was stored, or it would stay last."""
    dated: list[DatedDay] = []
    following = today
    for day in reversed(as_stored):
        is_misdated = day.date > today + TIME_ZONES_DIFFER
        dated.append(msgspec.structs.replace(day, date=following) if is_misdated else day)
        following = dated[-1].date
    dated.reverse()
    return sorted(dated, key=lambda day: day.date)


def sum_up(days: Iterable[tuple[int, datetime.date]]) -> None:
    """For each pupil and day, in the transaction that added or deleted their tries."""
    for pupil, day in sorted(set(days)):
        key = pupil, day.isoformat()
        rows(OPEN, *key)
        if tries := rows(TRIES, *key):
            summary = DatedDay(**msgspec.structs.asdict(summary_of(map(_try, tries))), date=day)
            rows(STORE, msgspec.json.encode(summary).decode(), *key)
        else:
            rows(DELETE, *key)


def _try(row: tuple[Any, ...]) -> Try:
    text, kind, right, skills, other_skills, mistake, others, answer, taken_for, helped, *rest = row
    lists = skills.split(), other_skills.split(), f"{mistake} {others}".split()
    return Try(text, kind, bool(right), *lists, answer or taken_for, bool(helped), *rest)


def days_in(tries: Q) -> list[tuple[int, datetime.date]]:
    return list(Evidence.objects.filter(tries).values_list("student", "day").distinct())


def before_table_is_deleted(instance: Table, **_signal: object) -> None:
    instance.days_of_tries = days_in(Q(seat__match__table=instance))  # type: ignore[attr-defined]


def after_table_is_deleted(instance: Table, **_signal: object) -> None:
    sum_up(instance.days_of_tries)  # type: ignore[attr-defined]
