"""A pupil's claim to a name, and the teacher's answer. Each change holds the class's lock."""

import secrets
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.utils import timezone

from classroom.joining import opening
from classroom.joining.limits import CLAIMS_TO_A_NAME
from classroom.joining.models import Claim, Joining
from classroom.play.attendance import around, is_present
from classroom.play.dashboard import following
from classroom.play.lessons import lock_open
from classroom.play.locks import lock_class
from classroom.play.log.disowning import disown_moves
from classroom.play.models import Lesson
from classroom.roster.left_logins import SILENT_IN_A_LESSON
from classroom.roster.models import Student
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

WAITING, LET_IN, REFUSED = Claim.State.WAITING, Claim.State.LET_IN, Claim.State.REFUSED
NUMBERS = range(10, 100)
# The answer that carries the login can be lost, so the browser may ask again for a while.
LOG_IN_WITHIN = timedelta(minutes=10)

CLOSED = Message(_("Joining has closed. Ask your teacher to open it again."))
NOT_IN_THE_CLASS = Message(_("That name is not in the class any more."))
TOO_MANY = Message(_("Too many devices have picked that name. Tell your teacher."))


@dataclass(frozen=True)
class Waiting:
    claim: Claim
    is_contested: bool
    is_logged_in: bool

    @property
    def is_in_doubt(self) -> bool:
        return self.is_contested or self.is_logged_in


def in_force() -> QuerySet[Claim]:
    is_open = Exists(opening.still_open().filter(lesson=OuterRef("lesson")))
    of_the_class = Q(lesson__ended=None, student__classes=F("lesson__school_class"))
    return Claim.objects.filter(of_the_class).filter(is_open | Q(state=LET_IN))


def of_browser(browser: str) -> QuerySet[Claim]:
    lately = around(timezone.now(), LOG_IN_WITHIN)
    return in_force().filter(~Q(state=LET_IN) | Q(decided__range=lately), browser=browser)


def at(lesson: Lesson) -> list[Claim]:
    """In the order that they came."""
    found = in_force().filter(lesson=lesson).exclude(state=REFUSED)
    return list(found.select_related("student").order_by("pk"))


def waiting_among(claims: list[Claim]) -> list[Waiting]:
    waiting = [claim for claim in claims if claim.state == WAITING]
    rivals = Counter(claim.student_id for claim in waiting)
    return [Waiting(one, rivals[one.student_id] > 1, _is_logged_in(one.student)) for one in waiting]


def _is_logged_in(pupil: Student) -> bool:
    """Or may be: logging out clears `last_seen`, but closing a browser does not."""
    return is_present(pupil, within=timedelta(seconds=SILENT_IN_A_LESSON))


@transaction.atomic
def make(joining: Joining, student_id: int, browser: str) -> None:
    """It replaces the browser's last one. Sent twice, it is made once."""
    lesson = joining.lesson
    lock_open(lesson)
    if not opening.still_open().filter(pk=joining.pk).exists():
        raise Refusal("closed", CLOSED)
    if not lesson.school_class.students.filter(pk=student_id).exists():
        raise Refusal("gone", NOT_IN_THE_CLASS)
    if of_browser(browser).filter(student=student_id).exclude(state=REFUSED).exists():
        return
    _delete(Claim.objects.filter(browser=browser))
    waiting = list(lesson.claims.filter(state=WAITING).values_list("student", "number"))
    rivals = {number for pupil, number in waiting if pupil == student_id}
    if len(rivals) >= CLAIMS_TO_A_NAME:
        raise Refusal("many", TOO_MANY)
    free = set(NUMBERS) - {number for _pupil, number in waiting} or set(NUMBERS) - rivals
    number = secrets.choice(list(free))
    lesson.claims.create(student_id=student_id, browser=browser, number=number)


@transaction.atomic
def take_back(browser: str) -> None:
    """Also one that the teacher has just let in."""
    if claim := Claim.objects.filter(browser=browser).select_related("lesson").first():
        lock_class(claim.lesson.school_class_id)
        _delete(Claim.objects.filter(pk=claim.pk))


@transaction.atomic
def let_in(lesson: Lesson, seen: Collection[int]) -> None:
    """Those of the claims that the teacher saw which are still beyond doubt."""
    lock_open(lesson)
    plain = [one.claim for one in waiting_among(at(lesson)) if not one.is_in_doubt]
    _let_in(lesson, [claim for claim in plain if claim.pk in seen])


@transaction.atomic
def choose(lesson: Lesson, chosen: Collection[int]) -> None:
    """Let one in whatever the doubt, and turn away every other that has claimed the name."""
    lock_open(lesson)
    if claim := in_force().filter(lesson=lesson, pk__in=chosen, state=WAITING).first():
        _turn_away(lesson.claims.filter(student=claim.student_id).exclude(pk=claim.pk))
        _let_in(lesson, [claim])


@transaction.atomic
def refuse(lesson: Lesson, chosen: Collection[int]) -> None:
    """One that has been let in is logged out."""
    lock_open(lesson)
    _turn_away(lesson.claims.filter(pk__in=chosen))


@transaction.atomic
def undo(lesson: Lesson, chosen: Collection[int]) -> None:
    """It was someone else, so what has been answered under the name since is not the pupil's."""
    lock_open(lesson)
    inside = lesson.claims.filter(pk__in=chosen, state=LET_IN)
    for pupil_id, since in inside.values_list("student", "decided"):
        assert since
        disown_moves(pupil_id, since)
    _turn_away(inside)
    transaction.on_commit(lambda: following.forget(lesson.pk))


@transaction.atomic
def note_login(claim: Claim, session_key: str) -> bool:
    """Whether the claim still holds. It has one login at a time."""
    lock_class(claim.lesson.school_class_id)
    held = Claim.objects.filter(pk=claim.pk, state=LET_IN)
    Session.objects.filter(pk__in=held.values("session_key")).delete()
    return bool(held.update(session_key=session_key))


def _let_in(lesson: Lesson, claims: list[Claim]) -> None:
    now = timezone.now()
    Claim.objects.filter(pk__in=[one.pk for one in claims]).update(state=LET_IN, decided=now)
    # So that a deal at the teacher's next tap has them, though their pages have yet to ask.
    Student.objects.filter(pk__in=[one.student_id for one in claims]).update(last_seen=now)
    opening.keep_open(lesson)


def _turn_away(claims: QuerySet[Claim]) -> None:
    _log_out(claims)
    claims.update(state=REFUSED, decided=timezone.now(), session_key="")


def _delete(claims: QuerySet[Claim]) -> None:
    _log_out(claims)
    claims.delete()


def _log_out(claims: QuerySet[Claim]) -> None:
    inside = claims.filter(state=LET_IN)
    Session.objects.filter(pk__in=inside.values("session_key")).delete()
    Student.objects.filter(claims__in=inside).update(last_seen=None)
