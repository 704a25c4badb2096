"""The steps of an import: a list, perhaps a question, a preview.

Each page carries the names to the next, so nothing is stored until the teacher agrees.
"""

import re

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from classroom import jobs
from classroom.accounts.models import Teacher
from classroom.roster import list_lines
from classroom.roster.lists import cells, limits, reading
from classroom.roster.models import SchoolClass
from games.messages import Refusal

# In bytes or characters. A larger list can take seconds, and would slow every table down.
LARGEST_WITHOUT_A_WORKER = 16_000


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

    def __init__(
        self, request: HttpRequest, teacher: Teacher, school_class: SchoolClass | None
    ) -> None:
        data = request.POST.copy()
        self.step = data.get("step", "list")
        if self.step == "agree":
            data["names"] = "\n".join(data.getlist("pupil"))
        super().__init__(data or None, request.FILES or None)
        self.teacher, self.school_class = teacher, school_class
        self.question: reading.Question | None = None
        self.reading = reading.Reading([])
        self.lines: list[list_lines.Line] = []

    @property
    def is_agreed(self) -> bool:
        """After a preview, or for new names that were read exactly as they were typed."""
        if self.step == "agree":
            return all(line.answer for line in self.in_question)
        return (
            self.step == "list"
            and not self.cleaned_data["file"]
            and self.reading.names == _lines_in(self.cleaned_data["names"])
            and not any(line.known or line.options for line in self.lines)
        )

    @property
    def newcomers(self) -> list[list_lines.Line]:
        return [line for line in self.lines if not (line.is_in_class or line.options)]

    @property
    def in_class(self) -> list[list_lines.Line]:
        return [line for line in self.lines if line.is_in_class]

    @property
    def in_question(self) -> list[list_lines.Line]:
        return [line for line in self.lines if line.options]

    def clean(self) -> None:
        if self.errors:
            return
        try:
            self.reading = self._read()
            self.compare()
            self._check_size()
        except reading.Question as question:
            self.question = question
        except Refusal as refusal:
            field = "file" if self.cleaned_data["file"] else "names"
            self.add_error(field, refusal.message.render(gettext))

    def compare(self) -> None:
        """With the classes as they are now."""
        names = self.reading.names
        self.lines = list_lines.compare(self.teacher, self.school_class, names, self.data)

    def _read(self) -> reading.Reading:
        if upload := self.cleaned_data["file"]:
            return _reading_of(upload.read(limits.LARGEST_FILE + 1))
        typed = self.cleaned_data["names"]
        if not _lines_in(typed):
            raise forms.ValidationError({"names": _("Paste the pupils' names, or choose a file.")})
        if self.step == "list":
            return _reading_of(typed)
        # These have been read once already. An answer has what was left out after an empty line.
        names, *rest = re.split(r"\r?\n\r?\n", typed) if self.step == "answer" else [typed]
        limits.check_names(_lines_in(names))
        left_out = _lines_in("\n".join(rest))[: limits.MOST_ROWS]
        return reading.Reading(_lines_in(names), left_out=tuple(left_out))

    def _check_size(self) -> None:
        present = self.school_class.students.count() if self.school_class else 0
        limits.check_class_size(present + len(self.newcomers))


def _reading_of(given: str | bytes) -> reading.Reading:
    if len(given) > LARGEST_WITHOUT_A_WORKER:
        return reading.checked(jobs.run(reading.choices_in, given))
    return reading.checked(reading.choices_in(given))


def _lines_in(text: str) -> list[str]:
    return list(filter(None, map(cells.tidy, text.splitlines())))
