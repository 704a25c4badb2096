"""Pupils logging in and out."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.accounts import first_account
from classroom.accounts.access import teacher_required
from classroom.accounts.models import Teacher
from classroom.accounts.views import next_page
from classroom.roster import access, codes, guessing
from classroom.roster.forms import CodeForm


def log_in(request: HttpRequest) -> HttpResponse:
    # A code that is sent wins over whoever was logged in before.
    if request.method != "POST":
        if request.user.is_authenticated:
            return redirect("roster:classes")
        if access.pupil_in(request):
            return redirect("play:home")
    return code_form(request)


def code_form(request: HttpRequest) -> HttpResponse:
    """Also where a card's QR code leads, since on a shared device `/` may be the last pupil's."""
    if first_account.is_awaited():
        return render(request, "accounts/no_teacher_yet.html")
    if codes.is_for_joining(request.POST.get("code", "")):
        return redirect("joining:join", preserve_request=True)
    form = CodeForm(request)
    if not form.is_valid():
        return render(request, "roster/log_in.html", {"form": form})
    access.log_in(request, form.pupil)
    return redirect("play:home")


@require_POST
def log_out(request: HttpRequest) -> HttpResponse:
    access.log_out(request)
    return redirect("roster:log_in")


@require_POST
@teacher_required
def lift_pause(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    guessing.lift()
    messages.success(request, _("Pupils can try their codes again."))
    return redirect(next_page(request))
