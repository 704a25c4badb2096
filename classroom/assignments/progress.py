"""How far each pupil has come, counted from the tries of ended rounds and the logs of open ones."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum

from django.db.models import Count, Exists, Max, OuterRef, Q

from classroom.assignments.models import Assignee, Assignment
from classroom.play.log.tries import tries_of_matches
from classroom.play.models import Evidence, Match, Seat
from classroom.roster.models import Student
from classroom.roster.names import sort_key

ASSIGNMENT = "match__round__assignment"


class Status(StrEnum):
    DONE = "done"
    BEGUN = "begun"
    NOT_BEGUN = "not_begun"


@dataclass
class Tally:
    """Of first tries."""

    right: int = 0
    tries: int = 0
    last_right: datetime | None = None

    def add(self, right: int, tries: int, last_right: datetime | None) -> None:
        self.right += right
        self.tries += tries
        self.last_right = max(filter(None, (self.last_right, last_right)), default=None)


@dataclass(frozen=True)
class Work:
    """One pupil's, on one assignment."""

    assignment: Assignment
    assignee: Assignee
    tally: Tally
    is_in_class: bool

    @property
    def pupil(self) -> Student:
        return self.assignee.student

    @property
    def finished(self) -> date | None:
        """A round ends with the last right answer that is needed, so none comes after it."""
        has_enough = self.tally.right >= self.assignment.wanted
        return self.assignment.day_of(self.tally.last_right) if has_enough else None

    @property
    def status(self) -> Status:
        if self.finished or self.assignee.on_paper:
            return Status.DONE
        return Status.BEGUN if self.tally.tries else Status.NOT_BEGUN

    @property
    def is_done(self) -> bool:
        return self.status is Status.DONE

    @property
    def is_late(self) -> bool:
        """A sheet may be ticked off long after it was handed in, so that is never late."""
        if self.assignee.on_paper:
            return False
        if self.finished:
            return self.finished > self.assignment.due
        return self.is_in_class and self.assignment.is_overdue


@dataclass(frozen=True)
class TickList:
    assignment: Assignment
    works: list[Work]

    @property
    def counts(self) -> dict[str, int]:
        found = Counter(work.status for work in self.works)
        late = sum(work.is_late for work in self.works)
        return {status.value: found[status] for status in Status} | {"late": late}

    @property
    def right(self) -> int:
        return sum(work.tally.right for work in self.works)

    @property
    def tries(self) -> int:
        return sum(work.tally.tries for work in self.works)


def tick_lists(assignments: Sequence[Assignment]) -> list[TickList]:
    """In a fixed number of queries. One who has left the class is listed if they did anything."""
    lists = {one.pk: TickList(one, []) for one in assignments}
    for work in sorted(works_on(assignments), key=lambda work: sort_key(work.pupil.name)):
        if work.is_in_class or work.status is not Status.NOT_BEGUN:
            lists[work.assignment.pk].works.append(work)
    return list(lists.values())


def works_on(
    assignments: Sequence[Assignment], pupils: Iterable[Student] | None = None
) -> list[Work]:
    """The assignments are read `in_full`. Without `pupils`, everyone's."""
    if not (by_id := {one.pk: one for one in assignments}):
        return []
    whose = Q() if pupils is None else Q(student__in=list(pupils))
    member = Student.classes.through.objects.filter(
        student=OuterRef("student"), schoolclass=OuterRef("assignment__school_class")
    )
    assignees = Assignee.objects.filter(whose, assignment__in=by_id).select_related("student")
    tallies = _tallies(list(by_id), whose)
    return [
        Work(
            by_id[one.assignment_id],
            one,
            tallies[one.assignment_id, one.student_id],
            one.is_in_class,
        )
        for one in assignees.annotate(is_in_class=Exists(member))
    ]


def _tallies(assignment_ids: list[int], whose: Q) -> defaultdict[tuple[int, int], Tally]:
    """By assignment and pupil. Open rounds are read first, so one that ends is counted once."""
    found = defaultdict[tuple[int, int], Tally](Tally)
    seats = Seat.objects.filter(whose, match__round__assignment__in=assignment_ids)
    begun = list(seats.values_list("pk", ASSIGNMENT, "match__ended"))
    if unended := {seat: assignment for seat, assignment, ended in begun if not ended}:
        for row in tries_of_matches(Match.objects.filter(seats__in=unended)):
            made = row.made if row.right else None
            found[unended[row.seat_id], row.student_id].add(row.right, 1, made)
    if len(begun) == len(unended):
        return found
    stored = Evidence.objects.filter(seat__in=seats.exclude(pk__in=unended))
    sums = stored.values_list(f"seat__{ASSIGNMENT}", "student").annotate(
        rights=Count("pk", filter=Q(right=True)),
        tries=Count("pk"),
        last_right=Max("made", filter=Q(right=True)),
    )
    for assignment, pupil, *figures in sums:
        found[assignment, pupil].add(*figures)
    return found
