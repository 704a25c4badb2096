"""A bot holds a pupil's seat, and gives it back."""

from django.db.models import QuerySet

from classroom.play.models import Seat
from classroom.play.signals import announce_change


def take_over(seat: Seat) -> None:
    _open(seat).update(stand_in=True)
    announce_change([seat.match_id])


def give_back(seat: Seat) -> None:
    _open(seat).update(stand_in=False)
    announce_change([seat.match_id])


def _open(seat: Seat) -> QuerySet[Seat]:
    return Seat.objects.filter(pk=seat.pk, match__ended=None, left=False).exclude(student=None)
