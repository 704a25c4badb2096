"""What each name in a class list stands for: a pupil of the class, of another, or a new one.

A name alone moves nobody, so the teacher is asked. No colleague's class is searched.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from classroom.accounts.models import Teacher
from classroom.db import locks
from classroom.roster import enrolment
from classroom.roster.access import pupils_taught_by
from classroom.roster.lists.cells import name_key
from classroom.roster.models import SchoolClass, Student

ANOTHER, LEFT_OUT = "another", "out"


@dataclass(frozen=True)
class Option:
    value: str
    label: str
    pupil: Student | None = None
    leaves: SchoolClass | None = None


@dataclass
class Line:
    name: str
    known: Student | None
    """The class's present or former pupil."""
    options: list[Option] = field(default_factory=list)
    field_name: str = ""
    answer: Option | None = None
    has_moved: bool = False
    """A pupil of this name has gone from this class to another."""

    @property
    def is_in_class(self) -> bool:
        return bool(self.known and not self.known.taken_out_of_id)

    @property
    def shown_value(self) -> str:
        return self.answer.value if self.answer else LEFT_OUT if self.has_moved else ""


def compare(
    teacher: Teacher,
    school_class: SchoolClass | None,
    names: Sequence[str],
    answers: Mapping[str, Any],
) -> list[Line]:
    known = enrolment.recognise(school_class, names) if school_class else [None] * len(names)
    lines = [Line(name, pupil) for name, pupil in zip(names, known, strict=True)]
    others = _OtherPupils(teacher, school_class)
    listed, asked = Counter[str](), Counter[str]()
    chosen: set[Student | None] = set()
    for line in lines:
        key = name_key(line.name)
        listed[key] += 1
        bearers = others.by_name[key]
        if line.known or asked[key] >= len(bearers):
            continue
        asked[key] += 1
        line.field_name = f"who {key} {listed[key]}"
        line.options = list(others.options(line.name, bearers))
        line.has_moved = asked[key] <= sum(one in others.moved for one in bearers)
        # One pupil cannot answer to two lines.
        free = {one.value: one for one in line.options if not (one.pupil and one.pupil in chosen)}
        if answer := free.get(answers.get(line.field_name, "")):
            line.answer = answer
            chosen.add(answer.pupil)
    return lines


@transaction.atomic
def enrol(school_class: SchoolClass, lines: Sequence[Line]) -> list[Student]:
    """As the teacher has answered. Returns those who were not in the class."""
    answers = [line.answer for line in lines if line.answer and line.answer.pupil]
    locks.lock_instances(*(answer.pupil for answer in answers if answer.pupil))
    added = [
        line.known
        or (line.answer and line.answer.pupil)
        or Student.objects.create(name=line.name, listed_as=line.name)
        for line in lines
        if not (line.is_in_class or (line.answer and line.answer.value == LEFT_OUT))
    ]
    enrolment.admit(school_class, added)
    leaving = defaultdict(list)
    for answer in answers:
        if answer.leaves and answer.pupil:
            leaving[answer.leaves].append(answer.pupil)
    for old_class, pupils in leaving.items():
        enrolment.take_out(old_class, *pupils)
    return added


class _OtherPupils:
    """The teacher's pupils outside the class, and those who have moved out of it."""

    def __init__(self, teacher: Teacher, school_class: SchoolClass | None) -> None:
        here = [school_class.pk] if school_class else []
        outside = Student.objects.exclude(classes__in=here).exclude(taken_out_of__in=here)
        taught = outside.filter(pk__in=pupils_taught_by(teacher).values("pk"))
        self.moved = set(outside.filter(earlier_classes__in=here))
        self.by_name = enrolment.by_name(sorted({*taught, *self.moved}, key=lambda one: one.pk))
        self._classes = teacher.classes.in_bulk()
        self._classes_of = defaultdict(list)
        members = Student.classes.through.objects.filter(schoolclass__teachers=teacher)
        for pupil_id, class_id in members.order_by("pk").values_list("student", "schoolclass"):
            if class_id in self._classes:
                self._classes_of[pupil_id].append(self._classes[class_id])

    def options(self, name: str, bearers: Sequence[Student]) -> Iterator[Option]:
        for pupil in bearers:
            # Says who is meant, where the pupil goes by another name there.
            who = "" if name_key(pupil.name) == name_key(name) else f"{pupil.name}: "
            classes = self._classes_of[pupil.pk]
            for old in [one for one in classes if not one.archived] or classes:
                ids, named = f"{pupil.pk} {old.pk}", {"name": old.name}
                yield Option(f"move {ids}", who + _("Move here from %(name)s") % named, pupil, old)
                yield Option(f"both {ids}", who + _("Both here and in %(name)s") % named, pupil)
            if last := self._classes.get(pupil.taken_out_of_id):
                label = _("The pupil who was taken out of %(name)s") % {"name": last.name}
                yield Option(f"move {pupil.pk}", who + label, pupil)
        yield Option(ANOTHER, _("Another pupil of the same name"))
        yield Option(LEFT_OUT, _("Do not add"))
