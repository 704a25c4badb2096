"""Finding a deck, exporting it and deleting it."""

import re

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher
from classroom.db import locks
from classroom.library.access import deck_owned_by, deck_seen_by
from classroom.library.finding import Library
from classroom.library.sections import in_own_words
from games.cards.deck_file import write_deck


@teacher_required
def deck_list(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    return render(request, "library/decks.html", {"library": Library(teacher, request.GET)})


@teacher_required
def export(request: HttpRequest, teacher: Teacher, deck_id: str) -> HttpResponse:
    found = deck_seen_by(teacher, deck_id)
    name = "-".join(re.findall(r"\w+", found.title))[:60] or "kortlek"
    return HttpResponse(
        write_deck(in_own_words(found.deck)),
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
