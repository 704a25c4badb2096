"""All that is stored of one pupil, as JSON. Classmates are seat numbers, without their answers."""

from typing import Any

import msgspec
from django.utils import timezone

from classroom.assignments.exporting import assignments_of
from classroom.checks.exporting import checks_of
from classroom.play.log import move_log
from classroom.play.log.tries import unstored_tries
from classroom.play.models import KeptApart, Seat
from classroom.privacy.logins import sessions_of
from classroom.privacy.models import Arrival
from classroom.reports.models import Comment
from classroom.roster.models import Student
from classroom.sso import links
from games.engine.record import moves_in, rounds_of

FORMAT = 1
TRY_FIELDS = (
    "move_number", "made", "text", "kind", "right", "skills", "taken_for", "mistake", "took_ms",
    "day", "helped", "deck", "deck_kind", "level", "other_skills", "answer", "other_mistakes",
)  # fmt: skip


def data_of(pupil: Student) -> dict[str, Any]:
    seats = pupil.seats.select_related("match__table__setup", "score").order_by("match_id")
    return {
        "format": FORMAT,
        "exported": timezone.now(),
        "pupil": _profile(pupil),
        "assignments": assignments_of(pupil),
        "matches": [_match(seat) for seat in seats.iterator()],
        "checks": checks_of(pupil),
        "days": [msgspec.json.decode(day.summary_json) for day in pupil.days.order_by("day")],
    }


def _profile(pupil: Student) -> dict[str, Any]:
    """Without the login code, so that the file is no way in."""
    apart = KeptApart.objects.filter(first=pupil) | KeptApart.objects.filter(second=pupil)
    return {
        "name": pupil.name,
        "listed_as": pupil.listed_as,
        "classes": list(pupil.classes.order_by("pk").values_list("name", flat=True)),
        "taken_out_of": pupil.taken_out_of and pupil.taken_out_of.name,
        "earlier_classes": [one.name for one in pupil.earlier_classes.order_by("pk")],
        "level": pupil.level,
        "time_percent": pupil.time or None,
        "language": pupil.language or None,
        "known_since": Arrival.objects.filter(student=pupil)
        .values_list("noted", flat=True)
        .first(),
        "last_seen": pupil.last_seen,
        "logins": len(sessions_of([pupil])),
        "claims_without_a_card": list(
            pupil.claims.order_by("pk").values("lesson", "number", "state", "decided")
        ),
        "school_account": links.of(pupil).values("issuer", "account_digest", "made").first(),
        "kept_apart_from": apart.count(),
        "planned_tables": list(pupil.plans.values_list("number", flat=True)),
        "comment": Comment.objects.filter(student=pupil).values("text", "written").first(),
        "sits_out": pupil.sits_out_of.exists(),
        "teams": list(pupil.teams.order_by("lesson_id").values("lesson", "team")),
    }


def _match(seat: Seat) -> dict[str, Any]:
    match, score = seat.match, getattr(seat, "score", None)
    log = list(match.moves.all())
    record = move_log.fold(match, log).record()
    return {
        "match": match.pk,
        "game": match.game.id,
        "in_a_lesson": match.table.purpose == match.table.Purpose.LESSON,
        "purpose": match.table.purpose,
        "started": match.started,
        "ended": match.ended,
        "seat": seat.number,
        "last_heard": seat.heard,
        "bot_stood_in": seat.stand_in,
        "left": seat.left,
        "place": score and score.place,
        "points": score and score.points,
        "total": seat.total,
        "carried_on": seat.kept,
        "rounds": [
            {
                "hand": part["hands"][seat.number],
                "moves": [move for move in moves_in(part) if move["seat"] == seat.number],
            }
            for part in rounds_of(record)
        ],
        "tries": [
            {name: getattr(row, name) for name in TRY_FIELDS}
            for row in (seat.evidence.order_by("pk") if match.ended else unstored_tries(seat))
        ],
        "log": [
            {
                "number": move.number,
                "stored": move.stored,
                "ms": move.table_ms,
                "id": move.token,
                "events": msgspec.json.decode(move.events_json),
            }
            for move in log
            if move.seat == seat.number
        ],
    }
