"""What retention would take, as one teacher may see it: own classes by name, the rest counted."""

from dataclasses import dataclass

from django.db.models import Q

from classroom.accounts.models import Teacher
from classroom.privacy.retention import Expired
from classroom.roster.models import SchoolClass, Student
from classroom.roster.names import in_name_order, sort_key


@dataclass(frozen=True)
class Loss:
    classes: int
    pupils: int
    lessons: int
    matches: int

    def __bool__(self) -> bool:
        return any((self.classes, self.pupils, self.lessons, self.matches))


@dataclass(frozen=True)
class OwnClass:
    school_class: SchoolClass
    loss: Loss
    pupils: list[Student]


@dataclass(frozen=True)
class Losses:
    in_all: Loss
    own: list[OwnClass]
    # Lessons that are kept although their date is too old.
    spared: int


def seen_by(teacher: Teacher, expired: Expired) -> Losses:
    in_all = Loss(
        expired.classes().count(),
        expired.pupils().count(),
        expired.lessons().count(),
        expired.matches().count(),
    )
    classes = sorted(teacher.classes.all(), key=lambda one: sort_key(one.name))
    own = [_own_class(one, expired) for one in classes]
    return Losses(in_all, [one for one in own if one.loss], expired.spared_lessons().count())


def _own_class(school_class: SchoolClass, expired: Expired) -> OwnClass:
    in_it = Q(classes=school_class) | Q(taken_out_of=school_class)
    pupils = in_name_order(expired.pupils().filter(in_it).distinct())
    # Practice, and what the pupils have brought from an erased class.
    own = Q(table__lesson=None, seats__student__in=Student.objects.filter(in_it))
    matches = expired.matches().filter(Q(table__lesson__school_class=school_class) | own)
    loss = Loss(
        expired.classes().filter(pk=school_class.pk).count(),
        len(pupils),
        expired.lessons().filter(school_class=school_class).count(),
        matches.distinct().count(),
    )
    return OwnClass(school_class, loss, pupils)
