"""One pupil's menu on the dashboard, and its buttons."""

from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from classroom.play import leaving, stand_ins, tables
from classroom.play.access import open_seat_of, pupil_at
from classroom.play.dashboard.board import Board
from classroom.play.dashboard.control_forms import FitForm
from classroom.play.dealing import grouping, plans
from classroom.play.locks import lock_class
from classroom.play.models import Lesson
from classroom.play.views.taps import done, in_open_lesson, tap
from classroom.roster import enrolment
from classroom.roster.models import Student
from classroom.roster.names import in_name_order


@in_open_lesson
def menu(request: HttpRequest, lesson: Lesson, student_id: int) -> HttpResponse:
    return _menu(request, lesson, pupil_at(lesson, student_id))


@tap
def move(request: HttpRequest, lesson: Lesson, student_id: int) -> HttpResponse:
    """A table in mid-match has no free seat, so the teacher is asked when."""
    pupil, when = pupil_at(lesson, student_id), request.POST.get("when")
    is_new = request.POST.get("to") == "new"
    to = None if is_new else plans.numbered(lesson, _id_in(request, "to"))
    is_mid_match = to and to.open_matches().exists() and not plans.is_playing_at(to, pupil)
    if to and is_mid_match and not when and plans.has_room(to, pupil):
        context = {"lesson": lesson, "pupil": pupil, "plan": to}
        answer = render(request, "play/dashboard/when.html", context)
        answer["HX-Retarget"] = "#menu"
        return answer
    tables.move(lesson, pupil, to, at_once=when == "now")
    return done(request)


@tap
def send_away(request: HttpRequest, lesson: Lesson, student_id: int) -> HttpResponse:
    leaving.send_away(lesson, [pupil_at(lesson, student_id)])
    return done(request)


@tap
def stand_in(
    request: HttpRequest, lesson: Lesson, student_id: int, bot_plays: bool
) -> HttpResponse:
    seat = open_seat_of(pupil_at(lesson, student_id))
    if seat is None or seat.match.table.lesson_id != lesson.pk:
        return done(request, _("That pupil is not in a match."))
    (stand_ins.take_over if bot_plays else stand_ins.give_back)(seat)
    return done(request)


@tap
def fit(request: HttpRequest, lesson: Lesson, student_id: int) -> HttpResponse:
    with transaction.atomic():
        lock_class(lesson.school_class_id)
        pupil = pupil_at(lesson, student_id)
        form = FitForm(pupil, request.POST)
        if form.is_valid():
            pupil.level, pupil.time = form.cleaned_data["level"], form.cleaned_data["time"]
            pupil.save(update_fields=["level", "time"])
            form = FitForm(pupil)
    return render(
        request, "play/dashboard/pupil_menu.html#fit", {"fit": form, "is_saved": not form.is_bound}
    )


@tap
def keep_apart(request: HttpRequest, lesson: Lesson, student_id: int) -> HttpResponse:
    with transaction.atomic():
        lock_class(lesson.school_class_id)
        pupil, other = pupil_at(lesson, student_id), pupil_at(lesson, _id_in(request, "other"))
        if pupil == other:
            raise Http404
        grouping.keep_apart(pupil, other, apart="together" not in request.POST)
    return _menu(request, lesson, pupil, "#apart")


@tap
def new_code(request: HttpRequest, lesson: Lesson, student_id: int) -> HttpResponse:
    pupil = pupil_at(lesson, student_id)
    enrolment.replace_code(pupil, request.POST.get("seen"))
    context = {"lesson": lesson, "pupil": pupil, "is_new": True}
    return render(request, "play/dashboard/pupil_menu.html#code", context)


def _menu(request: HttpRequest, lesson: Lesson, pupil: Student, part: str = "") -> HttpResponse:
    board = Board(lesson)
    row = board.row_of(pupil)
    others = in_name_order(lesson.school_class.students.exclude(pk=pupil.pk))
    apart = [other for other in others if frozenset((pupil.pk, other.pk)) in board.apart]
    context = {
        "lesson": lesson,
        "pupil": pupil,
        "board": board,
        "row": row,
        "tries": board.latest_tries(pupil)[::-1],
        "fit": FitForm(pupil),
        "apart": apart,
        "others": [other for other in others if other not in apart],
    }
    return render(request, f"play/dashboard/pupil_menu.html{part}", context)


def _id_in(request: HttpRequest, name: str) -> int:
    try:
        return int(request.POST.get(name, ""))
    except ValueError:
        raise Http404 from None
