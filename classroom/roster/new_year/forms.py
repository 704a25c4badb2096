"""The teacher's choices for each class, and then for each pupil of those that are regrouped.

Every page carries all the choices, so nothing is stored until the teacher agrees. They name what
will be, and not a change, so that sending them twice does no more than sending them once.
"""

import re
from typing import Any

from django import forms
from django.db.models import TextChoices
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom.accounts.models import Teacher
from classroom.roster.lists import limits
from classroom.roster.lists.cells import name_key, tidy
from classroom.roster.models import LONGEST_CLASS_NAME, Student
from classroom.roster.new_year import plan, suggesting
from classroom.roster.new_year.plan import Group
from games.messages import Refusal

MOST_NEW_CLASSES = 20
# Each is a field of the form, and a list of classes on the page.
MOST_REGROUPED = 200
LEAVES = "-"


class Action(TextChoices):
    GOES_ON = "on", _("Goes on as")
    REGROUPED = "regroup", _("Is regrouped, and goes on as")
    JOINS = "join", _("Joins the class")
    ARCHIVED = "archive", _("Leaves, and is archived")


class NewYearForm(forms.Form):
    """Once valid, `groups` is the plan."""

    new_classes = forms.CharField(
        label=_("New classes to regroup pupils into"),
        help_text=_("If you need any. Put a comma between the names."),
        required=False,
        max_length=MOST_NEW_CLASSES * (LONGEST_CLASS_NAME + 2),
    )

    def __init__(self, teacher: Teacher, data: Any) -> None:
        super().__init__(data)
        self.groups = plan.groups_of(teacher)
        self._stored = {one.stored.pk: one for one in self.groups if one.stored}
        self._by_name: dict[str, Group] = {}
        self.regrouped: list[Group] = []
        self.destinations: list[tuple[str, str]] = []
        suggested = {
            one.pk: name for one, name in suggesting.next_names(teacher.classes.all()).items()
        }
        if data:
            # A class that the page did not show is left as it is.
            self.data = data.copy()
        for pk, group in self._stored.items():
            name = suggested.get(pk, group.name)
            action = Action.GOES_ON if name else Action.ARCHIVED
            self.fields[f"action-{pk}"] = forms.ChoiceField(choices=Action.choices, initial=action)
            self.fields[f"name-{pk}"] = forms.CharField(
                max_length=LONGEST_CLASS_NAME, required=False, initial=name or group.name
            )
            if data and f"action-{pk}" not in data:
                self.data.update({f"action-{pk}": Action.GOES_ON, f"name-{pk}": group.name})  # type: ignore[attr-defined]

    @property
    def rows(self) -> list[dict[str, Any]]:
        return [
            {
                "group": group,
                "action": self[f"action-{pk}"],
                "name": self[f"name-{pk}"],
                "is_new": group.stored and suggesting.is_in_new_year(group.stored),
            }
            for pk, group in self._stored.items()
        ]

    @property
    def pupil_rows(self) -> list[tuple[Group, list[tuple[Student, str, str]]]]:
        """For each regrouped class, its pupils with their fields' names and values."""
        return [
            (
                group,
                [(one, _field_of(group, one), self._value_of(group, one)) for one in group.pupils],
            )
            for group in self.regrouped
        ]

    def clean(self) -> None:
        if not self.errors:
            self._name_classes()
        if not self.errors:
            self._add_new_classes()
            self._join_classes()
        if not self.errors:
            self._regroup()

    def size_errors(self) -> list[str]:
        """Apart from the others, since the next step may be what mends them."""
        errors = []
        for group in self.groups:
            try:
                limits.check_class_size(group.size if group.arriving else 0)
            except Refusal as refusal:
                errors.append(f"{group.name}: {refusal.message.render(gettext)}")
        return errors

    def _with(self, *actions: Action) -> list[tuple[Group, str]]:
        """Each with the field that has its name."""
        return [
            (group, f"name-{pk}")
            for pk, group in self._stored.items()
            if self.cleaned_data[f"action-{pk}"] in actions
        ]

    def _name_classes(self) -> None:
        for group, field in self._with(Action.GOES_ON, Action.REGROUPED):
            name = tidy(self.cleaned_data[field])
            if not name:
                self.add_error(field, _("Type a name."))
            elif self._by_name.setdefault(name_key(name), group) is not group:
                clash = _(
                    "Two classes would have this name. To merge them, choose “Joins the class”."
                )
                self.add_error(field, clash)
            else:
                group.name = name
        for group, _field in self._with(Action.ARCHIVED, Action.JOINS):
            group.archive()

    def _add_new_classes(self) -> None:
        names = list(filter(None, map(tidy, re.split("[,;]", self.cleaned_data["new_classes"]))))
        if len(names) > MOST_NEW_CLASSES or any(len(name) > LONGEST_CLASS_NAME for name in names):
            text = _("At most %(most)s new classes, with names of at most %(length)s characters.")
            limit = {"most": MOST_NEW_CLASSES, "length": LONGEST_CLASS_NAME}
            self.add_error("new_classes", text % limit)
            return
        new = [name for name in names if name_key(name) not in self._by_name]
        if new and not self._with(Action.REGROUPED, Action.JOINS):
            self.add_error("new_classes", _("A new class needs pupils. Choose a class to regroup."))
        for name in new:
            self._by_name.setdefault(name_key(name), Group(name))
        self.groups += [one for one in self._by_name.values() if not one.stored]

    def _join_classes(self) -> None:
        for group, field in self._with(Action.JOINS):
            if to := self._by_name.get(name_key(self.cleaned_data[field])):
                for pupil in group.pupils:
                    group.send(pupil, to)
            else:
                self.add_error(field, _("No class will have this name. Use next year's name."))

    def _regroup(self) -> None:
        self.regrouped = [group for group, _field in self._with(Action.REGROUPED)]
        if sum(len(group.pupils) for group in self.regrouped) > MOST_REGROUPED:
            text = _("At most %(most)s pupils can be regrouped at once. Take fewer classes.")
            raise forms.ValidationError(text % {"most": MOST_REGROUPED})
        targets: dict[str, Group | None] = {_value_for(one): one for one in self._by_name.values()}
        self.destinations = [(value, one.name) for value, one in targets.items() if one]
        self.destinations.append((LEAVES, gettext("Leaves the school")))
        targets[LEAVES] = None
        for group in self.regrouped:
            for pupil in group.pupils:
                group.send(pupil, targets.get(self.data.get(_field_of(group, pupil), ""), group))
        for group in self.regrouped:
            if group.going and not group.size:
                group.archive()

    def _value_of(self, group: Group, pupil: Student) -> str:
        to = group.going.get(pupil, group)
        return _value_for(to) if to else LEAVES


def _field_of(group: Group, pupil: Student) -> str:
    assert group.stored
    return f"to-{group.stored.pk}-{pupil.pk}"


def _value_for(group: Group) -> str:
    return str(group.stored.pk) if group.stored else f"+{name_key(group.name)}"
