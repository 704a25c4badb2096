"""`/join/`: the code, the name and the wait. One address, so that a reload finds its step."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from classroom.accounts import throttle
from classroom.joining import claims, guests, limits
from classroom.joining.forms import LessonCodeForm, NameForm, wait
from classroom.joining.guests import Guest
from classroom.joining.models import Claim, Joining
from classroom.play.dashboard import polls
from classroom.roster import access, codes
from classroom.roster.languages import address_the_class
from classroom.roster.models import SchoolClass
from classroom.roster.names import short_names
from classroom.roster.views.login import code_form
from classroom.ui.languages import say
from games.messages import Refusal


def join(request: HttpRequest) -> HttpResponse:
    guest = guests.guest_in(request)
    if polls.SEEN in request.headers:
        return _poll(guest)
    if len(codes.as_meant(request.POST.get("code", ""))) == codes.LENGTH:
        return code_form(request)
    if not guest or "code" in request.POST:
        return _ask_for_the_code(request, guest)
    if "take_back" in request.POST or "leave" in request.POST:
        return _take_back(request, guest)
    claim = claims.of_browser(guest.browser).select_related("lesson__school_class").first()
    if claim and claim.state == claims.LET_IN:
        return _log_in(request, claim)
    if claim and request.method != "POST":
        return _show(request, claim)
    if joining := guest.joining():
        return _ask_for_the_name(request, guest, joining)
    page = _ask_for_the_code(request, None, notice=say(claims.CLOSED))
    guests.forget(page)
    return page


def _poll(guest: Guest | None) -> HttpResponse:
    """It changes nothing, so a lost answer loses nothing. The page reloads when there is news."""
    if guest and claims.of_browser(guest.browser).filter(state=claims.WAITING).exists():
        return polls.nothing_new()
    return HttpResponse()


def _ask_for_the_code(request: HttpRequest, guest: Guest | None, notice: str = "") -> HttpResponse:
    form = LessonCodeForm(request)
    if not form.is_valid():
        context = {"form": form, "notice": notice, "pupil": access.pupil_in(request)}
        return render(request, "joining/code.html", context)
    if guest and guest.code != form.joining.code:
        claims.take_back(guest.browser)
    answer = redirect("joining:join")
    guests.remember(answer, form.joining, guest)
    return answer


def _ask_for_the_name(request: HttpRequest, guest: Guest, joining: Joining) -> HttpResponse:
    school_class, problem = joining.lesson.school_class, ""
    _use_language_of(school_class, request)
    if student_id := guest.offered(request.POST.get("pupil", "")):
        try:
            return _pick(request, guest, joining, student_id)
        except Refusal as refusal:
            problem = say(refusal.message)
        except throttle.Stopped as stopped:
            problem = wait(stopped)
    form = NameForm(request, joining.lesson)
    found = form.found if form.is_valid() else {}
    context = {
        "form": form,
        "problem": problem,
        "school_class": school_class,
        "offers": [(guest.offer(pk), name) for pk, name in found.items()],
        "pupil": access.pupil_in(request),
    }
    return render(request, "joining/name.html", context)


def _pick(request: HttpRequest, guest: Guest, joining: Joining, student_id: int) -> HttpResponse:
    if (pupil := access.pupil_in(request)) and pupil.pk == student_id:
        return _go_home()
    limits.count(limits.PICKS, request)
    claims.make(joining, student_id, guest.browser)
    # Whoever was logged in before is not the one who is here now.
    access.log_out(request)
    return redirect("joining:join")


def _take_back(request: HttpRequest, guest: Guest) -> HttpResponse:
    claims.take_back(guest.browser)
    answer = redirect("joining:join")
    if "leave" in request.POST:
        guests.forget(answer)
    return answer


def _show(request: HttpRequest, claim: Claim) -> HttpResponse:
    school_class = claim.lesson.school_class
    _use_language_of(school_class, request)
    name = short_names(school_class.students.only("name")).get(claim.student_id)
    return render(request, "joining/waiting.html", {"claim": claim, "name": name})


def _log_in(request: HttpRequest, claim: Claim) -> HttpResponse:
    access.log_in(request, claim.student, lesson_id=claim.lesson_id)
    request.session.save()
    if claims.note_login(claim, request.session.session_key or ""):
        return _go_home()
    access.log_out(request)
    return redirect("joining:join")


def _go_home() -> HttpResponse:
    answer = redirect("play:home")
    guests.forget(answer)
    return answer


def _use_language_of(school_class: SchoolClass, request: HttpRequest) -> None:
    if not request.own_language:  # type: ignore[attr-defined]
        address_the_class(school_class)
