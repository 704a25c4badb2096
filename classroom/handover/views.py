from django.contrib import messages
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher
from classroom.handover import offers
from classroom.handover.forms import OfferForm
from classroom.handover.models import Handover
from classroom.ui.ids import id_in
from classroom.ui.languages import say
from games.messages import Refusal


@teacher_required
def offer(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    form = OfferForm(teacher, request.POST or None)
    if form.is_valid():
        receiver = form.cleaned_data["colleague"]
        offers.make(teacher, receiver, form.ticked, form.cleaned_data["with_decks"])
        messages.success(request, _("Your colleague finds the offer under Classes."))
        return redirect("handover:offer")
    made = offers.with_classes(list(offers.open_offers().filter(giver=teacher)))
    return render(request, "handover/offer.html", {"form": form, "made": made})


@require_POST
@teacher_required
def accept(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    own = offers.open_offers().filter(receiver=teacher)
    found = own.filter(pk=id_in(request.POST.get("offer"))).first()
    try:
        if found and offers.accept(found):
            messages.success(request, _("What was handed over is yours."))
        else:
            messages.info(request, _("That offer has been answered or withdrawn."))
    except Refusal as refusal:
        messages.error(request, say(refusal.message))
    return redirect("roster:classes")


@require_POST
@teacher_required
def drop(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    """The giver withdraws it, or the receiver says no or has read it."""
    own = Handover.objects.filter(Q(giver=teacher) | Q(receiver=teacher))
    found = own.filter(pk=id_in(request.POST.get("offer"))).first()
    if found:
        found.delete()
    return redirect("handover:offer" if found and found.giver == teacher else "roster:classes")
