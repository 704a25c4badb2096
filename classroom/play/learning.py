"""What finished matches have shown of each pupil, and the mastery that follows from it."""

from classroom.play.models import Evidence, Match, Move
from classroom.roster.models import Student
from games.engine import match as engine
from games.engine.players import Player
from games.learning.evidence import Kind
from games.learning.mastery import recent_error, traced


def store_evidence(match: Match, position: engine.Match, moves: list[Move]) -> None:
    """A move without a browser's id was a bot's, also where the seat is a pupil's."""
    seats = {seat.number: seat for seat in match.seats.all() if seat.student_id}
    Evidence.objects.bulk_create(
        Evidence(
            student_id=seat.student_id,
            seat=seat,
            move_number=number,
            made=moves[number].stored,
            text=found.text,
            kind=found.kind,
            right=found.right,
            took_ms=found.took,
            skills=" ".join(found.skills),
            taken_for=found.diagnosis.taken_for if found.diagnosis else "",
            mistake=(found.diagnosis and found.diagnosis.mistake) or "",
        )
        for number, mover, found in position.evidence()
        if (seat := seats.get(mover)) and seat.student_id and moves[number].token
    )


def player_of(pupil: Student) -> Player:
    rows = pupil.evidence.order_by("made", "pk").values_list("skills", "kind", "right")
    tries = [(skills.split(), Kind(kind), right) for skills, kind, right in rows]
    return Player(pupil.level, pupil.time or None, traced(tries), recent_error(tries))
