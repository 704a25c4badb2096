"""The small forms of the dashboard."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from classroom.accounts.models import Teacher
from classroom.play import presets
from classroom.roster.models import Student

MOST_MINUTES = 90


class EndLaterForm(forms.Form):
    minutes = forms.IntegerField(min_value=1, max_value=MOST_MINUTES)


class FitForm(forms.Form):
    level = forms.TypedChoiceField(
        label=_("Level"),
        choices=[
            ("", _("As the table")),
            (1, _("1: easier")),
            (2, _("2: middle")),
            (3, _("3: harder")),
        ],
        coerce=int,
        empty_value=None,
        required=False,
    )
    time = forms.TypedChoiceField(label=_("Time for a turn"), choices=Student.Time, coerce=int)


class PresetForm(forms.Form):
    preset_name = forms.CharField(
        label=_("Keep these settings as a preset"),
        help_text=_("Give it a name of at most 40 characters. One of the same name is replaced."),
        max_length=40,
    )

    def __init__(self, teacher: Teacher, data: QueryDict | None) -> None:
        super().__init__(data)
        self._teacher = teacher
        self.fields["preset_name"].required = data is not None and "keep" in data

    def clean_preset_name(self) -> Any:
        name = self.cleaned_data["preset_name"]
        if name and not presets.has_room_for(self._teacher, name):
            problem = _("You can keep %(most)s presets. Delete one first.")
            raise forms.ValidationError(problem % {"most": presets.MOST_PRESETS})
        return name
