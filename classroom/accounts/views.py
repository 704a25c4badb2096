from django.conf import settings
from django.contrib import auth, messages
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from classroom.accounts import first_account, pairing, password_links, signing_in
from classroom.accounts.access import teacher_required
from classroom.accounts.forms import ChangePasswordForm, NewPasswordForm, NewTeacherForm, SignInForm
from classroom.accounts.models import Teacher
from classroom.accounts.secret_links import with_secret
from classroom.accounts.transport import asks_for_a_password


@with_secret
def setup(request: HttpRequest, token: str) -> HttpResponse:
    if not first_account.is_opened_by(token):
        return dead_link(request)
    form = NewTeacherForm(request.POST or None)
    if not form.is_valid():
        return render(request, "accounts/setup.html", {"form": form})
    teacher = form.save(commit=False)
    if not first_account.claim(teacher):
        return dead_link(request)
    return signing_in.sign_in(request, teacher)


def sign_in(request: HttpRequest) -> HttpResponseBase:
    if first_account.is_awaited():
        return render(request, "accounts/no_teacher_yet.html")
    teacher = request.user
    if isinstance(teacher, Teacher) and not teacher.is_paired and request.method == "GET":
        return redirect(next_page(request))
    return _sign_in_form(request)


@asks_for_a_password
def _sign_in_form(request: HttpRequest) -> HttpResponse:
    form = SignInForm(request)
    if form.is_valid():
        return signing_in.sign_in(request, form.teacher, then=next_page(request))
    return render(request, "accounts/sign_in.html", {"form": form, "command": settings.COMMAND})


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    pairing.unpair(request.session)
    auth.logout(request)
    return redirect("accounts:sign_in")


@teacher_required
@asks_for_a_password
def account(request: HttpRequest, teacher: Teacher) -> HttpResponse:
    form = ChangePasswordForm(teacher, request.POST or None)
    if form.is_valid() and not form.save_if_first():
        form.add_error(None, _("The password has just been changed, so this one was not saved."))
    if not form.is_valid():
        return render(request, "accounts/account.html", {"form": form})
    auth.update_session_auth_hash(request, teacher)
    messages.success(request, _("Your password is changed, and other browsers are signed out."))
    return redirect("accounts:account")


@with_secret
def new_password(request: HttpRequest, teacher_id: int, token: str) -> HttpResponse:
    teacher = password_links.teacher_let_in_by(teacher_id, token)
    if teacher is None:
        return dead_link(request)
    form = NewPasswordForm(teacher, request.POST or None)
    if form.is_valid():
        return signing_in.sign_in(request, teacher) if form.save_if_first() else dead_link(request)
    return render(request, "accounts/new_password.html", {"form": form, "teacher": teacher})


def dead_link(request: HttpRequest) -> HttpResponse:
    return render(request, "accounts/dead_link.html", status=404)


def next_page(request: HttpRequest, otherwise: str = "") -> str:
    """The page that `?next=` names, if it is on this server."""
    wanted = request.GET.get("next", "")
    is_ours = wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, None)
    return wanted if is_ours else otherwise or settings.LOGIN_REDIRECT_URL
