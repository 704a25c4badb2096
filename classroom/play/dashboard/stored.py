"""What the database holds of an open lesson.

Every dashboard reads it every two seconds, so it is read as plain rows and not as models.
"""

from collections.abc import Mapping
from datetime import datetime
from itertools import chain
from typing import Any

from django.db.models import F, Window
from django.db.models.expressions import RawSQL
from django.db.models.functions import RowNumber
from msgspec import Struct

from classroom.play import models
from classroom.play.dealing.seating import Pairs
from classroom.play.log.move_log import PlainMove
from classroom.roster.models import Student

# The ORM takes longer to build a condition for each match than the database takes to answer.
MOVES_FROM = """
    SELECT move.id FROM (VALUES {}) AS wanted
    JOIN play_move move ON move.match_id = wanted.column1 AND move.number >= wanted.column2
"""


class Pupil(Struct, frozen=True):
    pk: int
    name: str
    is_present: bool
    table: int | None
    """Where they are dealt in the next time."""
    time_percent: int


class Plan(Struct, frozen=True):
    number: int
    table_id: int | None
    has_own_setup: bool


class LatestMatch(Struct, frozen=True):
    pk: int
    game_id: str
    started: datetime
    has_ended: bool
    plays_on: bool


class Seat(Struct, frozen=True):
    pk: int
    match_id: int
    number: int
    pupil_id: int | None
    name: str
    time_percent: int
    bot_strength: str
    stand_in: bool
    left: bool
    points: int | None
    total: int | None
    is_heard: bool | None
    """None where the browser has yet to come."""


def pupils(lesson_id: int, class_id: int, lately: tuple[datetime, datetime]) -> list[Pupil]:
    earliest, latest = lately
    planned = models.TablePlan.objects.filter(lesson=lesson_id).values_list("pupils", "number")
    table_of = dict(planned)
    found = Student.objects.filter(classes=class_id).values_list("pk", "name", "last_seen", "time")
    return [
        Pupil(pk, name, seen is not None and earliest <= seen <= latest, table_of.get(pk), time)
        for pk, name, seen, time in sorted(found)
    ]


def plans(lesson_id: int) -> list[tuple[Plan, LatestMatch | None]]:
    found = models.TablePlan.objects.filter(lesson=lesson_id).order_by(
        "number", "table__matches__id"
    )
    rows = found.values_list(
        "number",
        "table",
        "own_setup",
        "table__matches",
        "table__setup__game_id",
        "table__matches__started",
        "table__matches__ended",
        "table__matches__plays_on",
    )
    # In old data a table can have several matches. The last is kept.
    latest = {
        number: (
            Plan(number, table_id, own_setup_id is not None),
            LatestMatch(pk, game_id, started, ended is not None, plays_on) if pk else None,
        )
        for number, table_id, own_setup_id, pk, game_id, started, ended, plays_on in rows
    }
    return list(latest.values())


def seats(match_ids: list[int], heard_since: datetime) -> dict[int, list[Seat]]:
    rows = models.Seat.objects.filter(match__in=match_ids).values_list(
        "pk",
        "match",
        "number",
        "student",
        "student__name",
        "student__time",
        "bot_strength",
        "stand_in",
        "left",
        "score__points",
        "total",
        "heard",
    )
    found: dict[int, list[Seat]] = {pk: [] for pk in match_ids}
    for row in rows:
        seat = Seat(*row[:-1], is_heard=row[-1] > heard_since if row[-1] else None)
        found[seat.match_id].append(seat)
    return found


def pairs_apart(class_id: int) -> Pairs:
    pairs = models.KeptApart.objects.filter(first__classes=class_id)
    return {frozenset(pair) for pair in pairs.values_list("first", "second")}


def sitting_out(lesson_id: int) -> set[int]:
    away = models.Lesson.sitting_out.through.objects.filter(lesson=lesson_id)
    return set(away.values_list("student", flat=True))


def dealt_to(lesson_id: int) -> set[int | None]:
    seats = models.Seat.objects.filter(match__table__lesson=lesson_id)
    return set(seats.values_list("student", flat=True))


def deals(match_ids: list[int]) -> dict[int, str]:
    return dict(models.Match.objects.filter(pk__in=match_ids).values_list("pk", "deal_json"))


def moves_from(first_numbers: Mapping[int, int]) -> list[PlainMove]:
    """For each match, the moves from a number on."""
    if not first_numbers:
        return []
    query = MOVES_FROM.format(", ".join(["(%s, %s)"] * len(first_numbers)))
    wanted = RawSQL(query, list(chain(*first_numbers.items())))  # noqa: S611
    rows = models.Move.objects.filter(pk__in=wanted).values_list(*PlainMove.__struct_fields__)
    return [PlainMove(*row) for row in rows]


def tries(lesson_id: int, pupil_ids: list[int], most: int, but_matches: list[int]) -> list[Any]:
    """Each pupil's latest in the lesson's finished matches, the oldest first."""
    seats = models.Seat.objects.filter(match__table__lesson=lesson_id, student__in=pupil_ids)
    found = models.Evidence.objects.filter(seat__in=seats.exclude(match__in=but_matches))
    age = Window(RowNumber(), partition_by="student", order_by=F("pk").desc())
    latest = found.annotate(age=age).filter(age__lte=most).order_by("pk")
    fields = ("student", "text", "kind", "right", "took_ms", "made", "deck_kind")
    of_answer = ("answer", "taken_for", "mistake", "other_mistakes")
    return list(latest.values_list(*fields, *of_answer, named=True))
