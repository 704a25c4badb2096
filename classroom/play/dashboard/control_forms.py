"""The small forms of the dashboard."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from classroom.play.play_time import MOST_MINUTES
from classroom.roster.forms import LEVEL_CHOICES
from classroom.roster.models import Student
from classroom.ui.changed_fields import ChangedFieldsMixin


class EndLaterForm(forms.Form):
    minutes = forms.IntegerField(min_value=1, max_value=MOST_MINUTES)


class FitForm(ChangedFieldsMixin, forms.Form):
    level = forms.TypedChoiceField(
        label=_("Level"),
        choices=LEVEL_CHOICES,
        coerce=int,
        empty_value=None,
        required=False,
    )
    time = forms.TypedChoiceField(label=_("Time for a turn"), choices=Student.Time, coerce=int)

    def __init__(self, pupil: Student, data: QueryDict | None = None) -> None:
        super().__init__(data, initial={"level": pupil.level, "time": pupil.time})
        self.keep_untouched(["level", "time"])
