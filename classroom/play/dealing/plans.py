"""Planning who sits where. Whatever changes a plan runs under the class's lock."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import Max

from classroom.play import lessons
from classroom.play.attendance import attendance_at
from classroom.play.dealing.grouping import groups_of, pairs_apart
from classroom.play.dealing.seating import clashes
from classroom.play.log.learning import Histories
from classroom.play.models import Lesson, Match, TablePlan
from classroom.roster.models import Student
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

CHANGED = Message(_("That table has just changed. Have another look."))
NOT_IN_CLASS = Message(_("That pupil is no longer in the class."))
FULL = Message(_("That table is full."))

Chair = TablePlan.pupils.through


def numbered(lesson: Lesson, number: int) -> TablePlan:
    if plan := lesson.plans.filter(number=number).first():
        return plan
    raise Refusal("changed", CHANGED)


def has_room(plan: TablePlan, pupil: Student) -> bool:
    return plan.pupils.exclude(pk=pupil.pk).count() < plan.setup.game.players[-1]


def is_playing_at(plan: TablePlan, pupil: Student) -> bool:
    return plan.open_matches().filter(seats__student=pupil, seats__left=False).exists()


def pupils_at(lesson: Lesson, plans: Sequence[TablePlan]) -> defaultdict[int, list[Student]]:
    """By the plan's id."""
    chairs = Chair.objects.filter(tableplan__in=plans, student__classes=lesson.school_class_id)
    found = defaultdict(list)
    for chair in chairs.select_related("student"):
        found[chair.tableplan_id].append(chair.student)
    return found


def lock(plan: TablePlan) -> None:
    """Refuses a plan that is gone."""
    lessons.lock_open(plan.lesson)
    if not TablePlan.objects.filter(pk=plan.pk).exists():
        raise Refusal("changed", CHANGED)


def place_the_waiting(lesson: Lesson, histories: Histories, *, with_missing: bool = False) -> None:
    lessons.lock_open(lesson)
    lesson.sitting_out.clear()
    found = attendance_at(lesson)
    placed = set(lesson.plans.values_list("pupils", flat=True))
    wanted = found.waiting + (found.missing if with_missing else [])
    pupils = [pupil for pupil in wanted if pupil.pk not in placed]
    if len(pupils) == 1 and (plan := _with_room_for(lesson, pupils[0])):
        plan.pupils.add(*pupils)
    elif pupils:
        _new_plans(lesson, groups_of(lesson, pupils, histories))


def make_anew(lesson: Lesson, histories: Histories) -> list[TablePlan]:
    """Ends every match. Gives the plans that are to be dealt: none before the first deal."""
    lessons.lock_open(lesson)
    lessons.end_matches(Match.objects.filter(table__lesson=lesson))
    lesson.plans.all().delete()
    place_the_waiting(lesson, histories)
    return list(lesson.plans.all()) if lesson.tables.exists() else []


def move(lesson: Lesson, pupil: Student, to: TablePlan | None) -> TablePlan:
    """To a table, or with None to a new one."""
    lessons.lock_open(lesson)
    if not pupil.classes.filter(pk=lesson.school_class_id).exists():
        raise Refusal("changed", NOT_IN_CLASS)
    pupil.plans.remove(*lesson.plans.all())
    if to:
        lock(to)
        if not has_room(to, pupil):
            raise Refusal("full", FULL)
        to.pupils.add(pupil)
    else:
        [to] = _new_plans(lesson, [[pupil.pk]], is_set_apart=True)
    lesson.sitting_out.remove(*to.pupils.all())
    lesson.empty_plans().delete()
    return to


def regroup(lesson: Lesson, moves: Sequence[tuple[int | None, Sequence[int]]]) -> None:
    """Pupils go to the plan with the id given, or with None to a new one."""
    moved = [pupil for _plan, pupils in moves for pupil in pupils]
    Chair.objects.filter(tableplan__lesson=lesson, student__in=moved).delete()
    Chair.objects.bulk_create(
        Chair(tableplan_id=plan, student_id=pupil)
        for plan, pupils in moves
        for pupil in pupils
        if plan
    )
    lesson.empty_plans().delete()
    _new_plans(lesson, [pupils for plan, pupils in moves if not plan])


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


def _new_plans(
    lesson: Lesson, groups: Sequence[Sequence[int]], *, is_set_apart: bool = False
) -> list[TablePlan]:
    last = lesson.plans.aggregate(last=Max("number", default=0))["last"]
    numbers = range(last + 1, last + 1 + len(groups))
    plans = TablePlan.objects.bulk_create(
        TablePlan(lesson=lesson, number=one, is_set_apart=is_set_apart) for one in numbers
    )
    Chair.objects.bulk_create(
        Chair(tableplan_id=plan.pk, student_id=pupil)
        for plan, group in zip(plans, groups, strict=True)
        for pupil in group
    )
    return plans
