from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher
from classroom.library.access import deck_seen_by
from classroom.library.print_form import PrintForm
from games.cards.builtin import PLAIN

CARDS_ON_A_SHEET = 9


@teacher_required
def print_pack(request: HttpRequest, teacher: Teacher, deck_id: str) -> HttpResponse:
    found = None if deck_id == PLAIN else deck_seen_by(teacher, deck_id)
    form = PrintForm(found.deck if found else None, request.GET)
    pack = form.laid_out() if found is None or found.playable else None
    cards = pack.cards if pack else ()
    sheets = [cards[n : n + CARDS_ON_A_SHEET] for n in range(0, len(cards), CARDS_ON_A_SHEET)]
    context = {"found": found, "tab": "print", "form": form, "pack": pack, "sheets": sheets}
    return render(request, "library/print.html", context)
