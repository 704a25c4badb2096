import re
from typing import Any

from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render

from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher
from classroom.play.log import move_log
from classroom.play.models import Evidence, Seat
from classroom.reports.access import players_seen_by, seats_readable_by
from classroom.reports.moves.filters import MoveFilter
from classroom.reports.moves.history import history_of
from classroom.reports.moves.replay import frame_of
from classroom.reports.series import final_places
from classroom.roster.access import (
    Person,
    class_taught_by,
    person_in,
    pupil_required,
    pupil_taught_by,
    pupils_taught_by,
)
from classroom.roster.models import Student

TRIES_A_PAGE, MATCHES_A_PAGE = 100, 5


def seat_moves(request: HttpRequest, seat_id: int) -> HttpResponse:
    person = person_in(request)
    if person is None:
        return redirect("roster:log_in")
    seat = get_object_or_404(seats_readable_by(person), pk=seat_id)
    players = players_seen_by(person, seat.match)
    context: dict[str, Any] = {"seat": seat, "history": history_of(seat, players.names)}
    context["final_place"] = final_places(Seat.objects.filter(pk=seat.pk)).get(seat.pk)
    if isinstance(person, Teacher):
        context |= _links_for(person, seat) | {"has_record": players.are_all_open}
    return render(request, "reports/moves/seat.html", _frame_for(person) | context)


def replay(request: HttpRequest, seat_id: int) -> HttpResponse:
    person = person_in(request)
    if person is None:
        return redirect("roster:log_in")
    seat = get_object_or_404(seats_readable_by(person), pk=seat_id)
    players = players_seen_by(person, seat.match)
    may_open = len(players.names) > 1 and players.are_all_open
    all_open = may_open and request.GET.get("hands") == "all"
    others = [other for other in range(len(players.names)) if other != seat.number and all_open]
    asked = request.GET.get("move", "")
    number = int(asked) if re.fullmatch("[0-9]{1,9}", asked) else 0
    log = list(seat.match.moves.all())
    bots = {move.number: move.seat for move in log if move.seat is not None and not move.token}
    pupils = set(seat.match.seats.exclude(student=None).values_list("number", flat=True))
    stand_ins = {move for move, mover in bots.items() if mover in pupils}
    shown = frame_of(move_log.fold(seat.match, log), number, [seat.number, *others], stand_ins)
    context = {
        "seat": seat,
        "names": players.names,
        "may_open": may_open,
        "all_open": all_open,
        "shown": shown,
        "by_bot": shown.number in bots,
    }
    return render(request, "reports/moves/replay.html", _frame_for(person) | context)


@teacher_required
def record(request: HttpRequest, teacher: Teacher, match_id: int) -> HttpResponse:
    seat = seats_readable_by(teacher).filter(match=match_id, match__ended__isnull=False).first()
    if seat is None or not players_seen_by(teacher, seat.match).are_all_open:
        raise Http404
    download = {"Content-Disposition": f'attachment; filename="match-{match_id}.json"'}
    return JsonResponse(move_log.fold(seat.match).record(), headers=download)


@teacher_required
def pupil_moves(request: HttpRequest, teacher: Teacher, student_id: int) -> HttpResponse:
    student = pupil_taught_by(teacher, student_id)
    return _listed(request, teacher, Student.objects.filter(pk=student.pk), {"student": student})


@teacher_required
def class_moves(request: HttpRequest, teacher: Teacher, class_id: int) -> HttpResponse:
    school_class = class_taught_by(teacher, class_id)
    return _listed(request, teacher, school_class.students.all(), {"school_class": school_class})


@pupil_required
def own_moves(request: HttpRequest, pupil: Student) -> HttpResponse:
    return _listed(request, pupil, Student.objects.filter(pk=pupil.pk), {})


def _listed(
    request: HttpRequest, reader: Person, pupils: QuerySet[Student], context: dict[str, Any]
) -> HttpResponse:
    wanted, page = MoveFilter(request.GET), request.GET.get("page")
    if wanted.is_valid() and wanted.lists_tries:
        tries = wanted.tries_among(Evidence.objects.filter(student__in=pupils))
        latest_first = tries.select_related("student").order_by("-made", "-pk")
        context["page"] = Paginator(latest_first, TRIES_A_PAGE).get_page(page)
    elif wanted.is_valid():
        seats = wanted.seats_among(seats_readable_by(reader).filter(student__in=pupils))
        context["page"] = Paginator(seats.defer(None), MATCHES_A_PAGE).get_page(page)
        context["matches"] = [
            (seat, history_of(seat, players_seen_by(reader, seat.match).names, wanted.keeps))
            for seat in context["page"]
        ]
    context |= _frame_for(reader) | {"filter": wanted}
    return render(request, "reports/moves/list.html", context)


def _links_for(teacher: Teacher, seat: Seat) -> dict[str, Any]:
    """After a change of class, a teacher has the pupil or the lesson, and not both."""
    lesson_id = seat.match.table.lesson_id
    return {
        "has_lesson": bool(lesson_id) and teacher.classes.filter(lessons=lesson_id).exists(),
        "has_pupil": pupils_taught_by(teacher).filter(seats=seat).exists(),
    }


def _frame_for(person: Person) -> dict[str, Any]:
    if isinstance(person, Student):
        return {"frame": "roster/pupil_page.html", "pupil": person}
    return {"frame": "accounts/teacher_page.html"}
