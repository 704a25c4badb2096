"""Making a check, and calling pupils to it."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import partial

import msgspec
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from classroom import jobs
from classroom.checks import sittings
from classroom.checks.models import Check, Sitting
from classroom.play import lessons
from classroom.play.locks import lock_class
from classroom.play.models import Match, Seat, Setup, Table
from classroom.play.signals import announce_change
from classroom.roster.models import SchoolClass, Student
from games.cards.deck import Deck
from games.cards.sections import in_sections
from games.check import CHECK
from games.check.deal import deal_of
from games.check.patterns import cards_for, patterns_of
from games.engine.players import Player
from games.engine.settings import number_in
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

MOST_CHECKS, MOST_SITTINGS = 100, 5
ARCHIVED = Message(_("This class is archived. Bring it back to give it a check."))
ANOTHER_IS_ON = Message(_("The class is taking a check already. Close that one first."))
NOBODY = Message(_("There is no pupil to give the check to."))
GONE = Message(_("That check has been deleted."))
TOO_LATE = Message(_("The after check has been given, so it is too late for the before check."))
TOO_MANY = Message(_("A class can have %(most)s checks. Delete an old one."), most=MOST_CHECKS)
TOO_OFTEN = Message(_("A pupil can take the same check %(most)s times."), most=MOST_SITTINGS)


def open_check_of(school_class: SchoolClass) -> Check | None:
    return school_class.checks.exclude(opened=None).first()


def create(school_class: SchoolClass, deck: Deck, sections: Sequence[str], level: str) -> Check:
    """The whole class is called to its before check."""
    cards = in_sections(deck, tuple(sections))
    patterns = jobs.run_deal(partial(patterns_of, cards, number_in(level)))
    setup = Setup.of(CHECK, CHECK.choose({"level": level}), deck, sections)
    check = Check(
        school_class=school_class, setup=setup, patterns_json=msgspec.json.encode(patterns).decode()
    )
    deals = _deals(check, school_class.students.all(), Counter(), is_after=False)
    with transaction.atomic():
        _lock_for(check)
        if school_class.checks.count() >= MOST_CHECKS:
            raise Refusal("limit", TOO_MANY)
        setup.save()
        check.save()
        _call(check, deals, is_after=False, pauses=True)
    return check


def give(check: Check, *, is_after: bool, pupils: Collection[int] | None = None) -> None:
    """To these pupils, or else to all who have no result. The first time, a lesson waits."""
    earlier = check.sittings.filter(is_after=is_after)
    had = Counter(earlier.values_list("student", flat=True))
    done = sittings.counted(sittings.read(earlier), is_after=is_after)
    everyone = check.school_class.students
    wanted = everyone.exclude(pk__in=done) if pupils is None else everyone.filter(pk__in=pupils)
    deals = _deals(check, wanted, had, is_after=is_after)
    if any(had[pupil] >= MOST_SITTINGS for pupil in deals):
        raise Refusal("limit", TOO_OFTEN)
    with transaction.atomic():
        _lock_for(check)
        if not Check.objects.filter(pk=check.pk).exists():
            raise Refusal("gone", GONE)
        check.refresh_from_db(fields=["opened", "lesson_paused"])
        if check.sittings.filter(match__ended=None).exclude(is_after=is_after).exists():
            raise Refusal("is-on", ANOTHER_IS_ON)
        if not is_after and check.sittings.filter(is_after=True).exists():
            raise Refusal("too-late", TOO_LATE)
        _call(check, deals, is_after=is_after, pauses=pupils is None and not done)


def _deals(
    check: Check, pupils: QuerySet[Student], had: Counter[int], *, is_after: bool
) -> dict[int, str]:
    """By pupil. They take no algebra."""
    deck, deals = check.setup.deck, {}
    assert deck
    for pupil in pupils:
        seed = f"{check.seed} {pupil.pk}"
        texts = cards_for(check.patterns, seed, is_after=is_after, attempt=had[pupil.pk])
        deal = deal_of(deck, texts, Player(time_percent=pupil.time or None), waits=True)
        deals[pupil.pk] = msgspec.json.encode(deal).decode()
    return deals


def _lock_for(check: Check) -> None:
    lock_class(check.school_class_id)
    if not SchoolClass.objects.filter(pk=check.school_class_id, archived=False).exists():
        raise Refusal("archived", ARCHIVED)
    if open_check_of(check.school_class) not in (None, check):
        raise Refusal("is-on", ANOTHER_IS_ON)


def _call(check: Check, deals: dict[int, str], *, is_after: bool, pauses: bool) -> None:
    """Those who are at a check already, also another class's, are left there."""
    busy = Sitting.objects.filter(student__in=deals, match__ended=None).values("student")
    free = check.school_class.students.filter(pk__in=deals).exclude(pk__in=busy)
    if not (pupils := list(free.values_list("pk", flat=True))):
        if check.opened:
            return
        raise Refusal("nobody", NOBODY)
    elsewhere = Match.objects.filter(seats__student__in=pupils, ended=None)
    announce_change(set(elsewhere.values_list("pk", flat=True)))

    tables = Table.objects.bulk_create(
        Table(purpose=Table.Purpose.CHECK, setup=check.setup) for _pupil in pupils
    )
    matches = Match.objects.bulk_create(
        Match(table=table, number=1, deal_json=deals[pupil])
        for pupil, table in zip(pupils, tables, strict=True)
    )
    seated = list(zip(pupils, matches, strict=True))
    Seat.objects.bulk_create(Seat(match=match, number=0, student_id=pk) for pk, match in seated)
    Sitting.objects.bulk_create(
        Sitting(of_check=check, is_after=is_after, student_id=pk, match=match)
        for pk, match in seated
    )
    check.opened = check.watched = timezone.now()
    check.is_closing = False
    if pauses:
        _pause_lesson(check)
    check.save(update_fields=["opened", "watched", "is_closing", "lesson_paused"])


def pause_empty_tables(check: Check) -> None:
    """The teacher has dealt while the check is on, and everyone who was dealt to is at it."""
    at_the_check = check.sittings.filter(match__ended=None).values("student")
    dealt_to = Seat.objects.filter(
        match__table__lesson__school_class=check.school_class_id,
        match__ended=None,
        student__isnull=False,
    )
    if dealt_to.exists() and not dealt_to.exclude(student__in=at_the_check).exists():
        with transaction.atomic():
            lock_class(check.school_class_id)
            if Check.objects.filter(pk=check.pk, opened=check.opened, is_closing=False).exists():
                _pause_lesson(check)
                check.save(update_fields=["lesson_paused"])


def _pause_lesson(check: Check) -> None:
    lesson = lessons.open_lesson_of(check.school_class)
    playing = Match.objects.filter(table__lesson=lesson, ended=None)
    if lesson and (lesson.is_running or playing.exists()):
        lessons.pause(lesson)
        lesson.refresh_from_db(fields=["paused"])
        check.lesson_paused = lesson.paused
