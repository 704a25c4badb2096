"""What a teacher does with a lesson's tables. `dealing/` has the steps.

A match keeps the seats that it was dealt with, so a change of plan shows at the next deal.
"""

from collections.abc import Callable

from django.db import transaction

from classroom.play import lessons
from classroom.play.attendance import is_present
from classroom.play.dealing import deals, plans
from classroom.play.locks import lock_class
from classroom.play.log import series
from classroom.play.log.learning import Histories
from classroom.play.models import Grouping, Lesson, Match, Setup, TablePlan
from classroom.roster.models import SchoolClass, Student
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

NOBODY_WAITS = Message(_("Nobody is waiting for a table."))
NOBODY_HERE = Message(_("Nobody at that table is logged in."))


def arrange(lesson: Lesson, *, with_missing: bool = False) -> Histories:
    """Give a table to those who have none, without dealing. Gives what it has read of them."""
    histories = _histories_for_grouping(lesson.school_class, lesson.grouping)
    with transaction.atomic():
        plans.place_the_waiting(lesson, histories, with_missing=with_missing)
    return histories


def start(lesson: Lesson, *, with_missing: bool = False) -> None:
    """Deal to everyone who is not playing: at the table that they have, or else at a new one."""
    histories = arrange(lesson, with_missing=with_missing)
    idle = list(lesson.idle_plans())
    is_here = (lambda pupil: True) if with_missing else None
    if not (deals.deal_each(lesson, idle, histories, is_here) or _is_dealt_one_by_one(lesson)):
        raise Refusal("nobody", NOBODY_WAITS)
    lessons.begin_play(lesson)


def regroup(lesson: Lesson) -> None:
    """End every match and make the tables anew. They are dealt if the lesson has begun."""
    histories = _histories_for_grouping(lesson.school_class, lesson.grouping)
    with transaction.atomic():
        to_deal = plans.make_anew(lesson, histories)
    if deals.deal_each(lesson, to_deal, histories):
        lessons.begin_play(lesson)


def apply_settings(
    school_class: SchoolClass,
    setup: Setup,
    table_size: int,
    grouping: str,
    length: str = "",
    *,
    at_once: bool,
    check: Callable[[], None] = lambda: None,
) -> Lesson:
    """Another game seats other numbers, so it always makes the tables anew.

    `check` is called under the class's lock, and raises to leave everything as it is.
    """
    histories = _histories_for_grouping(school_class, grouping) if at_once else Histories()
    with transaction.atomic():
        lock_class(school_class.pk)
        check()
        before = lessons.open_lesson_of(school_class)
        lesson = lessons.start(school_class, setup, table_size, grouping, length)
        is_switch = before is not None and before.setup.game is not setup.game
        if is_switch:
            lessons.end_play(lesson)
        is_anew = (is_switch or at_once) and lesson.plans.exists()
        to_deal = plans.make_anew(lesson, histories) if is_anew else []
    if deals.deal_each(lesson, to_deal, histories):
        lessons.begin_play(lesson)
    return lesson


@transaction.atomic
def set_own_setup(plan: TablePlan, setup: Setup | None) -> None:
    plans.lock(plan)
    if setup:
        setup.save()
    plan.own_setup = setup
    plan.save(update_fields=["own_setup"])


def deal(plan: TablePlan) -> None:
    """Unless someone else has dealt since the plan was read."""
    is_dealt = deals.deal_each(plan.lesson, [plan], Histories())
    with transaction.atomic():
        if deals.is_still_to_deal(plan) and not is_dealt:
            raise Refusal("nobody", NOBODY_HERE)
        plan.lesson.sitting_out.remove(*plan.pupils.all())
        lessons.note_deal(plan.lesson)


@transaction.atomic
def end(plan: TablePlan) -> None:
    """End play at a table, unless someone else has dealt to it since the plan was read."""
    if not deals.is_still_to_deal(plan):
        raise Refusal("changed", plans.CHANGED)
    lessons.end_matches(plan.open_matches())
    series.end(Match.objects.filter(table=plan.table_id))
    plan.lesson.sitting_out.add(*plan.pupils.all())


def move(lesson: Lesson, pupil: Student, to: TablePlan | None, *, at_once: bool) -> None:
    """To a table, or with None to a new one. A deal at once shares the move's transaction."""
    while True:
        shuffled = _shuffle_with(pupil, lesson, to) if at_once else None
        with transaction.atomic():
            plan = plans.move(lesson, pupil, to)
            if not at_once or plans.is_playing_at(plan, pupil) or not deals.is_still_to_deal(plan):
                return
            if shuffled and deals.store(plan, shuffled):
                lesson.empty_plans().delete()
                lessons.note_deal(lesson)
                return
            # The table has changed since the shuffle.
            transaction.set_rollback(True)


def _is_dealt_one_by_one(lesson: Lesson) -> bool:
    """Tables play, and the lesson's clock is yet to be started."""
    playing = Match.objects.filter(table__lesson=lesson, ended=None)
    return lesson.deals_itself and not lesson.is_in_play and playing.exists()


def _shuffle_with(pupil: Student, lesson: Lesson, to: TablePlan | None) -> deals.Shuffled | None:
    if to and (plans.is_playing_at(to, pupil) or not plans.has_room(to, pupil)):
        return None
    others = plans.pupils_at(lesson, [to])[to.pk] if to else []
    planned = list({pupil, *others})
    plan = to or TablePlan(lesson=lesson)
    return deals.shuffle_for(
        plan, planned, Histories(), lambda one: one == pupil or not plan.table_id or is_present(one)
    )


def _histories_for_grouping(school_class: SchoolClass, grouping: str) -> Histories:
    """Read before the lock is taken, since a year's tries are many."""
    histories = Histories()
    if grouping != Grouping.RANDOM:
        histories.read(school_class.students.all())
    return histories
