"""Colleagues: inviting them, their joining, and their leaving a class."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.accounts import signing_in
from classroom.accounts.access import teacher_required
from classroom.accounts.forms import NewTeacherForm
from classroom.accounts.models import Teacher
from classroom.accounts.secret_links import with_secret
from classroom.accounts.views import dead_link
from classroom.network import addresses
from classroom.roster import colleagues
from classroom.roster.access import class_taught_by
from classroom.roster.locks import locked_post
from classroom.roster.models import Invitation, SchoolClass


@teacher_required
def to_server(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    return render(request, "roster/invitations.html", {"links": links_to(request, teacher, None)})


@require_POST
@teacher_required
@locked_post
def invite(request: HttpRequest, teacher: Teacher, class_id: int | None = None) -> HttpResponse:
    school_class = None if class_id is None else class_taught_by(teacher, class_id)
    newest = _seen_by(teacher).filter(school_class=school_class).last()
    # `seen` has the links that the page showed. One that is not among them is this button's own.
    seen = request.POST.get("seen")
    if newest and seen is not None and str(newest.pk) not in seen.split():
        return _to_page_of(newest)
    return _to_page_of(colleagues.invite(teacher, school_class))


@require_POST
@teacher_required
@locked_post
def withdraw(request: HttpRequest, teacher: Teacher, invitation_id: int) -> HttpResponse:
    invitation = get_object_or_404(_seen_by(teacher), pk=invitation_id)
    invitation.delete()
    messages.success(request, _("The invitation is withdrawn."))
    return _to_page_of(invitation)


@with_secret
def join(request: HttpRequest, token: str) -> HttpResponse:
    invitation = colleagues.invitation_for(token)
    if invitation is None:
        return dead_link(request)
    if isinstance(request.user, Teacher):
        return _join_signed_in(request, request.user, invitation)
    form = NewTeacherForm(request.POST or None)
    if not form.is_valid():
        return render(request, "roster/join.html", {"invitation": invitation, "form": form})
    teacher = form.save(commit=False)
    if "trusts" in request.POST:
        teacher.trusted_colleague = invitation.invited_by
    try:
        if not colleagues.accept(invitation, teacher):
            return dead_link(request)
    except ValidationError as taken:
        form.add_error(None, taken)
        return render(request, "roster/join.html", {"invitation": invitation, "form": form})
    return signing_in.sign_in(request, teacher)


@require_POST
@teacher_required
@locked_post
def remove_teacher(
    request: HttpRequest, teacher: Teacher, class_id: int, teacher_id: int
) -> HttpResponse:
    school_class = class_taught_by(teacher, class_id)
    leaver = get_object_or_404(school_class.teachers, pk=teacher_id)
    if not colleagues.remove(school_class, leaver):
        messages.error(request, _("A class needs a teacher. Archive it instead."))
    elif leaver == teacher:
        messages.success(request, _("You have left the class."))
        return redirect("roster:classes")
    else:
        messages.success(request, _("The teacher is removed from the class."))
    return redirect("roster:settings", class_id)


def links_to(
    request: HttpRequest, teacher: Teacher, school_class: SchoolClass | None
) -> list[tuple[Invitation, str]]:
    address = addresses.for_pupils_of(request)
    invitations = _seen_by(teacher).filter(school_class=school_class)
    return [(each, address + colleagues.path_of(each)) for each in invitations]


def _seen_by(teacher: Teacher) -> QuerySet[Invitation]:
    invitations = colleagues.open_invitations()
    to_classes = invitations.filter(school_class__in=teacher.classes.all())
    return to_classes | invitations.filter(school_class=None, invited_by=teacher)


def _join_signed_in(request: HttpRequest, teacher: Teacher, invitation: Invitation) -> HttpResponse:
    school_class = invitation.school_class
    # A teacher who only tries the link must not use it up.
    can_join = school_class is not None and not teacher.classes.contains(school_class)
    if request.method != "POST" or not can_join:
        return render(request, "roster/join.html", {"invitation": invitation, "can_join": can_join})
    if not colleagues.accept(invitation, teacher):
        return dead_link(request)
    return redirect("roster:class", invitation.school_class_id)


def _to_page_of(invitation: Invitation) -> HttpResponse:
    if invitation.school_class_id is None:
        return redirect("roster:invitations")
    return redirect("roster:settings", invitation.school_class_id)
