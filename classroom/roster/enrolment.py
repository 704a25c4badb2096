"""Pupils joining and leaving classes. No pupil is ever deleted here, so history is kept."""

from collections.abc import Iterable, Sequence

from django.db import transaction
from django.http import Http404

from classroom.accounts.models import Teacher
from classroom.db import locks
from classroom.roster.lists import limits
from classroom.roster.models import SchoolClass, Student
from classroom.roster.names import told_apart


@transaction.atomic
def create_class(teacher: Teacher, name: str, names: Sequence[str]) -> SchoolClass:
    school_class = teacher.classes.create(name=name)
    enrol(school_class, names)
    return school_class


def recognise(school_class: SchoolClass, names: Sequence[str]) -> list[Student | None]:
    """For each name, the class's present or former pupil. A pupil answers to one line only."""
    unclaimed = [
        *school_class.students.order_by("pk"),
        *school_class.former_students.order_by("pk"),
    ]
    found = []
    for name in names:
        pupil = next((pupil for pupil in unclaimed if _answers_to(pupil, name)), None)
        if pupil:
            unclaimed.remove(pupil)
        found.append(pupil)
    return found


@transaction.atomic
def enrol(school_class: SchoolClass, names: Iterable[str]) -> list[Student]:
    """Add those in the list who are not in the class, and return them."""
    names = list(names)
    limits.check_names(names)
    locks.lock_instances(school_class)
    newcomers = [
        known or Student.objects.create(name=name, listed_as=name)
        for name, known in zip(names, recognise(school_class, names), strict=True)
        if known is None or known.taken_out_of_id
    ]
    admit(school_class, newcomers)
    return newcomers


@transaction.atomic
def admit(school_class: SchoolClass, pupils: Sequence[Student]) -> None:
    """Put pupils in the class. One whose name is taken there gets a number after it."""
    locks.lock_instances(school_class)
    locks.lock_instances(*pupils)
    classmates = school_class.students.exclude(pk__in=[pupil.pk for pupil in pupils])
    taken = [classmate.name for classmate in classmates]
    limits.check_class_size(len(taken) + len(pupils))
    for pupil in pupils:
        pupil.name = told_apart(pupil.name, taken)
        pupil.taken_out_of = None
        pupil.save(update_fields=["name", "taken_out_of"])
        taken.append(pupil.name)
    school_class.students.add(*pupils)


@transaction.atomic
def take_out(school_class: SchoolClass, pupil: Student) -> None:
    locks.lock_instances(school_class)
    locks.lock_instances(pupil)
    school_class.students.remove(pupil)
    if not pupil.classes.exists():
        pupil.taken_out_of = school_class
        pupil.save(update_fields=["taken_out_of"])


@transaction.atomic
def place(teacher: Teacher, pupil: Student, classes: Iterable[SchoolClass]) -> None:
    """Of this teacher's classes, have the pupil in these alone."""
    locks.lock_rows(teacher.classes.all())
    before, after = set(pupil.classes.filter(teachers=teacher)), set(classes)
    for school_class in after - before:
        admit(school_class, [pupil])
    for school_class in before - after:
        take_out(school_class, pupil)


@transaction.atomic
def replace_code(pupil: Student, seen: str | None) -> None:
    """Not if the code that the teacher saw has been replaced already. Reloads the pupil."""
    locks.lock_instances(pupil)
    try:
        pupil.refresh_from_db()
    except Student.DoesNotExist:
        raise Http404 from None
    if seen in (None, pupil.code):
        pupil.replace_code()


def _answers_to(pupil: Student, name: str) -> bool:
    return name.casefold() in (pupil.name.casefold(), pupil.listed_as.casefold())
