"""The editor's page, and the requests that its script makes."""

from django.conf import settings
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST

from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher
from classroom.jobs import Busy
from classroom.library import checking, pasting, previews
from classroom.library.access import deck_owned_by, found_deck
from classroom.library.browser_storage import name_for_deck, name_for_teacher
from classroom.library.edit_form import EditForm
from classroom.library.grid import Grid, Shown
from classroom.library.models import TeacherDeck
from classroom.ui.languages import say
from games.cards.deck import is_mostly_bare
from games.messages import Refusal


@teacher_required
def editor(request: HttpRequest, teacher: Teacher, deck_id: int) -> HttpResponse:
    stored = _deck_on_page(request, teacher, deck_id)
    context = _context(request, stored, teacher) | {
        "storage_name": name_for_deck(stored),
        "teacher_name": name_for_teacher(teacher),
        "csrf_cookie": settings.CSRF_COOKIE_NAME,
    }
    is_part = "HX-Request" in request.headers
    return render(request, "library/changes.html" if is_part else "library/editor.html", context)


@require_POST
@teacher_required
def edit(request: HttpRequest, teacher: Teacher, deck_id: int) -> HttpResponse:
    stored = _deck_on_page(request, teacher, deck_id)
    form = EditForm(request.POST)
    if not form.is_valid():
        return _refused(" ".join(str(e) for errors in form.errors.values() for e in errors), 422)
    try:
        outcome = form.apply_to(stored)
    except Refusal as refusal:
        return _refused(say(refusal.message), 429 if isinstance(refusal, Busy) else 422)
    except pasting.Unanswered as waiting:
        return render(request, "library/questions.html", {"questions": waiting.asked}, status=409)
    return render(request, "library/changes.html", _context(request, stored, teacher) | outcome)


@require_POST
@teacher_required
def preview(request: HttpRequest, teacher: Teacher, deck_id: int) -> HttpResponse:
    deck = deck_owned_by(teacher, deck_id).deck
    shown, more = previews.of(request.POST.get("text", ""), deck.kind)
    return render(request, "library/preview.html", {"deck": deck, "shown": shown, "more": more})


def _deck_on_page(request: HttpRequest, teacher: Teacher, deck_id: int) -> TeacherDeck:
    """A page may have stayed open while another teacher signed in, or through a restore."""
    if request.headers.get("Kortlek-Teacher") not in (None, name_for_teacher(teacher)):
        # The script keeps the edit, as when nobody is signed in.
        raise PermissionDenied
    stored = deck_owned_by(teacher, deck_id)
    if request.headers.get("Kortlek-Deck") not in (None, name_for_deck(stored)):
        raise Http404
    return stored


def _context(request: HttpRequest, stored: TeacherDeck, teacher: Teacher) -> dict[str, object]:
    verdict = checking.check(stored)
    return {
        "found": found_deck(stored, teacher),
        "tab": "editor",
        "verdict": verdict,
        "grid": Grid(stored.deck, verdict, Shown.of(request.GET)),
        "editing": True,
        "notes": pasting.notes_by_sort(stored),
        "is_mostly_bare": is_mostly_bare(stored.deck),
    }


def _refused(reason: str, status: int) -> HttpResponse:
    return HttpResponse(reason, status=status, content_type="text/plain; charset=utf-8")
