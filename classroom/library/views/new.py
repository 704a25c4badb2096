from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher
from classroom.library import keeping
from classroom.library.browser_storage import name_for_teacher
from classroom.library.new_forms import WAYS, PasteForm
from classroom.ui.languages import say
from games.cards.deck import Deck
from games.messages import Refusal


@teacher_required
def new_deck(request: HttpRequest, teacher: Teacher, way: str) -> HttpResponse:
    form = WAYS[way](request.POST, request.FILES) if request.method == "POST" else WAYS[way]()
    if stored := form.create(teacher):
        for deck in form.further_decks(stored) if isinstance(form, PasteForm) else ():
            _keep_further(request, teacher, deck)
        return redirect("library:editor", stored.pk)
    template = "library/new.html#fields" if "HX-Request" in request.headers else "library/new.html"
    context = {"form": form, "way": way, "storage_name": name_for_teacher(teacher)}
    return render(request, template, context)


def _keep_further(request: HttpRequest, teacher: Teacher, deck: Deck) -> None:
    try:
        title = keeping.create(teacher, lambda: deck).title
    except Refusal as refusal:
        messages.error(request, say(refusal.message))
    else:
        told = _("A deck has one kind of card, so “%(title)s” became a deck of its own.")
        messages.info(request, told % {"title": title})
