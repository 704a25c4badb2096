"""Finding a deck, looking through it, and taking a copy."""

import re

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from msgspec.structs import replace

from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher
from classroom.db import locks
from classroom.library import checking, keeping
from classroom.library.access import deck_owned_by, deck_seen_by, decks_by_heading
from classroom.library.grid import Grid
from classroom.ui.languages import say
from games.cards.deck import LEVELS
from games.cards.deck_file import write_deck
from games.messages import Refusal


@teacher_required
def deck_list(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    return render(request, "library/decks.html", {"groups": decks_by_heading(teacher)})


@teacher_required
def cards(request: HttpRequest, teacher: Teacher, deck_id: str) -> HttpResponse:
    found = deck_seen_by(teacher, deck_id)
    verdict = checking.check(found.stored) if found.stored and not found.playable else None
    level = next((n for n in LEVELS if request.GET.get("level") == str(n)), None)
    context = {"grid": Grid(found.deck, verdict, level), "level": level, "levels": LEVELS}
    return render(request, "library/cards.html", {"found": found, "tab": "cards", **context})


@require_POST
@teacher_required
def copy(request: HttpRequest, teacher: Teacher, deck_id: str) -> HttpResponse:
    found = deck_seen_by(teacher, deck_id)
    try:
        stored = keeping.create(teacher, lambda: replace(found.deck, title=found.title))
    except Refusal as refusal:
        messages.error(request, say(refusal.message))
        return redirect("library:cards", deck_id)
    messages.success(request, _("This copy is yours to change."))
    return redirect("library:editor", stored.pk)


@teacher_required
def export(request: HttpRequest, teacher: Teacher, deck_id: str) -> HttpResponse:
    found = deck_seen_by(teacher, deck_id)
    name = "-".join(re.findall(r"\w+", found.title))[:60] or "kortlek"
    return HttpResponse(
        write_deck(replace(found.deck, title=found.title)),
        content_type="text/plain; charset=utf-8",
        headers={"Content-Disposition": content_disposition_header(True, f"{name}.txt")},
    )


@require_POST
@teacher_required
def delete(request: HttpRequest, teacher: Teacher, deck_id: int) -> HttpResponse:
    with transaction.atomic():
        locks.lock_rows(teacher.decks.filter(pk=deck_id))
        deck_owned_by(teacher, deck_id).delete()
    messages.success(request, _("The deck is deleted."))
    return redirect("library:decks")
