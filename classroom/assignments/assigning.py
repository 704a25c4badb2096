"""Making an assignment, giving it to pupils, and deleting it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from classroom.assignments.limits import MOST_NOT_YET_DUE
from classroom.assignments.models import Assignee, Assignment, today_at
from classroom.play import lessons
from classroom.play.locks import lock_class
from classroom.play.log.learning import Histories
from classroom.play.models import Match, Setup
from classroom.roster.models import SchoolClass, Student
from games.cards.deck import Deck
from games.engine.settings import FITTED
from games.learning.fitting import level_for
from games.messages import Message, Refusal
from games.messages import gettext_noop as _
from games.registry import GAMES

GAME = GAMES["practice"]
ARCHIVED = Message(_("Bring the class back from the archive to set an assignment."))
TOO_MANY = Message(
    _("A class can have at most %(most)s assignments that are not yet due. Delete one first."),
    most=MOST_NOT_YET_DUE,
)


@dataclass(frozen=True)
class Terms:
    setup: Setup
    wanted: int
    due: date
    pupils: Sequence[Student] | None = None
    """None is the whole class."""


def setup_of(deck: Deck, sections: Sequence[str] = (), level: str = FITTED) -> Setup:
    return Setup.of(GAME, GAME.choose({"level": level}), deck, sections)


def make(school_class: SchoolClass, terms: Terms, seen: int = 0) -> Assignment:
    """One with the same terms that is newer than `seen` is from the same tap, sent twice."""
    levels = fitted_levels(terms.setup, terms.pupils or list(school_class.students.all()))
    with transaction.atomic():
        lock_class(school_class.pk)
        if not SchoolClass.objects.filter(pk=school_class.pk, archived=False).exists():
            raise Refusal("archived", ARCHIVED)
        if same := _made_since(seen, school_class, terms):
            return same
        check_room(school_class)
        terms.setup.save()
        assignment = school_class.assignments.create(
            setup=terms.setup,
            wanted=terms.wanted,
            due=terms.due,
            is_for_everyone=terms.pupils is None,
        )
        _give(assignment, terms.pupils, levels)
    return assignment


def check_room(school_class: SchoolClass) -> None:
    if school_class.assignments.filter(due__gte=today_at(school_class)).count() >= MOST_NOT_YET_DUE:
        raise Refusal("too-many", TOO_MANY)


def _made_since(seen: int, school_class: SchoolClass, terms: Terms) -> Assignment | None:
    def cards(setup: Setup) -> tuple[object, ...]:
        return setup.deck_json, setup.stock_id, setup.sections, setup.chosen

    alike = school_class.assignments.filter(
        pk__gt=seen, wanted=terms.wanted, due=terms.due, is_for_everyone=terms.pupils is None
    )
    chosen = {pupil.pk for pupil in terms.pupils or ()}
    for other in alike.select_related("setup"):
        theirs = other.assignees.values_list("student", flat=True)
        if cards(other.setup) == cards(terms.setup) and (not chosen or set(theirs) == chosen):
            return other
    return None


def change(assignment: Assignment, due: date, pupils: Sequence[Student] | None) -> None:
    """Under the class's lock. The work of a pupil who is left out counts again if they return."""
    if assignment.is_overdue and due >= assignment.day_of():
        check_room(assignment.school_class)
    assignment.due, assignment.is_for_everyone = due, pupils is None
    assignment.save(update_fields=["due", "is_for_everyone"])
    if pupils is not None:
        in_class = assignment.assignees.filter(student__classes=assignment.school_class_id)
        left_out = in_class.exclude(student__in=pupils)
        lessons.end_matches(rounds_of(assignment).filter(seats__student__assigned__in=left_out))
        left_out.delete()
    _give(assignment, pupils, {})


def delete(assignment: Assignment) -> None:
    """Under the class's lock. The answers stay in the pupils' histories."""
    lessons.end_matches(rounds_of(assignment))
    assignment.delete()


def rounds_of(assignment: Assignment) -> QuerySet[Match]:
    return Match.objects.filter(round__assignment=assignment)


def fitted_levels(setup: Setup, pupils: Collection[Student]) -> dict[int, int]:
    deck, histories = setup.deck, Histories()
    assert deck
    histories.read(pupils)
    return {
        one.pk: level_for(deck, histories.player(one).latest.get(deck.id, ())) for one in pupils
    }


def _give(assignment: Assignment, pupils: Sequence[Student] | None, levels: dict[int, int]) -> None:
    """To those who are in the class and lack it. `levels` has any that were worked out before."""
    lacking = assignment.school_class.students.exclude(assigned__assignment=assignment)
    new = list(lacking if pupils is None else lacking.filter(pk__in=[one.pk for one in pupils]))
    if unknown := [pupil for pupil in new if pupil.pk not in levels]:
        levels = levels | fitted_levels(assignment.setup, unknown)
    Assignee.objects.bulk_create(
        Assignee(assignment=assignment, student=one, fitted_level=levels[one.pk]) for one in new
    )


def on_classes_changed(
    instance: SchoolClass | Student, action: str, pk_set: set[int], **_signal: Any
) -> None:
    """A newcomer gets what the whole class has been set, unless its day has passed."""
    if action != "post_add":
        return
    classes = [instance.pk] if isinstance(instance, SchoolClass) else pk_set
    lately = timezone.localdate() - timedelta(days=1)
    found = Assignment.objects.filter(school_class__in=classes, is_for_everyone=True)
    for assignment in found.filter(due__gte=lately).in_full():
        if not assignment.is_overdue:
            _give(assignment, None, {})


def after_deletion(instance: Assignment, **_signal: Any) -> None:
    Setup.delete_if_unused(instance.setup_id)
