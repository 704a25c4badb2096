from datetime import date
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.http import QueryDict
from django.utils import formats
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom.accounts.models import Teacher
from classroom.assignments.assigning import Terms, setup_of
from classroom.assignments.limits import LONGEST_TIME, MOST_RIGHT, USUAL_RIGHT, USUAL_TIME
from classroom.assignments.models import Assignment, today_at
from classroom.play.setups.cards_form import CardsForm, last_with_maths
from classroom.roster.models import SchoolClass, Student
from classroom.roster.names import in_name_order
from classroom.ui.changed_fields import ChangedFieldsMixin
from classroom.ui.languages import say
from games.cards.deck import LEVELS
from games.engine.settings import FITTED, LEVEL


class PupilsWidget(forms.CheckboxSelectMultiple):
    template_name = "assignments/pupils.html"


class WhenAndWhoForm(forms.Form):
    due = forms.DateField(
        label=_("Last day"),
        help_text=_("Work that is finished after this day is marked as late."),
        widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
    )
    pupils = forms.TypedMultipleChoiceField(
        label=_("Pupils"),
        help_text=_("With none ticked, the whole class gets it."),
        error_messages={"invalid_choice": _("One of those pupils has left the class.")},
        coerce=int,
        required=False,
        widget=PupilsWidget,
    )

    def offer(self, school_class: SchoolClass, first_day: date) -> None:
        self._pupils = in_name_order(school_class.students.all())
        pupils, due = self.fields["pupils"], self.fields["due"]
        assert isinstance(pupils, forms.ChoiceField)
        pupils.choices = [(pupil.pk, pupil.name) for pupil in self._pupils]
        last_day = first_day + LONGEST_TIME
        days = {"first": formats.date_format(first_day), "last": formats.date_format(last_day)}
        problem = gettext("Choose a day from %(first)s to %(last)s.") % days
        due.validators += [
            MinValueValidator(first_day, problem),
            MaxValueValidator(last_day, problem),
        ]
        due.widget.attrs |= {"min": first_day.isoformat(), "max": last_day.isoformat()}

    def clean_pupils(self) -> list[Student] | None:
        """None for the whole class."""
        return [one for one in self._pupils if one.pk in self.cleaned_data["pupils"]] or None


def _levels() -> list[tuple[str, Any]]:
    fixed = [(str(level), say(LEVEL.options[str(level)])) for level in LEVELS]
    return [(FITTED, _("Each pupil's own")), *fixed]


class NewAssignmentForm(WhenAndWhoForm, CardsForm):
    field_order = ["deck", "sections", "wanted", "level", "due", "pupils"]

    wanted = forms.IntegerField(
        label=_("Right answers"),
        help_text=_("Only those that are right at the first try count."),
        min_value=1,
        max_value=MOST_RIGHT,
        initial=USUAL_RIGHT,
    )
    level = forms.ChoiceField(
        label=_("Level"),
        help_text=_("A fixed level is for everyone, also pupils whose level you have set."),
        choices=_levels,
    )

    def __init__(
        self, teacher: Teacher, query: QueryDict, data: QueryDict | None, school_class: SchoolClass
    ) -> None:
        super().__init__(teacher, query, data, last_with_maths(school_class))
        today = today_at(school_class)
        self.offer(school_class, today)
        self.initial.update(due=today + USUAL_TIME, pupils=query.getlist("pupil"))

    def terms(self) -> Terms:
        chosen = self.cleaned_data
        setup = setup_of(chosen["deck"], chosen["sections"], chosen["level"])
        return Terms(setup, chosen["wanted"], chosen["due"], chosen["pupils"])


class ChangeForm(ChangedFieldsMixin, WhenAndWhoForm):
    def __init__(self, data: QueryDict | None, assignment: Assignment) -> None:
        super().__init__(data)
        self.offer(assignment.school_class, assignment.day_of(assignment.made))
        chosen = assignment.assignees.filter(student__classes=assignment.school_class_id)
        pupils = [] if assignment.is_for_everyone else chosen.values_list("student", flat=True)
        self.initial = {"due": assignment.due, "pupils": list(pupils)}
        self.keep_untouched(self.initial)
