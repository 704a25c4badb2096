from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from classroom.accounts import throttle
from classroom.joining import finding, limits
from classroom.joining.models import Joining
from classroom.joining.opening import still_open
from classroom.play.models import Lesson
from classroom.roster import codes
from classroom.roster.forms import CodeForm
from classroom.roster.lists.limits import LONGEST_NAME


def wait(stopped: throttle.Stopped) -> str:
    return ngettext(
        "Too many tries. Wait %(minutes)s minute.",
        "Too many tries. Wait %(minutes)s minutes.",
        stopped.minutes,
    ) % {"minutes": stopped.minutes}


class LessonCodeForm(CodeForm):
    joining: Joining

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request)
        self.is_bound = "code" in request.POST
        self.fields["code"].label = _("The code on the projector")

    def clean_code(self) -> str:
        code = codes.as_meant(self.cleaned_data["code"])
        is_stopped = limits.are_short_codes_stopped()
        if is_stopped and len(code) != codes.LONG_JOINING_LENGTH:
            raise forms.ValidationError(
                _("Look at the projector again, and type all %(length)s letters and digits."),
                params={"length": codes.LONG_JOINING_LENGTH},
            )
        if not codes.is_for_joining(code):
            raise forms.ValidationError(
                _(
                    "The code has %(length)s letters and digits, or %(card)s on a card. "
                    "You typed %(typed)s."
                ),
                params={"length": codes.JOINING_LENGTH, "card": codes.LENGTH, "typed": len(code)},
            )
        found = still_open().filter(code=code[: codes.JOINING_LENGTH]).first()
        try:
            joining = throttle.guessed(
                limits.culprits(self.request, code),
                found if found and found.long_code.startswith(code) else None,
            )
        except throttle.Stopped as stopped:
            raise forms.ValidationError(wait(stopped)) from None
        if joining is None:
            raise forms.ValidationError(
                _("That code does not work. Check it against the projector, or your card.")
            )
        self.joining = joining
        return code


class NameForm(forms.Form):
    name = forms.CharField(
        label=_("Your first name"),
        help_text=_("Two letters are enough."),
        max_length=LONGEST_NAME,
        required=False,
        widget=forms.TextInput(
            {
                "autofocus": True,
                "autocomplete": "off",
                "autocorrect": "off",
                "spellcheck": "false",
                "enterkeyhint": "search",
                "dir": "auto",
            }
        ),
    )

    def __init__(self, request: HttpRequest, lesson: Lesson) -> None:
        super().__init__(request.POST if "name" in request.POST else None)
        self._request, self._lesson = request, lesson
        self.found: dict[int, str] = {}

    def clean_name(self) -> str:
        typed: str = self.cleaned_data["name"]
        try:
            limits.count(limits.SEARCHES, self._request)
        except throttle.Stopped as stopped:
            raise forms.ValidationError(wait(stopped)) from None
        if "other_letters" in self.data:
            self.found = finding.in_other_letters(self._lesson)
        else:
            self.found = finding.beginning_with(self._lesson, typed)
        if not self.found:
            raise forms.ValidationError(
                _("No name was found. Type the first two letters of it, or ask your teacher.")
            )
        return typed
