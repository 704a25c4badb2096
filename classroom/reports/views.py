"""Matches and their moves, for the teacher and for the pupil who made them."""

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render

from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher
from classroom.play import move_log
from classroom.play.access import person_in
from classroom.reports.access import seats_open_to
from classroom.reports.history import history_of
from classroom.roster.access import pupil_required, pupil_taught_by
from classroom.roster.models import Student


@teacher_required
def pupil(request: HttpRequest, teacher: Teacher, student_id: int) -> HttpResponse:
    student = pupil_taught_by(teacher, student_id)
    context = {"student": student, "seats": seats_open_to(teacher).filter(student=student)}
    return render(request, "reports/pupil.html", context)


@pupil_required
def own_matches(request: HttpRequest, pupil: Student) -> HttpResponse:
    context = {"pupil": pupil, "seats": seats_open_to(pupil)}
    return render(request, "reports/own_matches.html", context)


def moves(request: HttpRequest, seat_id: int) -> HttpResponse:
    person = person_in(request.session, request.user)
    if person is None:
        return redirect("roster:log_in")
    seat = get_object_or_404(seats_open_to(person), pk=seat_id)
    is_pupil = isinstance(person, Student)
    context = {
        "frame": "roster/pupil_page.html" if is_pupil else "accounts/teacher_page.html",
        "pupil": person if is_pupil else None,
        "seat": seat,
        "history": history_of(seat),
    }
    return render(request, "reports/moves.html", context)


@teacher_required
def record(request: HttpRequest, teacher: Teacher, match_id: int) -> HttpResponse:
    seat = seats_open_to(teacher).filter(match=match_id, match__ended__isnull=False).first()
    if seat is None:
        raise Http404
    download = {"Content-Disposition": f'attachment; filename="match-{match_id}.json"'}
    return JsonResponse(move_log.fold(seat.match).record(), headers=download)
