"""Dealing to a lesson's tables: shuffle first, and then lock, check and store.

Each table has a short transaction of its own, since on SQLite the whole school waits for it.
"""

from collections.abc import Callable, Sequence
from random import SystemRandom
from typing import NamedTuple

from django.db import transaction

from classroom.db.raw_sql import marks, rows
from classroom.play import lessons
from classroom.play.attendance import is_present
from classroom.play.dealing import matches
from classroom.play.dealing.plans import pupils_at
from classroom.play.leaving import leave_matches
from classroom.play.locks import lock_class
from classroom.play.log.learning import Histories
from classroom.play.models import Lesson, Seat, TablePlan
from classroom.roster.models import Student
from games.engine.players import Strength

BOTS_FOR_A_LONE_PUPIL = [Strength.WEAK, Strength.MEDIUM]

# Raw SQL, since these run under the write lock.
TABLE_OF_A_PLAN = "SELECT table_id FROM play_tableplan WHERE id = %s"
PLANNED = """
    SELECT chair.student_id FROM play_tableplan_pupils chair
    JOIN roster_student_classes member ON member.student_id = chair.student_id
    WHERE chair.tableplan_id = %s AND member.schoolclass_id = %s
"""
# At the plan's table, and wherever else its pupils play. A check goes on.
OPEN_SEATS = """
    SELECT seat.id FROM play_seat seat JOIN play_match m ON m.id = seat.match_id
    WHERE m.ended IS NULL AND m.table_id = %s
    UNION SELECT seat.id FROM play_seat seat JOIN play_match m ON m.id = seat.match_id
    JOIN play_table t ON t.id = m.table_id AND t.purpose != 'check'
    WHERE m.ended IS NULL AND NOT seat."left" AND seat.student_id IN ({})
"""
LAST_MATCH = """
    SELECT id, number, plays_on FROM play_match
    WHERE table_id = %s ORDER BY id DESC LIMIT 1
"""
NO_LONGER_DUE = "UPDATE play_match SET next_is_due = false WHERE table_id = %s"
NEW_TABLE = "UPDATE play_tableplan SET table_id = %s WHERE id = %s"
EMPTY_PLAN = """
    SELECT 1 FROM play_tableplan plan WHERE lesson_id = %s
    AND NOT EXISTS (SELECT 1 FROM play_tableplan_pupils WHERE tableplan_id = plan.id)
"""


class Shuffled(NamedTuple):
    planned: set[int]
    """The plan's pupils at the time, also those who are left out."""
    cards: matches.Cards


def deal_each(
    lesson: Lesson,
    plans: Sequence[TablePlan],
    histories: Histories,
    is_here: Callable[[Student], bool] | None = None,
    is_still_due: Callable[[], bool] = lambda: True,
) -> bool:
    """Whether any table has been dealt to since its plan was read, here or by someone else.

    `is_still_due` is asked under the class's lock.
    """
    planned = pupils_at(lesson, plans)
    histories.read([pupil for pupils in planned.values() for pupil in pupils])

    def deal(plan: TablePlan, pupils: list[Student]) -> bool:
        while shuffled := shuffle_for(plan, pupils, histories, is_here):
            with transaction.atomic():
                if not is_still_to_deal(plan):
                    return True
                if not is_still_due():
                    return False
                if store(plan, shuffled):
                    return True
            pupils = pupils_at(lesson, [plan])[plan.pk]
        return False

    if not [plan for plan in plans if deal(plan, planned[plan.pk])]:
        return False
    drop_empty_plans(lesson)
    return True


def shuffle_for(
    plan: TablePlan,
    planned: Sequence[Student],
    histories: Histories,
    is_here: Callable[[Student], bool] | None = None,
) -> Shuffled | None:
    """Without `is_here`, those who have gone home are left out after a table's first deal."""
    is_here = is_here or (is_present if plan.table_id else None)
    if not (pupils := list(filter(is_here, planned))):
        return None
    bots = BOTS_FOR_A_LONE_PUPIL if len(pupils) == 1 else []
    sitters: list[matches.Sitter] = [*SystemRandom().sample(pupils, len(pupils)), *bots]
    draw = matches.next_draw(plan.setup, pupils)
    deal_json = matches.shuffle(plan.setup, sitters, histories, draw)
    cards = matches.Cards.of(plan.setup, sitters, deal_json, draw)
    return Shuffled({pupil.pk for pupil in planned}, cards)


def is_still_to_deal(plan: TablePlan) -> bool:
    """Locks the class. Refuses in a lesson that has ended, which has no plans."""
    lock_class(plan.lesson.school_class_id)
    if rows(TABLE_OF_A_PLAN, plan.pk) == [(plan.table_id,)]:
        return True
    lessons.refuse_if_ended(plan.lesson)
    return False


def store(plan: TablePlan, shuffled: Shuffled) -> bool:
    """Under the class's lock. False if the plan has got other pupils since the shuffle."""
    planned = {pupil for (pupil,) in rows(PLANNED, plan.pk, plan.lesson.school_class_id)}
    if planned != shuffled.planned:
        return False
    pupils = {sitter.pk for sitter in shuffled.cards.sitters if isinstance(sitter, Student)}
    if in_matches := rows(OPEN_SEATS.format(marks(pupils)), plan.table_id, *pupils):
        lessons.end_matches(plan.open_matches())
        leave_matches(Seat.objects.filter(pk__in=[pk for (pk,) in in_matches], student__in=pupils))
    after = next(((pk, n) for pk, n, plays_on in rows(LAST_MATCH, plan.table_id) if plays_on), None)
    if after:
        rows(NO_LONGER_DUE, plan.table_id)
    match = matches.open_match(shuffled.cards, plan.lesson, plan.number, after)
    rows(NEW_TABLE, match.table_id, plan.pk)
    if left_out := planned - pupils:
        plan.pupils.remove(*left_out)
    return True


def drop_empty_plans(lesson: Lesson) -> None:
    if rows(EMPTY_PLAN, lesson.pk):
        with transaction.atomic():
            lock_class(lesson.school_class_id)
            lesson.empty_plans().delete()
