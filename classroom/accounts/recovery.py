"""The pages where a teacher chooses a colleague to trust, and where that colleague helps."""

from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from classroom.accounts import password_links
from classroom.accounts.access import teacher_required
from classroom.accounts.colleague_form import ColleagueForm
from classroom.accounts.forms import OwnPasswordForm
from classroom.accounts.models import Teacher
from classroom.accounts.transport import asks_for_a_password
from classroom.network import addresses


@teacher_required
@asks_for_a_password
def choose_colleague(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    if "nobody" in request.POST:
        return _trust(request, teacher, None)
    form = ColleagueForm(teacher, request.POST or None)
    proof = OwnPasswordForm(teacher, request.POST or None)
    if form.is_valid() and proof.is_valid():
        return _trust(request, teacher, form.cleaned_data["colleague"])
    context = {"form": form, "proof": proof, "trusting": teacher.trusted_by.order_by("username")}
    return render(request, "accounts/recovery.html", context)


@teacher_required
@asks_for_a_password
def make_link(request: HttpRequest, teacher: Teacher, teacher_id: int) -> HttpResponse:
    colleague = get_object_or_404(teacher.trusted_by, pk=teacher_id)
    proof = OwnPasswordForm(teacher, request.POST or None)
    link = None
    if proof.is_valid():
        link = addresses.for_pupils_of(request) + password_links.path_for(colleague)
    context = {"colleague": colleague, "proof": proof, "link": link}
    return render(request, "accounts/password_link.html", context)


@transaction.atomic
def _trust(request: HttpRequest, teacher: Teacher, colleague: Teacher | None) -> HttpResponse:
    teacher.trusted_colleague = colleague
    teacher.save(update_fields=["trusted_colleague"])
    messages.success(request, _("The changes are saved."))
    return redirect("accounts:recovery")
