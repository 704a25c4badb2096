"""The server's clock for checks. A pupil's time runs from their own start, at the page or not."""

from datetime import datetime, timedelta
from random import SystemRandom

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from classroom.checks import closing, giving
from classroom.checks.models import Check, Sitting
from classroom.checks.sittings import Paper
from classroom.play.attendance import OFFLINE_AFTER
from classroom.play.downtime import LONGEST_GAP, NOTED_EVERY
from classroom.play.locks import lock_class
from classroom.play.log import move_log
from classroom.play.models import Lesson, Move, Seat, Table
from classroom.play.signals import announce_change
from games.check.deal import SECONDS

INTERRUPTED_AFTER = timedelta(seconds=30)
# Those who have not begun by then have missed it. Twice as long ends one without a time limit.
OPEN_FOR = timedelta(minutes=45)


def keep_time() -> None:
    under_way = Check.objects.exclude(opened=None).defer(*Check.LARGE_FIELDS)
    for check in under_way.select_related("school_class"):
        _look_at(check, timezone.now())


def _look_at(check: Check, now: datetime) -> None:
    assert check.opened
    assert check.watched
    gap, age = now - check.watched, now - check.opened
    if abs(gap) > OPEN_FOR or age > 2 * OPEN_FOR or check.school_class.archived:
        return closing.close(check, at_once=True)
    if abs(gap) > LONGEST_GAP:
        return _give_back(check, gap, now)
    if abs(gap) >= NOTED_EVERY:
        Check.objects.filter(pk=check.pk, watched=check.watched).update(watched=now)

    papers = closing.open_papers(check)
    members = set(check.school_class.students.values_list("pk", flat=True))
    for paper in papers:
        if paper.sitting.student_id not in members:
            closing.let_go([paper])
        elif paper.state.is_working:
            _time(paper, now)
    if check.is_closing:
        if any(not paper.state.is_working for paper in papers) or not papers:
            closing.close(check)
    elif age > OPEN_FOR or _has_lesson_gone_on(check) or _have_all_finished(papers, age, now):
        closing.close(check)
    elif not check.lesson_paused:
        giving.pause_empty_tables(check)
    return None


def _have_all_finished(papers: list[Paper], age: timedelta, now: datetime) -> bool:
    """Those who have not come are waited for as long as a check lasts."""
    others = [paper for paper in papers if not paper.has_finished]
    if not others:
        return True
    if any(paper.state.has_begun or paper.is_heard(now, OFFLINE_AFTER) for paper in others):
        return False
    return len(others) < len(papers) and age.total_seconds() >= SECONDS


def _has_lesson_gone_on(check: Check) -> bool:
    """The teacher has resumed it on the dashboard, or ended it."""
    waiting = Lesson.objects.filter(school_class=check.school_class_id, paused=check.lesson_paused)
    return bool(check.lesson_paused) and not waiting.exists()


def _time(paper: Paper, now: datetime) -> None:
    sitting, seconds = paper.sitting, paper.state.deal.seconds
    if not (sitting.interrupted or paper.is_heard(now, INTERRUPTED_AFTER) or seconds is None):
        Sitting.objects.filter(pk=sitting.pk).update(interrupted=True)
    if (ends := sitting.match.table.ends) and ends <= now:
        _call_time(sitting)
    elif not ends:
        _start_clock(paper)


def _start_clock(paper: Paper) -> None:
    if paper.began and (seconds := paper.state.deal.seconds):
        table = Table.objects.filter(pk=paper.sitting.match.table_id, ends=None)
        table.update(ends=paper.began + timedelta(seconds=seconds))
        announce_change([paper.sitting.match_id])


def _call_time(sitting: Sitting) -> None:
    """If the pupil's answer gets in between, it is done at the next look."""
    position = move_log.fold(sitting.match, Move.objects.filter(match=sitting.match_id))
    if position.state.is_working:
        entry = position.expire(position.last_at, SystemRandom())
        move_log.append([move_log.next_move(sitting.match_id, position, entry)])
        announce_change([sitting.match_id])


def _give_back(check: Check, gap: timedelta, now: datetime) -> None:
    working = [paper for paper in closing.open_papers(check) if paper.state.is_working]
    matches = [paper.sitting.match_id for paper in working]
    with transaction.atomic():
        lock_class(check.school_class_id)
        same = Check.objects.filter(pk=check.pk, watched=check.watched)
        if same.update(watched=now, opened=F("opened") + gap):
            for paper in working:
                _start_clock(paper)
            Table.objects.filter(matches__in=matches).update(ends=F("ends") + gap)
            Seat.objects.filter(match__in=matches).update(heard=now)
            announce_change(matches)
