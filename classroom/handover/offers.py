"""Nothing changes hands until the colleague accepts."""

from collections.abc import Iterable, Sequence
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from classroom.accounts.models import Teacher
from classroom.handover import giving
from classroom.handover.models import Handover
from classroom.library.limits import MOST_DECKS
from classroom.play.setups.presets import MOST_PRESETS
from classroom.roster.models import SchoolClass
from classroom.roster.names import sort_key
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

# Over a summer holiday.
DAYS = 90


def open_offers() -> QuerySet[Handover]:
    offers = Handover.objects.filter(expires__gt=timezone.now())
    return offers.select_related("giver", "receiver").order_by("pk")


def make(
    giver: Teacher | None, receiver: Teacher, classes: Iterable[SchoolClass], with_decks: bool
) -> Handover:
    """It replaces an earlier offer between the two, so nobody accepts what they have not seen."""
    with giving.locked_for_all(receiver):
        if giver:
            Handover.objects.filter(giver=giver, receiver=receiver).delete()
        return Handover.objects.create(
            giver=giver,
            receiver=receiver,
            class_ids=[one.pk for one in classes],
            with_decks=with_decks,
            expires=timezone.now() + timedelta(days=DAYS),
        )


def with_classes(offers: Sequence[Handover]) -> list[tuple[Handover, list[SchoolClass]]]:
    named = SchoolClass.objects.filter(pk__in={pk for one in offers for pk in one.class_ids})
    classes = sorted(named.prefetch_related("teachers"), key=lambda one: sort_key(one.name))

    def is_in(offer: Handover, one: SchoolClass) -> bool:
        return one.pk in offer.class_ids and (offer.giver or offer.receiver) in one.teachers.all()

    return [(offer, [one for one in classes if is_in(offer, one)]) for offer in offers]


def accept(offer: Handover) -> bool:
    """All or nothing. False if it has just been withdrawn or answered."""
    giver, receiver = offer.giver, offer.receiver
    with giving.locked_for_all(*filter(None, [giver, receiver])):
        deleted, _kinds = Handover.objects.filter(pk=offer.pk).delete()
        if deleted and giver:
            giving.give_classes(giver, receiver, giver.classes.filter(pk__in=offer.class_ids))
            if offer.with_decks:
                _check_room(giver, receiver)
                giving.give_decks_and_presets(giver, receiver)
    return bool(deleted)


def _check_room(giver: Teacher, receiver: Teacher) -> None:
    decks, presets = giver.decks.count(), giver.presets.count()
    if (decks and decks + receiver.decks.count() > MOST_DECKS) or (
        presets and presets + receiver.presets.count() > MOST_PRESETS
    ):
        text = _(
            "You can have at most %(decks)s decks and %(presets)s presets, and this would make "
            "more. One of you has to delete some first."
        )
        raise Refusal("limit", Message(text, decks=MOST_DECKS, presets=MOST_PRESETS))
