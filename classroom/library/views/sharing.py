from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.accounts.access import teacher_required
from classroom.accounts.colleague_form import ColleagueForm
from classroom.accounts.models import Teacher
from classroom.db import locks
from classroom.library.access import deck_owned_by, found_deck


@teacher_required
def share(request: HttpRequest, teacher: Teacher, deck_id: int) -> HttpResponse:
    stored = deck_owned_by(teacher, deck_id)
    form = ColleagueForm(teacher, request.POST or None)
    if form.is_valid():
        with transaction.atomic():
            locks.lock_instances(stored)
            deck_owned_by(teacher, deck_id).shared_with.add(form.cleaned_data["colleague"])
        messages.success(request, _("The deck is now in your colleague's list."))
        return redirect("library:share", deck_id)
    context = {"form": form, "colleagues": stored.shared_with.order_by("username"), "tab": "share"}
    return render(request, "library/share.html", {"found": found_deck(stored, teacher), **context})


@require_POST
@teacher_required
def unshare(request: HttpRequest, teacher: Teacher, deck_id: int, teacher_id: int) -> HttpResponse:
    stored = deck_owned_by(teacher, deck_id)
    stored.shared_with.remove(*stored.shared_with.filter(pk=teacher_id))
    messages.success(request, _("The deck is no longer in your colleague's list."))
    return redirect("library:share", deck_id)


@require_POST
@teacher_required
def decline(request: HttpRequest, teacher: Teacher, deck_id: int) -> HttpResponse:
    get_object_or_404(teacher.shared_decks, pk=deck_id).shared_with.remove(teacher)
    messages.success(request, _("The deck is no longer in your list."))
    return redirect("library:decks")
