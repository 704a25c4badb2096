"""A teacher's own link, and their pupils'."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.accounts.access import teacher_required
from classroom.accounts.forms import OwnPasswordForm
from classroom.accounts.models import Teacher
from classroom.roster.access import pupil_taught_by
from classroom.roster.views import invitations
from classroom.sso import attempts, leaving, links
from classroom.sso.access import page_for, provider, provider_required
from classroom.sso.attempts import Attempt
from classroom.sso.failures import Expired, Failure


@provider_required
@teacher_required
def link(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    """It takes the password, since a pupil may find the teacher's laptop signed in."""
    form = OwnPasswordForm(teacher, request.POST or None)
    if not form.is_valid():
        return render(request, "sso/link_teacher.html", {"form": form})
    return leaving.to_sign_in(request, Attempt(linking_teacher=teacher.pk))


@provider_required
def join(request: HttpRequest, token: str) -> HttpResponseBase:
    """Accept an invitation, and go on to link with the password that was just chosen."""
    is_new = not request.user.is_authenticated
    joined = invitations.join(request, token)
    if not (is_new and isinstance(request.user, Teacher) and "link" in request.POST):
        return joined
    try:
        response = leaving.to_sign_in(request, Attempt(linking_teacher=request.user.pk))
    except Failure as failure:
        response = page_for(request, failure)
    response.cookies.update(joined.cookies)
    return response


def ask_to_confirm(request: HttpRequest, attempt: Attempt, account: str) -> HttpResponse:
    if not isinstance(request.user, Teacher) or request.user.pk != attempt.linking_teacher:
        raise Expired
    attempts.keep_unconfirmed(request.session, request.user.pk, account)
    return redirect("sso:confirm_link")


@provider_required
@teacher_required
def confirm_link(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    """The password again, since a pupil may have found the provider's page left open."""
    account = attempts.unconfirmed_in(request.session, teacher.pk)
    form = OwnPasswordForm(teacher, request.POST or None)
    if not form.is_valid():
        return render(request, "sso/confirm_link.html", {"form": form})
    attempts.drop_unconfirmed(request.session)
    name = {"name": provider().name}
    if links.link(account, teacher):
        messages.success(request, _("You can now sign in with %(name)s.") % name)
    elif links.in_force().filter(teacher=teacher).exists():
        messages.error(request, _("You have linked another account. Unlink that one first."))
    else:
        taken = _("That account at %(name)s is linked to a pupil or to another teacher.")
        messages.error(request, taken % name)
    return redirect("accounts:account")


@provider_required
@require_POST
@teacher_required
def unlink(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    links.of(teacher).delete()
    messages.success(request, _("The account is unlinked. Your password still works."))
    return redirect("accounts:account")


@provider_required
@require_POST
@teacher_required
def unlink_pupil(request: HttpRequest, teacher: Teacher, student_id: int) -> HttpResponse:
    links.of(pupil_taught_by(teacher, student_id)).delete()
    messages.success(request, _("The account is unlinked. The pupil's code still works."))
    return redirect("roster:pupil", student_id)
