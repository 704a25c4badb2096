"""The way to the provider and back, and a pupil's first time."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_GET

from classroom.accounts import shared_devices, signing_in
from classroom.accounts.views import next_page
from classroom.roster import access
from classroom.roster.forms import CodeForm
from classroom.sso import attempts, leaving, links, logging_out
from classroom.sso.access import provider, provider_required
from classroom.sso.attempts import Attempt
from classroom.sso.failures import Cancelled, Untrusted
from classroom.sso.views.teachers import ask_to_confirm

LONGEST_CODE = 4096


@provider_required
def start(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        # A change of language on the page for a failure leads back here.
        return redirect("roster:log_in")
    attempt = Attempt(
        next_page=next_page(request) if "teacher" in request.POST else None,
        is_own_device=shared_devices.is_said_to_be_own(request),
    )
    return leaving.to_sign_in(request, attempt)


@provider_required
@require_GET
def callback(request: HttpRequest) -> HttpResponse:
    from classroom.sso import openid

    # Not every provider sends the state with a refusal, and saying so changes nothing.
    if request.GET.get("error") == "access_denied":
        raise Cancelled
    attempt = attempts.take(request.session, request.GET.get("state", ""))
    code = request.GET.get("code", "")
    if not 0 < len(code) <= LONGEST_CODE:
        raise Untrusted("the provider refused the request. Check the client's registration")
    subject, id_token = openid.redeem(provider(), attempt, code)
    arrive = ask_to_confirm if attempt.linking_teacher else _let_in
    response = arrive(request, attempt, links.digest_of(subject))
    logging_out.remember(response, id_token)
    return response


@provider_required
def link_pupil(request: HttpRequest) -> HttpResponse:
    account = attempts.unlinked_in(request.session)
    form = CodeForm(request)
    if form.is_valid():
        if links.link(account, form.pupil):
            access.log_in(request, form.pupil)
            linked = _("Your account is linked. Next time, just log in with %(name)s.")
            messages.success(request, linked % {"name": provider().name})
            return redirect("play:home")
        form.add_error("code", _("That card is linked to another account. Tell your teacher."))
    is_shut_out = links.in_force().filter(account_digest=account).exists()
    return render(request, "sso/link_pupil.html", {"form": form, "is_shut_out": is_shut_out})


def _let_in(request: HttpRequest, attempt: Attempt, account: str) -> HttpResponse:
    link = (
        links.in_force().select_related("student", "teacher").filter(account_digest=account).first()
    )
    if link and link.teacher and link.teacher.is_active:
        return signing_in.sign_in(
            request, link.teacher, attempt.next_page or "", is_own_device=attempt.is_own_device
        )
    if link and link.student and (pupil := access.pupil_with(link.student.code_digest)):
        access.log_in(request, pupil)
        return redirect("play:home")
    # Whoever was logged in before is not the one who is here now.
    access.log_out(request)
    if attempt.next_page or (link and link.teacher):
        return render(request, "sso/failed.html", {"kind": "no teacher"}, status=403)
    attempts.keep_unlinked(request.session, account)
    return redirect("sso:link_pupil")
