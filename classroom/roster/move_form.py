"""Moving many pupils out of one class."""

from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom.accounts.models import Teacher
from classroom.roster import enrolment
from classroom.roster.forms import ClassNameForm
from classroom.roster.lists import limits
from classroom.roster.models import LONGEST_CLASS_NAME, SchoolClass
from classroom.roster.names import in_name_order, sort_key
from games.messages import Refusal

NEW_CLASS, NO_CLASS = "new", "none"


class MoveForm(forms.Form):
    to = forms.ChoiceField(label=_("Move them to"))
    name = forms.CharField(
        label=_("Name, if it is a new class"), max_length=LONGEST_CLASS_NAME, required=False
    )
    stays = forms.BooleanField(required=False)

    def __init__(self, teacher: Teacher, school_class: SchoolClass, data: Any) -> None:
        super().__init__(data)
        self._teacher, self._class = teacher, school_class
        others = teacher.classes.filter(archived=False).exclude(pk=school_class.pk)
        self._targets = {str(one.pk): one for one in sorted(others, key=lambda c: sort_key(c.name))}
        self.fields["to"].choices = [  # type: ignore[attr-defined]
            ("", _("Choose…")),
            *((pk, one.name) for pk, one in self._targets.items()),
            (NEW_CLASS, _("A new class")),
            (NO_CLASS, _("No class: take them out")),
        ]
        self.pupils = in_name_order(school_class.students.all())
        ticked = set(data.getlist("pupil")) if data else set()
        self.ticked = [pupil for pupil in self.pupils if str(pupil.pk) in ticked]
        # As after a second tap.
        self.is_outdated = bool(ticked and not self.ticked)

    def clean(self) -> None:
        to = self.cleaned_data.get("to")
        if not self.ticked:
            self.add_error(None, _("Tick at least one pupil."))
        if to == NO_CLASS and self.cleaned_data["stays"]:
            self.add_error("to", _("Choose the class that they will also be in."))
        elif to == NEW_CLASS and "name" in self.cleaned_data:
            named = ClassNameForm(self._teacher, {"name": self.cleaned_data["name"]})
            if named.is_valid():
                self.cleaned_data["name"] = named.cleaned_data["name"]
            else:
                self.add_error("name", str(named.errors["name"][0]))
        elif to in self._targets:
            try:
                limits.check_class_size(len({*self._targets[to].students.all(), *self.ticked}))
            except Refusal as refusal:
                self.add_error("to", refusal.message.render(gettext))

    def save(self) -> SchoolClass | None:
        """Inside `locked_for`. Returns the class that they went to."""
        target = self._targets.get(self.cleaned_data["to"])
        if self.cleaned_data["to"] == NEW_CLASS:
            name = self.cleaned_data["name"]
            target = self._teacher.classes.create(name=name, language=self._class.language)
        if target:
            enrolment.admit(target, self.ticked)
        if not self.cleaned_data["stays"]:
            enrolment.take_out(self._class, *self.ticked)
        return target
