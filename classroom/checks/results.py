"""What a check's page shows, counted from the logs."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from classroom import jobs
from classroom.checks import sittings
from classroom.checks.chances import Chances, chances_in
from classroom.checks.models import Check
from classroom.checks.sittings import Paper
from classroom.play.log.tries import tries_of_matches
from classroom.play.models import Match
from classroom.reports.summary.summing import Summary, sum_up
from classroom.roster.models import Student
from classroom.roster.names import in_name_order
from games.check import comparing
from games.check.chance import FEWEST_DIFFERENCES
from games.check.comparing import CHANGED, Difference, MistakeChange, Pair

MISTAKES_SHOWN = 6


@dataclass(frozen=True)
class Row:
    pupil: Student
    is_in_the_class: bool
    before: Paper | None
    after: Paper | None
    difference: Difference | None

    @property
    def had_other_time(self) -> bool:
        return len({one.state.deal.seconds for one in (self.before, self.after) if one}) > 1


@dataclass(frozen=True)
class Half:
    """The before check or the after check, with all who took it."""

    when: str
    papers: dict[int, Paper]
    members: Sequence[Student]

    @property
    def given(self) -> datetime:
        return min(one.sitting.match.started for one in self.papers.values())

    @property
    def right(self) -> int:
        return sum(one.state.right for one in self.papers.values())

    @property
    def cards(self) -> int:
        return sum(len(one.state.deal.cards) for one in self.papers.values())

    @property
    def unanswered(self) -> int:
        return sum(one.unanswered for one in self.papers.values())

    @property
    def missing(self) -> list[Student]:
        return [pupil for pupil in self.members if pupil.pk not in self.papers]

    @property
    def done(self) -> list[Student]:
        return [pupil for pupil in self.members if pupil.pk in self.papers]


class Result:
    fewest_pupils = FEWEST_DIFFERENCES

    def __init__(self, check: Check) -> None:
        self.check = check
        papers = sittings.read(check.sittings.all())
        self._members = members = in_name_order(check.school_class.students.all())
        self.before = Half("before", sittings.counted(papers, is_after=False), members)
        self.after = Half("after", sittings.counted(papers, is_after=True), members)
        self.latest = self.after if self.after.papers else self.before
        # Also where every after check was lost, it is too late for the before check.
        is_too_late = self.latest is self.before and any(one.sitting.is_after for one in papers)
        self.may_be_taken_later = not (is_too_late or check.school_class.archived)
        self._both = [pk for pk in self.before.papers if pk in self.after.papers]
        self._pairs = self._paired({})

    @property
    def pupils_compared(self) -> int:
        return len(self._pairs)

    @cached_property
    def of_class(self) -> Difference:
        return comparing.of_class([*self._pairs.values()])

    @property
    def skills(self) -> list[tuple[str, Difference]]:
        found = comparing.of_skills([*self._pairs.values()])
        return sorted(found.items(), key=lambda one: -one[1].cards)

    @cached_property
    def skills_in_latest(self) -> list[tuple[str, int, int]]:
        """Counted as in a comparison, so that the after check does not change these figures."""
        states = (paper.state for paper in self.latest.papers.values())
        cards = [c for one in states for c in comparing.outcomes_of(one, self.check.patterns, {})]
        return [(skill, *figures) for skill, figures in comparing.right_by_skill(cards).items()]

    @property
    def unanswered(self) -> list[int]:
        """Before and after, among those who took both."""
        halves = self.before, self.after
        return [sum(half.papers[pk].unanswered for pk in self._both) for half in halves]

    @property
    def cut_short(self) -> list[Student]:
        """Of those who are compared."""
        both = (row for row in self.rows if row.difference)
        return [r.pupil for r in both if any(p and p.is_cut_short for p in (r.before, r.after))]

    @property
    def left_out(self) -> list[Student]:
        return [row.pupil for row in self.rows if not row.difference]

    @cached_property
    def mistakes(self) -> list[MistakeChange] | None:
        """None while the workers are too busy to tell which mistakes the cards allow."""
        with suppress(jobs.Busy):
            return comparing.of_mistakes([*self._paired(chances_in(self.check)).values()])
        return None

    @property
    def mistakes_shown(self) -> list[MistakeChange]:
        """The commonest, and all that have changed."""
        numbered = enumerate(self.mistakes or ())
        return [one for place, one in numbered if place < MISTAKES_SHOWN or one.fate in CHANGED]

    @property
    def other_mistakes(self) -> list[MistakeChange]:
        return [one for one in self.mistakes or () if one not in self.mistakes_shown]

    @cached_property
    def rows(self) -> list[Row]:
        """Also for those who have left the class since."""
        papers = [*self.before.papers.values(), *self.after.papers.values()]
        members = set(self._members)
        return [
            Row(
                pupil,
                pupil in members,
                self.before.papers.get(pupil.pk),
                self.after.papers.get(pupil.pk),
                comparing.of_pupil(self._pairs[pupil.pk]) if pupil.pk in self._pairs else None,
            )
            for pupil in in_name_order(members | {paper.sitting.student for paper in papers})
        ]

    def summary(self) -> Summary:
        """Of the latest half."""
        taken = [paper.sitting for paper in self.latest.papers.values()]
        matches = Match.objects.filter(pk__in=[one.match_id for one in taken])
        return sum_up([one.student for one in taken], tries_of_matches(matches))

    def _paired(self, chances: Chances) -> dict[int, Pair]:
        return {
            pk: pair_of(self.check, self.before.papers[pk], self.after.papers[pk], chances)
            for pk in self._both
        }


def pair_of(check: Check, before: Paper, after: Paper, chances: Chances) -> Pair:
    return Pair(*(comparing.outcomes_of(p.state, check.patterns, chances) for p in (before, after)))
