"""Looking through a deck, and taking a copy."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher
from classroom.library import checking, keeping
from classroom.library.access import deck_seen_by
from classroom.library.grid import Grid, Shown
from classroom.library.sections import in_own_words, ticks_in
from classroom.library.syllabuses import syllabuses_of
from classroom.ui.languages import say
from games.cards.deck import LEVELS
from games.cards.sections import in_sections
from games.messages import Refusal


@teacher_required
def cards(request: HttpRequest, teacher: Teacher, deck_id: str) -> HttpResponse:
    found = deck_seen_by(teacher, deck_id)
    verdict = checking.check(found.stored) if found.stored and not found.playable else None
    syllabuses = syllabuses_of(teacher.classes.filter(archived=False).order_by("name"))
    context = {
        "grid": Grid(found.deck, verdict, Shown.of(request.GET)),
        "levels": LEVELS,
        "syllabuses": [(one, one.aims_of(deck_id)) for one in syllabuses],
    }
    return render(request, "library/cards.html", {"found": found, "tab": "cards", **context})


@require_POST
@teacher_required
def copy(request: HttpRequest, teacher: Teacher, deck_id: str) -> HttpResponse:
    """Of the whole deck, or of one section."""
    found = deck_seen_by(teacher, deck_id)
    part = in_sections(found.deck, ticks_in(request.POST.getlist("section"), found.deck))
    try:
        stored = keeping.create(teacher, lambda: in_own_words(part))
    except Refusal as refusal:
        messages.error(request, say(refusal.message))
        return redirect("library:cards", deck_id)
    messages.success(request, _("This copy is yours to change."))
    return redirect("library:editor", stored.pk)
