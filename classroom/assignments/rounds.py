"""A pupil works on an assignment, one round of quick practice at a time."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils import timezone
from msgspec.structs import replace

from classroom.assignments.limits import MOST_ROUNDS_IN_AN_HOUR, TIME_FOR_LATE_WORK
from classroom.assignments.models import Assignment, Round
from classroom.assignments.progress import Work, works_on
from classroom.db import locks
from classroom.db.raw_sql import rows
from classroom.play import lessons
from classroom.play.access import compulsory_match
from classroom.play.dealing import matches
from classroom.play.log.learning import Histories
from classroom.play.models import Match, Table
from classroom.roster.models import Student
from games.engine.players import Player, Quota
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

IDLE_FOR = timedelta(hours=1)
GONE = Message(_("You don't have that assignment any more."))
DONE = Message(_("The assignment is done!"))
ENOUGH = Message(_("That is a lot of cards for one hour. Take a break and come back later."))
# Raw SQL, since a whole class opens the home page at once, and it runs under the write lock too.
OPEN_TO = """
    SELECT a.id FROM assignments_assignee given
    JOIN assignments_assignment a ON a.id = given.assignment_id
    JOIN roster_schoolclass c ON c.id = a.school_class_id AND NOT c.archived
    JOIN roster_student_classes member
    ON member.schoolclass_id = c.id AND member.student_id = given.student_id
    WHERE given.student_id = %s AND a.due >= %s
"""


class _HistoriesInAssignment(Histories):
    """Tells the deal how far the pupil has come, and which cards they have had."""

    def __init__(self, assignment: Assignment) -> None:
        super().__init__()
        self._assignment = assignment

    def player(self, pupil: Student) -> Player:
        assignment = self._assignment
        rows = pupil.evidence.filter(seat__match__round__assignment=assignment).order_by("pk")
        tries = list(rows.values_list("text", "right"))
        return replace(
            super().player(pupil),
            level=pupil.level if assignment.level is None else assignment.level,
            quota=Quota(sum(right for _text, right in tries), assignment.wanted),
            tried=dict(tries),
        )


def _ids_open_to(pupil: Student) -> list[int]:
    earliest = timezone.localdate() - TIME_FOR_LATE_WORK
    return [pk for (pk,) in rows(OPEN_TO, pupil.pk, earliest.isoformat())]


def _open_to(pupil: Student) -> dict[int, Assignment]:
    ids = _ids_open_to(pupil)
    return Assignment.objects.in_full().in_bulk(ids) if ids else {}


def on_home_page(pupil: Student) -> list[Work]:
    """Those to do first, the most pressing at the top. A finished one stays until its day."""
    works = works_on(list(_open_to(pupil).values()), [pupil])
    shown = (work for work in works if not (work.is_done and work.assignment.is_overdue))
    return sorted(shown, key=lambda work: (work.is_done, work.assignment.due, work.assignment.pk))


def go_on(pupil: Student, assignment_id: int) -> int:
    """The id of the match to go to. A lesson's table or a check goes first."""
    own = Match.objects.filter(seats__student=pupil, table__purpose=Table.Purpose.ASSIGNMENT)
    while True:
        before = _latest(own)
        if not (assignment := _open_to(pupil).get(assignment_id)):
            raise Refusal("gone", GONE)
        unended = own.filter(round__assignment=assignment, ended=None).values_list("pk", flat=True)
        if match_id := compulsory_match(pupil) or unended.first():
            return match_id
        # With no round open, the count stands still.
        if any(work.is_done for work in works_on([assignment], [pupil])):
            raise Refusal("done", DONE)
        lately = own.filter(started__gt=timezone.now() - timedelta(hours=1))
        if lately.count() >= MOST_ROUNDS_IN_AN_HOUR:
            raise Refusal("too-many", ENOUGH)
        deal_json = matches.shuffle(assignment.setup, [pupil], _HistoriesInAssignment(assignment))
        cards = matches.Cards.of(assignment.setup, [pupil], deal_json)
        with transaction.atomic():
            locks.lock_instances(pupil)
            # Another device may have begun a round, or the teacher may have got in between.
            is_still_set = assignment.pk in _ids_open_to(pupil)
            if is_still_set and _latest(own) == before and not compulsory_match(pupil):
                match = matches.open_match(cards, None, purpose=Table.Purpose.ASSIGNMENT)
                Round.objects.create(assignment=assignment, match=match)
                return match.pk


def _latest(own: QuerySet[Match]) -> int:
    latest: int = own.aggregate(latest=Max("pk", default=0))["latest"]
    return latest


def end_idle() -> None:
    """So that the reports get the answers of a pupil who stopped in mid-round."""
    since = timezone.now() - IDLE_FOR
    unended = Match.objects.filter(table__purpose=Table.Purpose.ASSIGNMENT, ended=None)
    idle = unended.filter(started__lt=since).exclude(seats__heard__gt=since)
    idle = idle.exclude(moves__stored__gt=since)
    for pk in list(idle.values_list("pk", flat=True)):
        lessons.end_matches(idle.filter(pk=pk))
