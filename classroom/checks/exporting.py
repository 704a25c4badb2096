"""What a pupil's own export says of their checks."""

from typing import Any

from classroom.checks import sittings
from classroom.checks.models import Check
from classroom.roster.models import Student


def checks_of(pupil: Student) -> list[dict[str, Any]]:
    """The cards and answers are those of the match."""
    papers = sittings.read(pupil.sittings.all())
    checks = Check.objects.select_related("setup").in_bulk({p.sitting.of_check_id for p in papers})
    return [
        {
            "check": one.sitting.of_check_id,
            "topic": checks[one.sitting.of_check_id].title,
            "when": "after" if one.sitting.is_after else "before",
            "match": one.sitting.match_id,
            "began": one.began,
            "time_ended": one.sitting.match.table.ends,
            "right": one.state.right,
            "cards": len(one.state.deal.cards),
            "interrupted": one.sitting.interrupted,
        }
        for one in papers
    ]
