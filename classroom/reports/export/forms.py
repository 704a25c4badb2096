from datetime import date
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils.translation import gettext_lazy as _

FIRST_DAY, LAST_DAY = date(2000, 1, 1), date(2099, 12, 31)


def _day_field(label: Any) -> forms.DateField:
    limits = {"type": "date", "min": FIRST_DAY.isoformat(), "max": LAST_DAY.isoformat()}
    return forms.DateField(
        label=label,
        required=False,
        validators=[MinValueValidator(FIRST_DAY), MaxValueValidator(LAST_DAY)],
        widget=forms.DateInput(limits, format="%Y-%m-%d"),
    )


class DaysForm(forms.Form):
    first = _day_field(_("From"))
    last = _day_field(_("To"))

    def clean_last(self) -> date | None:
        first, last = self.cleaned_data.get("first"), self.cleaned_data["last"]
        if first and last and last < first:
            raise forms.ValidationError(_("The last day is before the first."))
        return last if isinstance(last, date) else None


class ExportForm(DaysForm):
    field_order = ["sheet"]

    sheet = forms.ChoiceField(
        label=_("What to export"),
        choices=[
            ("scores", _("Scores: a row for each pupil and match")),
            ("skills", _("Skills: a row for each pupil and skill, as it stands today")),
            ("tries", _("Tries: each card that showed a skill, with any mistake")),
            ("moves", _("Moves: every move, also draws and passes")),
        ],
        initial="scores",
        widget=forms.RadioSelect,
    )
    format = forms.ChoiceField(choices=[("xlsx", "xlsx"), ("csv", "csv")], required=False)
