"""Taking a pupil out of a match that others played too. The cards stay, so it still replays."""

from typing import Any

import msgspec

from classroom.play.models import Move, Seat

# Fields of the games' events that hold an answer, or say what was wrong with it.
BLANKED = ("answer", "answers")
DROPPED = ("diagnosis", "diagnoses", "wrong_answers")
# A browser chooses its tokens. An empty one would mark the move as a bot's.
TOKEN = "erased"  # noqa: S105


def anonymise(seat: Seat) -> None:
    moves = list(Move.objects.filter(match=seat.match_id, seat=seat.number))
    for move in moves:
        events = _without_answers(msgspec.json.decode(move.events_json))
        move.events_json = msgspec.json.encode(events).decode()
        move.token = move.token and TOKEN
    Move.objects.bulk_update(moves, ["events_json", "token"])
    seat.student = seat.heard = None
    seat.save()


def _without_answers(stored: Any) -> Any:
    if isinstance(stored, list):
        return [_without_answers(item) for item in stored]
    if not isinstance(stored, dict):
        return stored
    return {
        name: _blank(value) if name in BLANKED else _without_answers(value)
        for name, value in stored.items()
        if name not in DROPPED
    }


def _blank(typed: str | list[str]) -> str | list[str]:
    return "" if isinstance(typed, str) else [""] * len(typed)
