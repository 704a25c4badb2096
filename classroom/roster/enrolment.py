"""Pupils joining and leaving classes. No pupil is ever deleted here, so history is kept."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from django.db import transaction
from django.http import Http404

from classroom.accounts.models import Teacher
from classroom.db import locks
from classroom.roster.lists import limits
from classroom.roster.lists.cells import name_key
from classroom.roster.models import SchoolClass, Student
from classroom.roster.names import told_apart

Departure = Student.earlier_classes.through


@transaction.atomic
def create_class(teacher: Teacher, name: str, names: Sequence[str]) -> SchoolClass:
    school_class = teacher.classes.create(name=name)
    enrol(school_class, names)
    return school_class


def recognise(school_class: SchoolClass, names: Sequence[str]) -> list[Student | None]:
    """For each name, the class's present or former pupil. A pupil answers to one line only."""
    pupils = [*school_class.students.order_by("pk"), *school_class.former_students.order_by("pk")]
    bearers = by_name(pupils)
    found: list[Student | None] = []
    for name in names:
        found.append(next((one for one in bearers[name_key(name)] if one not in found), None))
    return found


def by_name(pupils: Iterable[Student]) -> defaultdict[str, list[Student]]:
    """Under the key of the name that is shown, and of the one that the class list had."""
    bearers = defaultdict(list)
    for pupil in pupils:
        for key in {name_key(pupil.name), name_key(pupil.listed_as)}:
            bearers[key].append(pupil)
    return bearers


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
        if (name := told_apart(pupil.name, taken)) != pupil.name:
            pupil.name = name
            pupil.save(update_fields=["name"])
        pupil.taken_out_of = None
        taken.append(name)
    Student.objects.filter(pk__in=[pupil.pk for pupil in pupils]).update(taken_out_of=None)
    Departure.objects.filter(schoolclass=school_class, student__in=pupils).delete()
    school_class.students.add(*pupils)


@transaction.atomic
def take_out(school_class: SchoolClass, *pupils: Student) -> None:
    locks.lock_instances(school_class)
    locks.lock_instances(*pupils)
    school_class.students.remove(*pupils)
    Departure.objects.bulk_create(
        [Departure(schoolclass=school_class, student=pupil) for pupil in pupils],
        ignore_conflicts=True,
    )
    in_no_class = Student.objects.filter(pk__in=[pupil.pk for pupil in pupils], classes=None)
    in_no_class.update(taken_out_of=school_class)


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
