"""A printed sheet for each pupil. The same ones come out each time, so a later key fits."""

from dataclasses import dataclass
from random import Random

from classroom.assignments.models import Assignee, Assignment
from classroom.roster.models import Student
from classroom.roster.names import sort_key
from games.cards.exercises_on_paper import Exercise, pick

ON_A_PAGE = 20


@dataclass(frozen=True)
class Sheet:
    pupil: Student
    level: int
    exercises: list[tuple[Exercise, str]]
    """Each with the unit that its answer is wanted in, if any."""

    @property
    def asks_for_lines(self) -> bool:
        """Whether the answers are straight lines, and not solutions."""
        answers = (one.simplest for one, _unit in self.exercises)
        return any(answer.startswith("y=") and "x" in answer for answer in answers)

    @property
    def pages(self) -> list[list[tuple[Exercise, str]]]:
        starts = range(0, len(self.exercises), ON_A_PAGE)
        return [self.exercises[start : start + ON_A_PAGE] for start in starts]


def sheets_for(assignment: Assignment, pupil_id: int | None = None) -> list[Sheet]:
    assignees = assignment.assignees.filter(student__classes=assignment.school_class_id)
    if pupil_id is not None:
        assignees = assignees.filter(student=pupil_id)
    in_order = sorted(assignees.select_related("student"), key=lambda a: sort_key(a.student.name))
    return [_sheet(assignment, one) for one in in_order]


def _sheet(assignment: Assignment, assignee: Assignee) -> Sheet:
    deck, pupil = assignment.setup.deck, assignee.student
    assert deck
    level = next(n for n in (assignment.level, pupil.level, assignee.fitted_level) if n is not None)
    picked = pick(deck, level, assignment.wanted, Random(f"{assignment.pk} {pupil.pk}"))
    return Sheet(pupil, level, [(one, deck.kind.unit_asked_for(*one)) for one in picked])
