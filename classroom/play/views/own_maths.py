"""What a finished table asks for, to show the pupil their own maths."""

from datetime import timedelta

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string

from classroom.play.access import seat_of
from classroom.play.dashboard import polls
from classroom.play.results import own_maths
from classroom.roster.access import pupil_required
from classroom.roster.models import Student

# Usually the pupil is at a new table before they would ask again.
SOON, LATER = timedelta(seconds=3), timedelta(seconds=20)


@pupil_required
def after_match(request: HttpRequest, pupil: Student, match_id: int) -> HttpResponse:
    """Of the match, and of the whole lesson once its play has ended."""
    seat = seat_of(pupil, match_id)
    if seat is None:
        raise Http404
    lesson = seat.match.table.lesson
    if lesson and (lesson.play_ended or lesson.ended):
        return _answer(own_maths.in_lesson(pupil, lesson))
    if polls.shows(request, "match"):
        return _answer(None, SOON)
    # Practice has an ending of its own.
    maths = None if seat.match.game.is_solo else own_maths.in_match(seat)
    is_last = lesson and lesson.time_left is not None and lesson.time_left < LATER
    return _answer(maths, (SOON if is_last else LATER) if lesson else None)


def _answer(maths: own_maths.OwnMaths | None, again: timedelta | None = None) -> JsonResponse:
    html = maths and render_to_string("play/own_maths.html", {"maths": maths})
    return JsonResponse({"html": html, "again_ms": again and again // timedelta(milliseconds=1)})
