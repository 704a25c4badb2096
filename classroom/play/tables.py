"""A lesson's tables: planning who sits where, and dealing to them.

A match keeps the seats that it was dealt with, so a change of plan shows at the next deal.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from random import SystemRandom

from django.db import transaction
from django.db.models import Max

from classroom.db.raw_sql import rows
from classroom.play import lessons
from classroom.play.attendance import attendance_at, is_present
from classroom.play.dealing import matches
from classroom.play.dealing.grouping import groups_of, pairs_apart
from classroom.play.dealing.seating import clashes
from classroom.play.leaving import leave_matches
from classroom.play.locks import lock_class
from classroom.play.log import series
from classroom.play.models import Lesson, Match, Seat, Setup, TablePlan
from classroom.roster.models import SchoolClass, Student
from games.engine.players import Strength
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

BOTS_FOR_A_LONE_PUPIL = [Strength.WEAK, Strength.MEDIUM]
CHANGED = Message(_("That table has just changed. Have another look."))
NOT_IN_CLASS = Message(_("That pupil is no longer in the class."))
NOBODY_WAITS = Message(_("Nobody is waiting for a table."))
NOBODY_HERE = Message(_("Nobody at that table is logged in."))
FULL = Message(_("That table is full."))

# Written out because on SQLite every table waits for them.
TABLE_OF_A_PLAN = "SELECT table_id FROM play_tableplan WHERE id = %s"
PLANNED = """
    SELECT chair.student_id FROM play_tableplan_pupils chair
    JOIN roster_student_classes member ON member.student_id = chair.student_id
    WHERE chair.tableplan_id = %s AND member.schoolclass_id = %s
"""


@transaction.atomic
def arrange(lesson: Lesson, *, with_missing: bool = False) -> None:
    """Give a table to those who have none, without dealing."""
    lessons.lock_open(lesson)
    found = attendance_at(lesson)
    placed = set(lesson.plans.values_list("pupils", flat=True))
    wanted = found.waiting + (found.missing if with_missing else [])
    pupils = [pupil for pupil in wanted if pupil.pk not in placed]
    if len(pupils) == 1 and (plan := _with_room_for(lesson, pupils[0])):
        plan.pupils.add(*pupils)
        return
    _new_plans(lesson, groups_of(lesson, pupils))


def start(lesson: Lesson, *, with_missing: bool = False) -> None:
    """Deal to everyone who is not playing: at the table that they have, or else at a new one."""
    arrange(lesson, with_missing=with_missing)
    also = attendance_at(lesson).missing if with_missing else []
    if not _deal_each(lesson, list(lesson.idle_plans()), also):
        raise Refusal("nobody", NOBODY_WAITS)


def regroup(lesson: Lesson) -> None:
    """End every match and make the tables anew. They are dealt if the lesson has begun."""
    _deal_each(lesson, _plan_anew(lesson))


def apply_settings(
    school_class: SchoolClass,
    setup: Setup,
    table_size: int,
    grouping: str,
    *,
    at_once: bool,
    check: Callable[[], None] = lambda: None,
) -> Lesson:
    """Another game seats other numbers, so it always makes the tables anew.

    `check` is called under the class's lock, and raises to leave everything as it is.
    """
    with transaction.atomic():
        lock_class(school_class.pk)
        check()
        before = lessons.open_lesson_of(school_class)
        lesson = lessons.start(school_class, setup, table_size, grouping)
        is_switch = before is not None and before.setup.game is not setup.game
        if is_switch:
            lessons.end_play(lesson)
        plans = _plan_anew(lesson) if (is_switch or at_once) and lesson.plans.exists() else []
    _deal_each(lesson, plans)
    return lesson


@transaction.atomic
def set_own_setup(plan: TablePlan, setup: Setup | None) -> None:
    _lock_plan(plan)
    if setup:
        setup.save()
    plan.own_setup = setup
    plan.save(update_fields=["own_setup"])


def deal(plan: TablePlan) -> None:
    """Unless someone else has dealt since the plan was read."""
    if not _deal_each(plan.lesson, [plan]):
        with transaction.atomic():
            if _is_still_to_deal(plan):
                raise Refusal("nobody", NOBODY_HERE)


def deal_due_matches() -> None:
    """Each series' next match, with its table's pupils and rules as they are now."""
    for last in Match.objects.filter(next_is_due=True).select_related("table").defer("deal_json"):
        if last.table.lesson_id is None:
            matches.deal_again(last)
        elif plan := TablePlan.objects.filter(table=last.table_id).first():
            with suppress(Refusal):
                _deal(plan, only_if_due=True)
            _drop_empty_plans(plan.lesson)
        Match.objects.filter(pk=last.pk).update(next_is_due=False)


@transaction.atomic
def end(plan: TablePlan) -> None:
    """End play at a table, unless someone else has dealt to it since the plan was read."""
    if not _is_still_to_deal(plan):
        raise Refusal("changed", CHANGED)
    lessons.end_matches(plan.open_matches())
    series.end(Match.objects.filter(table=plan.table_id))


def plan_numbered(lesson: Lesson, number: int) -> TablePlan:
    if plan := lesson.plans.filter(number=number).first():
        return plan
    raise Refusal("changed", CHANGED)


def has_room(plan: TablePlan, pupil: Student) -> bool:
    return plan.pupils.exclude(pk=pupil.pk).count() < plan.setup.game.players[-1]


def is_playing_at(plan: TablePlan, pupil: Student) -> bool:
    return plan.open_matches().filter(seats__student=pupil, seats__left=False).exists()


def move(lesson: Lesson, pupil: Student, to: TablePlan | None, *, at_once: bool) -> None:
    """To a table, or with None to a new one."""
    with transaction.atomic():
        lessons.lock_open(lesson)
        if not pupil.classes.filter(pk=lesson.school_class_id).exists():
            raise Refusal("changed", NOT_IN_CLASS)
        pupil.plans.remove(*lesson.plans.all())
        if to:
            _lock_plan(to)
            if not has_room(to, pupil):
                raise Refusal("full", FULL)
            to.pupils.add(pupil)
        else:
            [to] = _new_plans(lesson, [[pupil.pk]])
        lesson.empty_plans().delete()
    if at_once and not is_playing_at(to, pupil):
        _deal_each(lesson, [to], [pupil])


def _lock_plan(plan: TablePlan) -> None:
    lessons.lock_open(plan.lesson)
    if not TablePlan.objects.filter(pk=plan.pk).exists():
        raise Refusal("changed", CHANGED)


@transaction.atomic
def _plan_anew(lesson: Lesson) -> list[TablePlan]:
    """Gives the plans that are to be dealt."""
    lessons.lock_open(lesson)
    lessons.end_matches(Match.objects.filter(table__lesson=lesson))
    lesson.plans.all().delete()
    arrange(lesson)
    return list(lesson.plans.all()) if lesson.tables.exists() else []


def _deal_each(lesson: Lesson, plans: Sequence[TablePlan], also: Sequence[Student] = ()) -> bool:
    """One short transaction for each table, since on SQLite the whole school waits for it."""
    if not [plan for plan in plans if _deal(plan, also)]:
        return False
    _drop_empty_plans(lesson)
    return True


def _drop_empty_plans(lesson: Lesson) -> None:
    if lesson.empty_plans().exists():
        with transaction.atomic():
            lock_class(lesson.school_class_id)
            lesson.empty_plans().delete()


def _deal(plan: TablePlan, also: Sequence[Student] = (), *, only_if_due: bool = False) -> bool:
    """Whether the table has been dealt to since its plan was read, here or by someone else."""
    lesson, setup = plan.lesson, plan.setup
    last = Match.objects.filter(table=plan.table_id).defer("deal_json")
    while pupils := _to_deal_in(plan, planned := _planned(plan), also):
        sitters = _sitters(pupils)
        deal_json = matches.shuffle(setup, sitters)
        with transaction.atomic():
            if not _is_still_to_deal(plan):
                return True
            if only_if_due and not last.filter(next_is_due=True).exists():
                return False
            if _planned(plan) == planned:
                if plan.table_id:
                    lessons.end_matches(plan.open_matches())
                leave_matches(Seat.objects.filter(student__in=pupils))
                after = last.last() if plan.table_id else None
                matches.open_table(setup, sitters, lesson, plan.number, deal_json, after)
                return True
    return False


def _is_still_to_deal(plan: TablePlan) -> bool:
    """In a transaction. Refuses in a lesson that has ended, which has no plans."""
    lock_class(plan.lesson.school_class_id)
    if rows(TABLE_OF_A_PLAN, plan.pk) == [(plan.table_id,)]:
        return True
    lessons.lock_open(plan.lesson)
    return False


def _planned(plan: TablePlan) -> set[int]:
    return {pupil for (pupil,) in rows(PLANNED, plan.pk, plan.lesson.school_class_id)}


def _to_deal_in(plan: TablePlan, planned: set[int], also: Sequence[Student]) -> list[Student]:
    """After a table's first deal, those who have gone home are left out, except `also`."""
    pupils = Student.objects.filter(pk__in=planned)
    return [one for one in pupils if plan.table_id is None or one in also or is_present(one)]


def _sitters(pupils: Sequence[Student]) -> list[matches.Sitter]:
    bots = BOTS_FOR_A_LONE_PUPIL if len(pupils) == 1 else []
    return [*SystemRandom().sample(pupils, len(pupils)), *bots]


def _with_room_for(lesson: Lesson, pupil: Student) -> TablePlan | None:
    """A lone pupil would rather join others who are about to be dealt than play against bots."""
    apart = pairs_apart(lesson.school_class)
    seated = {plan: [other.pk for other in plan.pupils.all()] for plan in lesson.idle_plans()}
    fitting = [
        plan
        for plan, others in seated.items()
        if has_room(plan, pupil) and not clashes([*others, pupil.pk], apart)
    ]
    return min(fitting, key=lambda plan: len(seated[plan]), default=None)


def _new_plans(lesson: Lesson, groups: Sequence[Sequence[int]]) -> list[TablePlan]:
    last = lesson.plans.aggregate(last=Max("number", default=0))["last"]
    numbers = range(last + 1, last + 1 + len(groups))
    plans = TablePlan.objects.bulk_create(TablePlan(lesson=lesson, number=one) for one in numbers)
    chair = TablePlan.pupils.through
    chair.objects.bulk_create(
        chair(tableplan_id=plan.pk, student_id=pupil)
        for plan, group in zip(plans, groups, strict=True)
        for pupil in group
    )
    return plans
