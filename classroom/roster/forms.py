from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from classroom.accounts import throttle
from classroom.accounts.models import Teacher
from classroom.roster import access, codes, guessing
from classroom.roster.lists import cells, limits
from classroom.roster.models import LONGEST_CLASS_NAME, SchoolClass, Student
from classroom.ui.changed_fields import ChangedFieldsMixin

LEVEL_CHOICES = [
    ("", _("As the table")),
    (0, _("0: starter")),
    (1, _("1: easier")),
    (2, _("2: middle")),
    (3, _("3: harder")),
]


class CodeForm(forms.Form):
    code = forms.CharField(
        label=_("The code on your login card"),
        max_length=40,
        widget=forms.TextInput(
            {
                "class": "code",
                "autofocus": True,
                "autocomplete": "off",
                "autocapitalize": "characters",
                "autocorrect": "off",
                "spellcheck": "false",
                "enterkeyhint": "go",
            }
        ),
    )
    pupil: Student

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request.POST or None)
        self.request = request

    def clean_code(self) -> str:
        code = codes.as_meant(self.cleaned_data["code"])
        if len(code) != codes.LENGTH:
            raise forms.ValidationError(
                _("A code has %(length)s letters and digits. You typed %(typed)s."),
                params={"length": codes.LENGTH, "typed": len(code)},
            )
        culprits = guessing.culprits(self.request)
        try:
            pupil = throttle.guessed(culprits, access.pupil_with(codes.digest(code)))
        except throttle.Stopped as stopped:
            raise forms.ValidationError(
                ngettext(
                    "Too many wrong codes. Ask your teacher, or wait %(minutes)s minute.",
                    "Too many wrong codes. Ask your teacher, or wait %(minutes)s minutes.",
                    stopped.minutes,
                ),
                params={"minutes": stopped.minutes},
            ) from None
        if pupil is None:
            raise forms.ValidationError(
                _("That code does not work. Check it against your card, or ask your teacher.")
            )
        self.pupil = pupil
        return code


class ClassNameForm(forms.Form):
    name = forms.CharField(label=_("Name of the class"), max_length=LONGEST_CLASS_NAME)

    def __init__(
        self, teacher: Teacher, data: Any, school_class: SchoolClass | None = None
    ) -> None:
        super().__init__(data, initial={"name": school_class.name if school_class else ""})
        self._teacher, self._class = teacher, school_class

    def clean_name(self) -> str:
        name = _visible(self.cleaned_data["name"])
        others = (
            each for each in self._teacher.classes.filter(archived=False) if each != self._class
        )
        # This also keeps a form that is sent twice from making two classes.
        if any(cells.name_key(other.name) == cells.name_key(name) for other in others):
            raise forms.ValidationError(_("You already have a class with that name."))
        return name


class ClassesField(forms.ModelMultipleChoiceField):  # type: ignore[type-arg]
    def clean(self, value: Any) -> Any:
        try:
            return super().clean(value)
        except OverflowError:
            # Django hands the ids to the database, however large they are.
            raise forms.ValidationError(_("Choose one of these.")) from None


class PupilForm(ChangedFieldsMixin, forms.ModelForm):  # type: ignore[type-arg]
    name = forms.CharField(label=_("Name"), max_length=limits.LONGEST_NAME + len(" (100)"))
    level = forms.TypedChoiceField(
        label=_("Level"),
        help_text=_("How hard the pupil's cards are."),
        choices=LEVEL_CHOICES,
        coerce=int,
        empty_value=None,
        required=False,
    )
    in_classes = ClassesField(
        SchoolClass.objects.none(),
        label=_("Classes"),
        help_text=_("To move the pupil, change the ticks. The code and the history follow."),
        error_messages={"required": _("Tick at least one class.")},
        widget=forms.CheckboxSelectMultiple,
    )

    class Meta:
        model = Student
        fields = ["name", "level", "time"]
        labels = {"time": _("Time for a turn")}

    def __init__(self, teacher: Teacher, data: Any, pupil: Student) -> None:
        present = pupil.classes.filter(teachers=teacher)
        super().__init__(data, instance=pupil, initial={"in_classes": list(present)})
        field = self.fields["in_classes"]
        assert isinstance(field, forms.ModelMultipleChoiceField)
        offered = teacher.classes.filter(archived=False) | teacher.classes.filter(pk__in=present)
        field.queryset = offered.order_by("name")
        field.required = bool(present)
        self.keep_untouched(list(self.fields))

    def clean_name(self) -> str:
        name = _visible(self.cleaned_data["name"])
        classmates = Student.objects.filter(classes__students=self.instance)
        taken = classmates.exclude(pk=self.instance.pk).values_list("name", flat=True)
        if cells.name_key(name) in map(cells.name_key, taken):
            raise forms.ValidationError(
                _("A classmate has that name. Add an initial or a nickname to tell them apart.")
            )
        return name

    def clean_in_classes(self) -> list[SchoolClass]:
        chosen = list(self.cleaned_data["in_classes"])
        for school_class in chosen:
            if school_class.students.exclude(pk=self.instance.pk).count() >= limits.LARGEST_CLASS:
                raise forms.ValidationError(
                    _("%(name)s is full: a class holds at most %(most)s pupils."),
                    params={"name": school_class.name, "most": limits.LARGEST_CLASS},
                )
        return chosen


def _visible(typed: str) -> str:
    if name := cells.tidy(typed):
        return name
    raise forms.ValidationError(gettext("Type a name."))
