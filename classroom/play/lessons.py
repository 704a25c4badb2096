"""Opening a lesson, pausing it and ending it."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta

import msgspec
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from classroom.play import play_time
from classroom.play.locks import lock_class, lock_tables_of
from classroom.play.log import move_log, series
from classroom.play.models import Grouping, Lesson, Match, Move, Setup, Table
from classroom.play.signals import announce_change
from classroom.roster.models import SchoolClass
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

logger = logging.getLogger(__name__)

FORGOTTEN_AFTER = timedelta(minutes=60)
ENDED = Message(_("The lesson has ended."))


def open_lesson_of(school_class: SchoolClass) -> Lesson | None:
    return school_class.lessons.filter(ended=None).first()


def running() -> list[Lesson]:
    """Those that deal by themselves just now, and also in a pause."""
    in_play = Lesson.objects.filter(ended=None, play_ended=None).exclude(play_began=None)
    return [lesson for lesson in in_play.order_by() if lesson.is_running]


def lock_open(lesson: Lesson) -> None:
    """In a transaction that changes the lesson. Refuses one that has ended."""
    lock_class(lesson.school_class_id)
    refuse_if_ended(lesson)


def refuse_if_ended(lesson: Lesson) -> None:
    if not Lesson.objects.filter(pk=lesson.pk, ended=None).exists():
        raise Refusal("ended", ENDED)


@transaction.atomic
def start(
    school_class: SchoolClass,
    setup: Setup,
    table_size: int,
    grouping: str = Grouping.RANDOM,
    length: str = "",
) -> Lesson:
    """Where a lesson is open already, its coming matches get the new settings."""
    lock_class(school_class.pk)
    setup.save()
    lesson = open_lesson_of(school_class) or Lesson(school_class=school_class)
    lesson.setup, lesson.table_size, lesson.grouping = setup, table_size, grouping
    lesson.resumed = timezone.now()
    play_time.set_length(lesson, length)
    lesson.save()
    _tell_tables(lesson)
    return lesson


def repeat(last: Lesson) -> Lesson:
    return start(last.school_class, last.setup, last.table_size, last.grouping, last.length)


def pause(lesson: Lesson) -> None:
    Lesson.objects.filter(pk=lesson.pk, paused=None, ended=None).update(paused=timezone.now())
    _tell_tables(lesson)


def resume(lesson: Lesson) -> None:
    with _changing(lesson):
        play_time.resume(lesson)


def leave_out(lesson: Lesson, since: datetime, until: datetime) -> None:
    with _changing(lesson):
        play_time.leave_out(lesson, since, until)


def begin_play(lesson: Lesson) -> None:
    """With a deal to the whole class. Play that is under way goes on."""
    with _changing(lesson):
        play_time.begin(lesson)
        note_deal(lesson)


def note_deal(lesson: Lesson) -> None:
    Lesson.objects.filter(pk=lesson.pk).update(dealt=timezone.now())


def end_tables_after(lesson: Lesson, minutes: int | None) -> None:
    """None calls it off."""
    with _changing(lesson):
        play_time.set_left(lesson, timedelta(minutes=minutes) if minutes else None)


def add_time(lesson: Lesson, seen: str) -> None:
    """`seen` is the end that the teacher was looking at, so that a tap sent twice adds once."""
    with _changing(lesson):
        if seen and seen == play_time.mark_of(lesson):
            play_time.add(lesson)


def end_tables(lesson: Lesson) -> None:
    with _changing(lesson):
        play_time.end(lesson)
        end_play(lesson)


@contextmanager
def _changing(lesson: Lesson) -> Iterator[None]:
    """Reads the lesson's times under the class's lock, and saves them."""
    with transaction.atomic():
        lock_open(lesson)
        lesson.refresh_from_db(fields=play_time.FIELDS)
        yield
        lesson.save(update_fields=play_time.FIELDS)
        _tell_tables(lesson)


def end_play(lesson: Lesson) -> None:
    """In a transaction. Where pupils play to a target, the highest total wins."""
    end_matches(Match.objects.filter(table__lesson=lesson))
    series.end_all(lesson)


@transaction.atomic
def end(lesson: Lesson) -> None:
    lock_class(lesson.school_class_id)
    if (still_open := Lesson.objects.filter(pk=lesson.pk, ended=None)).exists():
        end_tables(lesson)
        still_open.update(ended=timezone.now())
        lesson.plans.all().delete()
        lesson.sitting_out.clear()


@transaction.atomic
def end_matches(candidates: QuerySet[Match]) -> None:
    """End those that are still open, with the scores as they stand."""
    lock_tables_of(candidates.filter(ended=None).values_list("pk", flat=True))
    ended = list(candidates.filter(ended=None).select_related("table__setup"))
    for match in ended:
        _end_match(match)
    announce_change(match.pk for match in ended)


def _end_match(match: Match) -> None:
    try:
        move_log.end(match)
    except msgspec.DecodeError:
        logger.exception("Match %s has a damaged log, and is closed without scores", match.pk)
        Match.objects.filter(pk=match.pk).update(ended=timezone.now())


def end_overdue() -> None:
    """End forgotten lessons and those of archived classes, and tables whose time is up."""
    now = timezone.now()
    may_be_due = Q(resumed__lte=now - FORGOTTEN_AFTER) | Q(tables_end__lte=now)
    open_ones = Lesson.objects.filter(may_be_due | Q(school_class__archived=True), ended=None)
    for lesson in open_ones.select_related("school_class"):
        if lesson.school_class.archived or _is_forgotten(lesson):
            end(lesson)
        elif lesson.tables_end and not lesson.paused and lesson.tables_end <= now:
            _end_tables_once(lesson)


def _end_tables_once(lesson: Lesson) -> None:
    """Another process may have ended them since, and the teacher may have dealt again."""
    playing = list(
        Match.objects.filter(table__lesson=lesson, ended=None).select_related("table__setup")
    )
    still_due = Lesson.objects.filter(pk=lesson.pk, tables_end=lesson.tables_end, paused=None)
    # Each log is folded outside the write lock, where the whole school would wait for it.
    for match in playing if still_due.exists() else ():
        _end_match(match)
    with transaction.atomic():
        lock_class(lesson.school_class_id)
        if still_due.exists():
            end_tables(lesson)
        announce_change(match.pk for match in playing)


def _is_forgotten(lesson: Lesson) -> bool:
    """A dashboard that was left open keeps no lesson alive, and nor do bots."""
    since = timezone.now() - FORGOTTEN_AFTER
    moves = Move.objects.filter(match__table__lesson=lesson, stored__gt=since).exclude(token="")
    return not (
        (lesson.paused or lesson.resumed) > since
        or (lesson.dealt and lesson.dealt > since)
        or moves.exists()
    )


def _tell_tables(lesson: Lesson) -> None:
    practising = Q(
        table__purpose__in=Table.SELF_PACED, seats__student__classes=lesson.school_class_id
    )
    matches = Match.objects.filter(Q(table__lesson=lesson) | practising, ended=None)
    announce_change(set(matches.values_list("pk", flat=True)))
