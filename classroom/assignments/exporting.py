"""What a pupil's own export says of their assignments."""

from typing import Any

from classroom.assignments.models import Assignment, Round
from classroom.assignments.progress import works_on
from classroom.library.access import title_of
from classroom.library.sections import titles_of
from classroom.roster.models import Student


def assignments_of(pupil: Student) -> list[dict[str, Any]]:
    theirs = Assignment.objects.filter(assignees__student=pupil).select_related("school_class")
    rounds = Round.objects.filter(match__seats__student=pupil).order_by("match_id")
    matches = list(rounds.values_list("assignment", "match"))
    found = []
    for work in sorted(works_on(list(theirs.in_full()), [pupil]), key=lambda w: w.assignment.pk):
        assignment, deck = work.assignment, work.assignment.setup.heading
        assert deck
        found.append(
            {
                "class": assignment.school_class.name,
                "deck": title_of(deck),
                "sections": titles_of(deck, assignment.setup.sections),
                "level": assignment.level,
                "fitted_level": work.assignee.fitted_level,
                "wanted": assignment.wanted,
                "made": assignment.made,
                "due": assignment.due,
                "right": work.tally.right,
                "tries": work.tally.tries,
                "finished": work.finished,
                "on_paper": work.assignee.on_paper,
                "late": work.is_late,
                "matches": [match for owner, match in matches if owner == assignment.pk],
            }
        )
    return found
