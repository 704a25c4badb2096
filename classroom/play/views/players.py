"""The pages of those who play: a pupil's home, a teacher's trial, and the table."""

from datetime import UTC, datetime

from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone

from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher
from classroom.play import lessons
from classroom.play.access import (
    compulsory_match,
    seat_of,
    seat_to_play,
    seat_watched_by,
    seat_with_final_totals,
)
from classroom.play.attendance import JUST_NOW, NOTED_EVERY, note_presence
from classroom.play.dashboard import polls
from classroom.play.dealing import matches, room
from classroom.play.models import Lesson, Match
from classroom.play.results.standings import names_in, seat_names
from classroom.play.setups.forms import TrialForm
from classroom.roster.access import person_in, pupil_required
from classroom.roster.locks import locked_for
from classroom.roster.models import Student


@pupil_required
def home(request: HttpRequest, pupil: Student) -> HttpResponse:
    # One who comes here from a table must not be taken for gone from the lesson.
    note_presence(pupil, NOTED_EVERY if "HX-Request" in request.headers else JUST_NOW)
    if match_id := compulsory_match(pupil):
        return redirect("play:table", match_id)
    if _has_new_assignment(pupil, request.GET.get("since", "")):
        return redirect("play:home")
    open_lessons = Lesson.objects.filter(school_class__students=pupil, ended=None)
    # The whole page has the warm-up, which needs the deck. A poll does not.
    unused = ["setup__deck_json", "setup__sections"] if "HX-Request" in request.headers else []
    lesson = open_lessons.select_related("setup").defer("setup__chosen", *unused).first()
    stage = _stage_for(pupil, lesson) if lesson else ""
    seen = f"{lesson.setup_id}-{stage}" if lesson else "0"
    if polls.shows(request, seen):
        return polls.nothing_new()
    template = "play/home.html#waiting" if "HX-Request" in request.headers else "play/home.html"
    context = {"pupil": pupil, "lesson": lesson, "stage": stage, "seen": seen}
    return render(request, template, context)


def _has_new_assignment(pupil: Student, since: str) -> bool:
    """Some of a page's polls say when it was made, so the others cost no query for this."""
    try:
        period = datetime.fromtimestamp(float(since), UTC), timezone.now()
    except (ValueError, OverflowError, OSError):
        return False
    return pupil.assigned.filter(assignment__made__range=period).exists()


def _stage_for(pupil: Student, lesson: Lesson) -> str:
    if lesson.is_running:
        return "out" if lesson.sitting_out.contains(pupil) else "on"
    return "over" if lesson.play_ended else "waiting"


@teacher_required
def trial(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    form = TrialForm(teacher, request.GET, request.POST or None, last=None)
    if not form.is_valid():
        return render(request, "play/trial.html", {"form": form, "seat": seat_to_play(teacher)})
    setup = form.setup()
    sitters = [teacher, *[form.cleaned_data["strength"]] * form.cleaned_data["bots"]]
    deal_json = matches.shuffle(setup, sitters)
    with locked_for(teacher):
        lessons.end_matches(Match.objects.filter(seats__teacher=teacher))
        setup.save()
        match = matches.open_table(setup, sitters, deal_json=deal_json)
    return redirect("play:table", match.pk)


def table(request: HttpRequest, match_id: int) -> HttpResponse:
    person = person_in(request)
    if person is None:
        return redirect("roster:log_in")
    seat = seat_of(person, match_id)
    if seat is None:
        raise Http404
    if seat.left:
        return redirect("play:home")
    names = names_in(seat.match)
    context = {"seat": seat, "game": seat.match.game, "name": names[seat.number]}
    return render(request, f"{seat.match.game.id}/table.html", context)


@teacher_required
def watch(request: HttpRequest, teacher: Teacher, seat_id: int) -> HttpResponse:
    seat = seat_watched_by(teacher, seat_id)
    if seat is None:
        raise Http404
    seats = list(seat.match.seats.select_related("student", "teacher"))
    watchable = list(zip(seats, seat_names(seats), strict=True))
    context = {"seat": seat, "game": seat.match.game, "watchable": watchable}
    return render(request, f"{seat.match.game.id}/table.html", context)


def next_table(request: HttpRequest, match_id: int | None = None) -> HttpResponse:
    """Asked by a finished table: where does this player sit now?

    One whose series goes on names its match, since the teacher may end play before it is left.
    """
    person = person_in(request)
    if person is None:
        return JsonResponse({"url": reverse("roster:log_in")})
    if isinstance(person, Student):
        note_presence(person)
        # After an assignment or a check, practice that was left half done takes nobody away.
        if "compulsory" in request.GET:
            called_to = compulsory_match(person)
            return JsonResponse({"url": called_to and reverse("play:table", args=[called_to])})
    seat = seat_to_play(person) or (match_id and seat_with_final_totals(person, match_id))
    if seat:
        return JsonResponse({"url": reverse("play:table", args=[seat.match_id])})
    # Their own page has a warm-up and practice for the minutes that it may take.
    must_wait = isinstance(person, Student) and room.waits_for_a_match_to_end(person)
    return JsonResponse({"url": reverse("play:home") if must_wait else None})
