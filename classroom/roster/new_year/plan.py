"""The classes as they will be next year, and the one step that makes them so."""

from collections import defaultdict
from dataclasses import dataclass, field
from hashlib import sha256

from django.db import transaction
from django.utils import timezone

from classroom.accounts.models import Teacher
from classroom.db import locks
from classroom.roster import enrolment
from classroom.roster.models import SchoolClass, Student
from classroom.roster.names import in_name_order, sort_key
from classroom.roster.new_year.suggesting import archived_name


@dataclass(eq=False)
class Group:
    """A class that exists or is to be made, and what happens to it."""

    name: str
    stored: SchoolClass | None = None
    pupils: list[Student] = field(default_factory=list)
    colleagues: list[str] = field(default_factory=list)
    has_open_lesson: bool = False
    is_archived: bool = False
    arriving: dict[Student, "Group"] = field(default_factory=dict)
    """With where each comes from."""
    going: dict[Student, "Group | None"] = field(default_factory=dict)
    """With where each goes. None is out of the teacher's classes."""

    def send(self, pupil: Student, to: "Group | None") -> None:
        if to is not self:
            self.going[pupil] = to
            if to:
                to.arriving[pupil] = self

    def archive(self) -> None:
        assert self.stored
        self.is_archived, self.name = True, archived_name(self.stored.name)

    @property
    def size(self) -> int:
        return len(set(self.pupils) - set(self.going) | set(self.arriving))

    @property
    def leavers(self) -> list[Student]:
        return [pupil for pupil, to in self.going.items() if to is None]

    @property
    def moves(self) -> list[tuple["Group", list[Student]]]:
        by_group = defaultdict(list)
        for pupil, to in self.going.items():
            if to:
                by_group[to].append(pupil)
        return list(by_group.items())

    @property
    def is_changed(self) -> bool:
        is_renamed = self.stored and self.stored.name != self.name
        return bool(is_renamed or self.is_archived or self.arriving or self.going)

    @property
    def disturbs_a_lesson(self) -> bool:
        return self.has_open_lesson and bool(self.is_archived or self.going)


def groups_of(teacher: Teacher) -> list[Group]:
    """The classes that are not archived, unchanged, in a fixed number of queries."""
    active = teacher.classes.filter(archived=False)
    playing = set(active.filter(lessons__isnull=False, lessons__ended=None))
    return [
        Group(
            name=one.name,
            stored=one,
            pupils=in_name_order(one.students.all()),
            colleagues=sorted(each.username for each in one.teachers.all() if each != teacher),
            has_open_lesson=one in playing,
        )
        for one in sorted(active.prefetch_related("students", "teachers"), key=_youngest_first)
    ]


def digest(groups: list[Group]) -> str:
    """Of all that the preview shows, so that only what the teacher has seen is done."""
    shown = [
        (
            one.stored and (one.stored.pk, one.stored.name),
            (one.name, one.is_archived, one.size, one.disturbs_a_lesson),
            sorted((pupil.pk, to.name if to else "") for pupil, to in one.going.items()),
        )
        for one in groups
        if one.is_changed
    ]
    return sha256("".join(sorted(map(repr, shown))).encode()).hexdigest()


@transaction.atomic
def carry_out(teacher: Teacher, groups: list[Group]) -> None:
    """Inside `locked_for`, on groups that were read there."""
    changed = [one for one in groups if one.is_changed]
    locks.lock_instances(*{pupil for one in changed for pupil in one.going})
    # All leave first, so that two full classes, or two namesakes, can change places.
    for one in changed:
        if one.stored and one.going:
            enrolment.take_out(one.stored, *one.going)
    for one in changed:
        is_moved_up = not one.is_archived and (one.stored is None or one.stored.name != one.name)
        if one.stored is None:
            old = next(iter(one.arriving.values())).stored
            one.stored = teacher.classes.create(name=one.name, language=old.language if old else "")
        one.stored.name, one.stored.archived = one.name, one.is_archived
        one.stored.year_began = timezone.now() if is_moved_up else one.stored.year_began
        one.stored.save(update_fields=["name", "archived", "year_began"])
        if one.arriving:
            enrolment.admit(one.stored, list(one.arriving))


def _youngest_first(school_class: SchoolClass) -> tuple[bool, str, int]:
    return school_class.name.startswith("10"), sort_key(school_class.name), school_class.pk
