"""A lesson's tables: planning who sits where, and dealing to them.

A match keeps the seats that it was dealt with, so a change of plan shows at the next deal.
"""

from collections.abc import Sequence
from random import SystemRandom

from django.db import transaction
from django.db.models import Max, QuerySet

from classroom.play import lessons, matches
from classroom.play.attendance import attendance_at, is_present
from classroom.play.grouping import groups_of, pairs_apart
from classroom.play.holding import hold_class
from classroom.play.live import hall
from classroom.play.models import Lesson, Match, Seat, Setup, TablePlan
from classroom.play.seating import clashes
from classroom.roster.models import SchoolClass, Student
from classroom.ui.plain_sql import marks, rows
from games.engine.players import Strength
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

BOTS_FOR_A_LONE_PUPIL = [Strength.WEAK, Strength.MEDIUM]
ENDED = Message(_("The lesson has ended."))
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
OPEN_SEATS = """
    SELECT seat.id, m.id FROM play_seat seat JOIN play_match m ON m.id = seat.match_id
    WHERE seat.student_id IN ({}) AND m.ended IS NULL AND NOT seat."left"
"""


@transaction.atomic
def arrange(lesson: Lesson, *, with_missing: bool = False) -> None:
    """Give a table to those who have none, without dealing."""
    _lock(lesson)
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
    if not _deal_each(lesson, list(_idle(lesson)), also):
        raise Refusal("nobody", NOBODY_WAITS)


def regroup(lesson: Lesson) -> None:
    """End every match and make the tables anew. They are dealt unless none had been."""
    _deal_each(lesson, _plan_anew(lesson))


def apply_settings(
    school_class: SchoolClass, setup: Setup, table_size: int, grouping: str, *, at_once: bool
) -> Lesson:
    """Another game seats other numbers, so it always makes the tables anew."""
    with transaction.atomic():
        hold_class(school_class.pk)
        before = lessons.open_lesson_of(school_class)
        lesson = lessons.start(school_class, setup, table_size, grouping)
        is_switch = before is not None and before.setup.game is not setup.game
        plans = _plan_anew(lesson) if (is_switch or at_once) and lesson.plans.exists() else []
    _deal_each(lesson, plans)
    return lesson


@transaction.atomic
def set_own_setup(plan: TablePlan, setup: Setup | None) -> None:
    hold_class(plan.lesson.school_class_id)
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


@transaction.atomic
def end(plan: TablePlan) -> None:
    hold_class(plan.lesson.school_class_id)
    lessons.end_matches(plan.open_matches())


def has_room(plan: TablePlan, pupil: Student) -> bool:
    return plan.pupils.exclude(pk=pupil.pk).count() < plan.setup.game.players[-1]


def move(lesson: Lesson, pupil: Student, to: TablePlan | None, *, at_once: bool) -> None:
    """To a table, or with None to a new one."""
    with transaction.atomic():
        _lock(lesson)
        if to and not has_room(to, pupil):
            raise Refusal("full", FULL)
        pupil.plans.remove(*lesson.plans.all())
        if to:
            to.pupils.add(pupil)
        else:
            [to] = _new_plans(lesson, [[pupil.pk]])
        _empty(lesson).delete()
    if at_once:
        _deal_each(lesson, [to], [pupil])


@transaction.atomic
def send_away(lesson: Lesson, pupils: Sequence[Student]) -> None:
    """To their own page, where they can practise, and wait for another table."""
    _lock(lesson)
    for plan in lesson.plans.all():
        plan.pupils.remove(*pupils)
    _fetch(pupils)
    seats = Seat.objects.filter(match__table__plan__lesson=lesson, student__in=pupils)
    seats.update(left=True)
    hall.notice_change(seats.values_list("match", flat=True))
    _empty(lesson).delete()


def _lock(lesson: Lesson) -> None:
    hold_class(lesson.school_class_id)
    if not Lesson.objects.filter(pk=lesson.pk, ended=None).exists():
        raise Refusal("ended", ENDED)


@transaction.atomic
def _plan_anew(lesson: Lesson) -> list[TablePlan]:
    """Gives the plans that are to be dealt."""
    _lock(lesson)
    had_begun = lesson.plans.exclude(table=None).exists()
    lessons.end_matches(Match.objects.filter(table__lesson=lesson))
    lesson.plans.all().delete()
    arrange(lesson)
    return list(lesson.plans.all()) if had_begun else []


def _deal_each(lesson: Lesson, plans: Sequence[TablePlan], also: Sequence[Student] = ()) -> bool:
    """One short transaction for each table, since on SQLite the whole school waits for it."""
    if not [plan for plan in plans if _deal(plan, also)]:
        return False
    if _empty(lesson).exists():
        with transaction.atomic():
            _lock(lesson)
            _empty(lesson).delete()
    return True


def _deal(plan: TablePlan, also: Sequence[Student] = ()) -> bool:
    """Whether the table has been dealt to since its plan was read, here or by someone else."""
    lesson, setup = plan.lesson, plan.setup
    while pupils := _to_deal_in(plan, planned := _planned(plan), also):
        sitters = _sitters(pupils)
        deal_json = matches.shuffle(setup, sitters)
        with transaction.atomic():
            if not _is_still_to_deal(plan):
                return True
            if _planned(plan) == planned:
                if plan.table_id:
                    lessons.end_matches(plan.open_matches())
                _fetch(pupils)
                matches.open_table(setup, sitters, lesson, plan.number, deal_json)
                return True
    return False


def _is_still_to_deal(plan: TablePlan) -> bool:
    """In a transaction. Refuses in a lesson that has ended, which has no plans."""
    hold_class(plan.lesson.school_class_id)
    if rows(TABLE_OF_A_PLAN, plan.pk) == [(plan.table_id,)]:
        return True
    _lock(plan.lesson)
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


def _fetch(pupils: Sequence[Student]) -> None:
    """Take pupils from their matches. Bots finish for them where others still play."""
    seats = dict(rows(OPEN_SEATS.format(marks(pupils)), *(pupil.pk for pupil in pupils)))
    if not (match_ids := list(seats.values())):
        return
    Seat.objects.filter(pk__in=seats).update(left=True)
    staying = Seat.objects.filter(match__in=match_ids, left=False).exclude(student=None)
    lessons.end_matches(Match.objects.filter(pk__in=match_ids).exclude(seats__in=staying))
    Seat.objects.filter(match__in=match_ids, match__ended=None, left=True).update(stand_in=True)
    hall.notice_change(match_ids)


def _idle(lesson: Lesson) -> QuerySet[TablePlan]:
    playing = Match.objects.filter(table__lesson=lesson, ended=None)
    return lesson.plans.exclude(table__in=playing.values("table"))


def _with_room_for(lesson: Lesson, pupil: Student) -> TablePlan | None:
    """A lone pupil would rather join others who are about to be dealt than play against bots."""
    apart = pairs_apart(lesson.school_class)
    seated = {plan: [other.pk for other in plan.pupils.all()] for plan in _idle(lesson)}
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


def _empty(lesson: Lesson) -> QuerySet[TablePlan]:
    return _idle(lesson).filter(pupils=None)
