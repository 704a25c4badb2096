"""Letting pupils go from a check. Their answers count, and are shown to them, from then on."""

from collections.abc import Iterable

from django.db import transaction

from classroom.checks import sittings
from classroom.checks.models import Check, Sitting
from classroom.checks.sittings import Paper
from classroom.play import lessons
from classroom.play.locks import lock_class, lock_tables_of
from classroom.play.models import Match, Seat, Setup
from classroom.play.signals import announce_change


def open_papers(check: Check) -> list[Paper]:
    return sittings.read(check.sittings.filter(match__ended=None))


def close(check: Check, *, at_once: bool = False) -> None:
    """Those who are working keep the rest of their time, unless it is `at_once`."""
    Check.objects.filter(pk=check.pk).exclude(opened=None).update(
        is_closing=True, lesson_paused=None
    )
    let_go(one for one in open_papers(check) if at_once or not one.state.is_working)
    shut_if_empty(check)


def let_go(papers: Iterable[Paper]) -> None:
    """A transaction for each, since on SQLite the whole school waits for it."""
    for paper in papers:
        with transaction.atomic():
            lock_tables_of([paper.sitting.match_id])
            _end(paper.sitting)


def shut_if_empty(check: Check) -> None:
    """One that nobody has begun is deleted."""
    with transaction.atomic():
        lock_class(check.school_class_id)
        if check.sittings.filter(match__ended=None).exists():
            return
        same = Check.objects.filter(pk=check.pk)
        same.update(opened=None, watched=None, lesson_paused=None, is_closing=False)
        if same.filter(sittings=None).exists():
            delete(check)


def delete(check: Check) -> None:
    """The answers stay in the pupils' own histories."""
    with transaction.atomic():
        lock_class(check.school_class_id)
        let_go(open_papers(check))
        Check.objects.filter(pk=check.pk).delete()
        Setup.delete_if_unused(check.setup_id)


def _end(sitting: Sitting) -> None:
    still_open = Sitting.objects.filter(pk=sitting.pk, match__ended=None)
    for paper in sittings.read(still_open):
        if paper.state.is_working:
            Sitting.objects.filter(pk=sitting.pk).update(interrupted=True)
        lessons.end_matches(Match.objects.filter(pk=sitting.match_id))
        if not paper.state.has_begun:
            # It leaves no trace in the pupil's history. Housekeeping deletes a deserted table.
            Seat.objects.filter(pk=paper.seat_id).update(student=None, left=True, heard=None)
            Sitting.objects.filter(pk=sitting.pk).delete()
        waiting = Match.objects.filter(seats__student=sitting.student_id, ended=None)
        announce_change(waiting.values_list("pk", flat=True))
