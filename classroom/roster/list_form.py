"""The steps of an import: a list, perhaps a question, a preview.

Each page carries the names to the next, so nothing is stored until the teacher agrees.
"""

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom.roster import enrolment
from classroom.roster.lists import cells, limits, reading
from classroom.roster.models import SchoolClass, Student
from games.messages import Refusal


class ListForm(forms.Form):
    names = forms.CharField(
        label=_("Paste the class list"),
        help_text=_("One pupil on each line, or columns from a spreadsheet. Only names are kept."),
        required=False,
        max_length=100_000,
        widget=forms.Textarea({"rows": 9, "spellcheck": "false", "autocomplete": "off"}),
    )
    file = forms.FileField(
        label=_("Or choose a file"),
        help_text=_("Excel (.xlsx), CSV or text, up to 1 MB."),
        required=False,
        widget=forms.FileInput({"accept": ".xlsx,.csv,.tsv,.txt"}),
    )

    def __init__(self, request: HttpRequest, school_class: SchoolClass | None) -> None:
        data = request.POST.copy()
        self.step = data.get("step", "list")
        if self.step == "agree":
            data["names"] = "\n".join(data.getlist("pupil"))
        super().__init__(data or None, request.FILES or None)
        self.school_class = school_class
        self.question: reading.Question | None = None
        self.reading = reading.Reading([])
        self.recognised: list[tuple[str, Student | None]] = []

    @property
    def is_agreed(self) -> bool:
        """After a preview, or for new names that were read exactly as they were typed."""
        is_plain = (
            self.step == "list"
            and not self.cleaned_data["file"]
            and self.reading.names == self._lines()
            and not any(pupil for _name, pupil in self.recognised)
        )
        return self.step == "agree" or is_plain

    @property
    def newcomers(self) -> int:
        return sum(pupil is None or bool(pupil.taken_out_of_id) for _name, pupil in self.recognised)

    def clean(self) -> None:
        if self.errors:
            return
        try:
            self.reading = self._read()
            self._compare_with_class()
        except reading.Question as question:
            self.question = question
        except Refusal as refusal:
            field = "file" if self.cleaned_data["file"] else "names"
            self.add_error(field, refusal.message.render(gettext))

    def _read(self) -> reading.Reading:
        if upload := self.cleaned_data["file"]:
            return reading.read_file(upload.read(limits.LARGEST_FILE + 1))
        if not self._lines():
            raise forms.ValidationError({"names": _("Paste the pupils' names, or choose a file.")})
        if self.step == "list":
            return reading.read_text(self.cleaned_data["names"])
        # These have been read once already, and the teacher has seen them as they are.
        limits.check_names(self._lines())
        return reading.Reading(self._lines())

    def _compare_with_class(self) -> None:
        names = self.reading.names
        if self.school_class is None:
            self.recognised = [(name, None) for name in names]
            return
        pupils = enrolment.recognise(self.school_class, names)
        self.recognised = list(zip(names, pupils, strict=True))
        limits.check_class_size(self.school_class.students.count() + self.newcomers)

    def _lines(self) -> list[str]:
        return list(filter(None, map(cells.tidy, self.cleaned_data["names"].splitlines())))
