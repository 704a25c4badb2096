"""Dealing to a lesson's tables: shuffle first, and then lock, check and store.

Each table has a short transaction of its own, since on SQLite the whole school waits for it.
"""

import logging
from collections.abc import Sequence
from contextlib import suppress
from random import SystemRandom
from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet

from classroom.db.raw_sql import rows
from classroom.play import lessons
from classroom.play.attendance import is_present
from classroom.play.dealing import matches
from classroom.play.dealing.plans import pupils_at
from classroom.play.leaving import leave_matches
from classroom.play.locks import lock_class
from classroom.play.log.learning import Histories
from classroom.play.models import Lesson, Match, Seat, Setup, Table, TablePlan
from classroom.roster.models import Student
from games.engine.players import Strength
from games.messages import Refusal

logger = logging.getLogger(__name__)

BOTS_FOR_A_LONE_PUPIL = [Strength.WEAK, Strength.MEDIUM]

# Raw SQL, since these run under the write lock.
TABLE_OF_A_PLAN = "SELECT table_id FROM play_tableplan WHERE id = %s"
PLANNED = """
    SELECT chair.student_id FROM play_tableplan_pupils chair
    JOIN roster_student_classes member ON member.student_id = chair.student_id
    WHERE chair.tableplan_id = %s AND member.schoolclass_id = %s
"""


class Shuffled(NamedTuple):
    planned: set[int]
    """The plan's pupils at the time, also those who are left out."""
    setup: Setup
    sitters: list[matches.Sitter]
    deal_json: str


def deal_each(
    lesson: Lesson,
    plans: Sequence[TablePlan],
    histories: Histories,
    *,
    with_missing: bool = False,
    only_if_due: bool = False,
) -> bool:
    """Whether any table has been dealt to since its plan was read, here or by someone else."""
    planned = pupils_at(lesson, plans)
    histories.read([pupil for pupils in planned.values() for pupil in pupils])

    def deal(plan: TablePlan, pupils: list[Student]) -> bool:
        while shuffled := shuffle_for(plan, pupils, histories, pupils if with_missing else []):
            with transaction.atomic():
                if not is_still_to_deal(plan):
                    return True
                if only_if_due and not _matches_at(plan).filter(next_is_due=True).exists():
                    return False
                if store(plan, shuffled):
                    return True
            pupils = pupils_at(lesson, [plan])[plan.pk]
        return False

    if not [plan for plan in plans if deal(plan, planned[plan.pk])]:
        return False
    _drop_empty_plans(lesson)
    return True


def deal_due_matches() -> None:
    """Each series' next match, with its table's pupils and rules as they are now."""
    for last in Match.objects.filter(next_is_due=True).select_related("table").defer("deal_json"):
        try:
            _deal_after(last)
        except Exception:
            logger.exception("The match after match %s could not be dealt", last.pk)


def shuffle_for(
    plan: TablePlan, planned: Sequence[Student], histories: Histories, also: Sequence[Student]
) -> Shuffled | None:
    """After a table's first deal, those who have gone home are left out, except `also`."""
    pupils = [one for one in planned if plan.table_id is None or one in also or is_present(one)]
    if not pupils:
        return None
    bots = BOTS_FOR_A_LONE_PUPIL if len(pupils) == 1 else []
    sitters: list[matches.Sitter] = [*SystemRandom().sample(pupils, len(pupils)), *bots]
    deal_json = matches.shuffle(plan.setup, sitters, histories)
    return Shuffled({pupil.pk for pupil in planned}, plan.setup, sitters, deal_json)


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
    pupils = [sitter for sitter in shuffled.sitters if isinstance(sitter, Student)]
    if plan.table_id:
        lessons.end_matches(plan.open_matches())
    leave_matches(Seat.objects.filter(student__in=pupils))
    after = _matches_at(plan).last() if plan.table_id else None
    matches.open_table(
        shuffled.setup, shuffled.sitters, plan.lesson, plan.number, shuffled.deal_json, after
    )
    return True


def _deal_after(last: Match) -> None:
    plans = TablePlan.objects.filter(table=last.table_id)
    if last.table.purpose != Table.Purpose.LESSON:
        matches.deal_again(last)
    elif plan := plans.select_related("lesson__setup", "own_setup").first():
        with suppress(Refusal):
            if not deal_each(plan.lesson, [plan], Histories(), only_if_due=True):
                _drop_empty_plans(plan.lesson)
    Match.objects.filter(pk=last.pk).update(next_is_due=False)


def _drop_empty_plans(lesson: Lesson) -> None:
    if lesson.empty_plans().exists():
        with transaction.atomic():
            lock_class(lesson.school_class_id)
            lesson.empty_plans().delete()


def _matches_at(plan: TablePlan) -> QuerySet[Match]:
    return Match.objects.filter(table=plan.table_id).defer("deal_json")
