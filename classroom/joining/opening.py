"""Opening and closing a lesson for pupils without cards."""

import secrets
from datetime import timedelta

from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils import timezone

from classroom.joining.models import Claim, Joining
from classroom.play.attendance import NOTED_EVERY
from classroom.play.lessons import lock_open
from classroom.play.locks import lock_class
from classroom.play.models import Lesson
from classroom.roster import codes
from classroom.roster.models import Student

OPEN_FOR = timedelta(minutes=15)
# Without vowels, so that the projector spells no word.
ALPHABET = "".join(letter for letter in codes.ALPHABET if letter not in "AEUY")


def still_open() -> QuerySet[Joining]:
    """One that closes far ahead is from before the computer's date went back."""
    now = timezone.now()
    due = Joining.objects.filter(closes__range=(now, now + OPEN_FOR + NOTED_EVERY))
    return due.filter(lesson__ended=None, lesson__school_class__archived=False)


def open_joining(lesson: Lesson) -> None:
    """One that is open keeps its code, and gets its full time again."""
    delete_expired()
    with transaction.atomic():
        lock_open(lesson)
        if not keep_open(lesson):
            _remove(lesson)
            while Joining.objects.filter(code=(code := _drawn(codes.JOINING_LENGTH))).exists():
                pass
            ending = _drawn(codes.LONG_JOINING_LENGTH - codes.JOINING_LENGTH)
            closes = timezone.now() + OPEN_FOR
            Joining.objects.create(lesson=lesson, code=code, code_ending=ending, closes=closes)


def keep_open(lesson: Lesson) -> bool:
    """Whether it is open."""
    return bool(still_open().filter(lesson=lesson).update(closes=timezone.now() + OPEN_FOR))


@transaction.atomic
def close_joining(lesson: Lesson) -> None:
    lock_open(lesson)
    _remove(lesson)


def delete_expired() -> None:
    """The codes that have closed, and the claims of lessons that have ended."""
    closed = Joining.objects.exclude(pk__in=still_open()).values("lesson")
    over = Claim.objects.filter(lesson__ended__isnull=False).values("lesson")
    for lesson in Lesson.objects.filter(Q(pk__in=closed) | Q(pk__in=over)):
        with transaction.atomic():
            lock_class(lesson.school_class_id)
            if not still_open().filter(lesson=lesson).exists():
                _remove(lesson)
            if lesson.ended:
                # They are logged out, and must not be dealt to in the next lesson.
                let_in = lesson.claims.filter(state=Claim.State.LET_IN)
                Student.objects.filter(claims__in=let_in).update(last_seen=None)
                lesson.claims.all().delete()


def _remove(lesson: Lesson) -> None:
    Joining.objects.filter(lesson=lesson).delete()
    lesson.claims.exclude(state=Claim.State.LET_IN).delete()


def _drawn(length: int) -> str:
    return "".join(secrets.choice(ALPHABET) for _place in range(length))
