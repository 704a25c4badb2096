"""What the reader has to tell the teacher, and to ask."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from games.messages import Message
from games.messages import gettext_noop as _

Sort: TypeAlias = Literal["mark", "text", "unread", "other-kind", "remark"]


class Note(NamedTuple):
    """Only a remark is about something that is in the deck."""

    sort: Sort
    line: int
    text: str
    why: Message | None = None


class Question(NamedTuple):
    id: str
    text: str
    """Its gap is `example`."""
    yes: str
    no: str

    def about(self, what: str) -> "Question":
        """For one that a sheet can raise several times."""
        return self._replace(id=f"{self.id}-{what}")


DASHES = Question(
    "dashes", _("Is the dash in “%(example)s” a bullet?"), _("A bullet"), _("A minus sign")
)
NUMBERS = Question(
    "numbers",
    _("Is the first number in “%(example)s” the exercise's number?"),
    _("The exercise's number"),
    _("Part of the exercise"),
)
EXPONENTS = Question(
    "exponents",
    _("Has an exponent dropped down in “%(example)s”?"),
    _("Read x2 as x²"),
    _("Leave such lines out"),
)
EQUALS = Question(
    "equals",
    _("Is “%(example)s” an equation to solve?"),
    _("An equation"),
    _("An exercise with its answer"),
)
COMMAS = Question(
    "commas",
    _("Does the answer stand after the comma in “%(example)s”?"),
    _("An exercise with its answer"),
    _("A decimal number"),
)
THOUSANDS = Question(
    "thousands",
    _("Is “%(example)s” written with a sign between the thousands?"),
    _("Thousands"),
    _("A decimal number"),
)
POWER = Question(
    "power",
    _("Was “%(example)s” a power, with its last digit as the exponent?"),
    _("A power"),
    _("An ordinary number"),
)


class Asked(NamedTuple):
    question: Question
    example: str
    answer: bool

    @property
    def message(self) -> Message:
        return Message(self.question.text, example=self.example)

    @property
    def answer_text(self) -> str:
        return self.question.yes if self.answer else self.question.no


@dataclass
class Findings:
    answers: Mapping[str, bool]
    notes: list[Note] = field(default_factory=list)
    asked: dict[str, Asked] = field(default_factory=dict)

    def note(self, sort: Sort, line: int, text: str, why: Message | None = None) -> None:
        self.notes.append(Note(sort, line, " ".join(text.split()), why))

    def ask(self, question: Question, example: str, *, suggested: bool) -> bool:
        """Once for a sheet: the teacher's answer, or else the suggested one."""
        answer = self.answers.get(question.id, suggested)
        first = Asked(question, " ".join(example.split())[:60], answer)
        return self.asked.setdefault(question.id, first).answer
