from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import auth
from django.contrib.auth import forms as auth_forms
from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from classroom.accounts import signing_in, throttle
from classroom.accounts.models import Teacher
from classroom.db import locks

PASSWORD_RULES = _("At least 8 characters. Choose one that your pupils cannot guess.")


def _password_field(label: Any, autocomplete: str, help_text: Any = "") -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": autocomplete})
    return forms.CharField(label=label, help_text=help_text, strip=False, widget=widget)


def _guess(
    culprits: dict[throttle.Limit, str], check: Callable[[], throttle.Found]
) -> throttle.Found:
    try:
        return throttle.guess(culprits, check)
    except throttle.Stopped as stopped:
        raise forms.ValidationError(
            ngettext(
                "Too many wrong passwords. Try again in %(minutes)s minute.",
                "Too many wrong passwords. Try again in %(minutes)s minutes.",
                stopped.minutes,
            ),
            params={"minutes": stopped.minutes},
        ) from None


def _signed_in_as(teacher_id: int) -> dict[throttle.Limit, str]:
    """Guesses are limited after sign-in too, since a pupil may find the teacher's laptop open."""
    return {signing_in.BY_BROWSER: f"signed in as {teacher_id}"}


class UsernameField(auth_forms.UsernameField):
    def __init__(self, **options: Any) -> None:
        super().__init__(label=_("Username"), max_length=60, **options)
        self.widget.attrs["autofocus"] = True

    def to_python(self, value: Any) -> Any:
        return super().to_python(value).lower()  # type: ignore[union-attr]


class SignInForm(forms.Form):
    username = UsernameField()
    password = _password_field(_("Password"), "current-password")
    teacher: Teacher

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request.POST or None)
        self.request = request

    def clean(self) -> None:
        if self.errors:
            return
        culprits = signing_in.culprits(self.request, self.cleaned_data["username"])
        teacher = _guess(culprits, lambda: auth.authenticate(self.request, **self.cleaned_data))
        if teacher is None:
            raise forms.ValidationError(_("The username or the password is wrong."))
        self.teacher = teacher


class NewTeacherForm(auth_forms.BaseUserCreationForm):  # type: ignore[type-arg]
    username = UsernameField(
        help_text=_("Letters and digits, without spaces."),
        error_messages={"unique": _("Another teacher has that username.")},
    )
    password1 = _password_field(_("Password"), "new-password", PASSWORD_RULES)
    password2 = _password_field(_("The password again"), "new-password")

    class Meta:
        model = Teacher
        fields = ["username"]


class NewPasswordForm(auth_forms.SetPasswordForm):  # type: ignore[type-arg]
    new_password1 = _password_field(_("New password"), "new-password", PASSWORD_RULES)
    new_password2 = _password_field(_("The new password again"), "new-password")

    def save_if_first(self) -> bool:
        """False if another request has changed the password since this one was let in."""
        unchanged = Teacher.objects.filter(pk=self.user.pk, password=self.user.password)
        # Hashing is slow, so it is done before the write lock is taken.
        teacher = self.save(commit=False)
        with transaction.atomic():
            locks.lock_rows(unchanged)
            if not unchanged.exists():
                return False
            teacher.save(update_fields=["password"])
        return True


class ChangePasswordForm(NewPasswordForm, auth_forms.PasswordChangeForm):
    old_password = _password_field(_("Current password"), "current-password")

    def clean_old_password(self) -> str:
        return _guess(_signed_in_as(self.user.pk), super().clean_old_password)


class OwnPasswordForm(forms.Form):
    """Asked before an account is put in someone's hands."""

    password = _password_field(_("Your own password"), "current-password")

    def __init__(self, teacher: Teacher, data: Any) -> None:
        super().__init__(data)
        self.teacher = teacher

    def clean_password(self) -> None:
        typed = self.cleaned_data["password"]
        culprits = _signed_in_as(self.teacher.pk)
        if not _guess(culprits, lambda: self.teacher.check_password(typed) or None):
            raise forms.ValidationError(_("That is not your password."))
