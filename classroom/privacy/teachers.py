"""Removing a teacher's account."""

from django.contrib import auth
from django.contrib.sessions.models import Session
from django.db.models import QuerySet

from classroom.accounts.models import Teacher
from classroom.handover import giving, offers
from classroom.play import lessons
from classroom.play.models import Match
from classroom.privacy import erasing
from classroom.revocations.recording import record_account
from classroom.roster import colleagues
from classroom.roster.models import SchoolClass
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

LAST_ACCOUNT = Message(_("This is the only account, so it cannot be removed."))
HAS_CLASSES = Message(_("These classes have no other teacher. Hand them over or erase them first."))


def classes_only_with(teacher: Teacher) -> QuerySet[SchoolClass]:
    return SchoolClass.objects.filter(teachers=teacher).exclude(teachers__in=others_than(teacher))


def others_than(teacher: Teacher) -> QuerySet[Teacher]:
    """Who can still sign in, in the order in which the first teacher's rights pass on."""
    return Teacher.objects.filter(is_active=True).exclude(pk=teacher.pk).order_by("-is_first", "pk")


def obstacle(teacher: Teacher) -> Message | None:
    if not others_than(teacher).exists():
        return LAST_ACCOUNT
    return HAS_CLASSES if classes_only_with(teacher).exists() else None


def remove(teacher: Teacher, successor: Teacher | None = None) -> None:
    """A successor is not asked, but told. Does nothing if the account has just been removed."""
    sessions = [
        one.pk
        for one in Session.objects.all()
        if one.get_decoded().get(auth.SESSION_KEY) == str(teacher.pk)
    ]
    with giving.locked_for_all(*filter(None, [teacher, successor])):
        if not Teacher.objects.filter(pk=teacher.pk).exists():
            return
        if successor:
            _leave_to(teacher, successor)
        if problem := obstacle(teacher):
            raise Refusal("account", problem)
        # A backup may be older than every account that remains.
        record_account(others_than(teacher)[0])
        Session.objects.filter(pk__in=sessions).delete()
        delete(teacher)


def delete(teacher: Teacher) -> None:
    """Without any check. A shared deck goes to the colleague who got it first."""
    for school_class in list(teacher.classes.all()):
        colleagues.remove(school_class, teacher)
    shares = teacher.decks.model.shared_with.through.objects.filter(teacherdeck__owner=teacher)
    first_shares = {
        one.teacherdeck_id: one for one in shares.select_related("teacher").order_by("-pk")
    }
    for deck_id, share in first_shares.items():
        giving.give_decks(share.teacher, [deck_id])
    erasing.delete_play(teacher.presets.all())
    # The periodic task deletes these trial games, once their tables have heard of the end.
    lessons.end_matches(Match.objects.filter(seats__teacher=teacher))
    Teacher.objects.filter(pk=teacher.pk).delete()


def _leave_to(teacher: Teacher, successor: Teacher) -> None:
    classes = list(classes_only_with(teacher))
    has_decks = teacher.decks.exists() or teacher.presets.exists()
    giving.give_classes(teacher, successor, classes)
    if has_decks:
        giving.give_decks_and_presets(teacher, successor)
    if classes or has_decks:
        offers.make(None, successor, classes, has_decks)
