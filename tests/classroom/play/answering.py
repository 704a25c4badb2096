"""Answers put straight into the log of a match in which cards are worked out."""

from random import Random

from classroom.play.log import move_log
from classroom.play.models import Seat
from games.engine.working import Solve
from tests.tables import position_of

WRONG = "9173"


def seat_of(pupil):
    return Seat.objects.filter(student=pupil).latest("pk")


def answer(pupil, marks, *, token="tapped", ms=5000):
    """At the pupil's latest table, a card for each mark. Gives their texts.

    `+` is right at the first try, and `-` at the second.
    """
    seat, texts = seat_of(pupil), []
    position = position_of(seat.match)
    for mark in marks:
        task = position.view(seat.number).tasks[0]
        right = position.game.answer_key(position.deal).simplify(task.text)
        texts.append(task.text)
        for given in [right] if mark == "+" else [WRONG, right]:
            move = Solve(task.key, given)
            entry = position.decide(seat.number, move, position.last_at + ms, Random(0))
            assert all(move_log.append([move_log.next_move(seat.match_id, position, entry, token)]))
            position.append(entry)
    return texts
