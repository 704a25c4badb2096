"""A pupil's tries written as a line of text, and a term played by simulated pupils."""

from datetime import timedelta
from random import Random

from django.utils import timezone

from classroom.demo import term
from classroom.play.log import days
from classroom.play.models import Evidence, Match, Seat, Table
from tests.tables import setup_for


def tried(
    pupil,
    marks,
    skills="like-terms",
    text=None,
    kind="typed",
    made=None,
    level=1,
    deck="linear",
    **wrong,
):
    """In `marks`, + is a right try and - a wrong one. Without a text, each is at a new card."""
    setup = setup_for(deck="")
    setup.save()
    match = Match.objects.create(table=Table.objects.create(setup=setup), number=1)
    seat = Seat.objects.create(match=match, number=0, student=pupil)
    made = made or timezone.now() - timedelta(days=1)
    day, earlier = timezone.localdate(made), pupil.evidence.count()
    Evidence.objects.bulk_create(
        Evidence(
            student=pupil, seat=seat, move_number=number, made=made, day=day, kind=kind,
            text=text or f"x+{earlier + number + 2}x", level=level, right=mark == "+",
            skills=skills, deck=deck, took_ms=4000,
            **({"taken_for": "x^2"} | wrong if mark == "-" else {}),
        )
        for number, mark in enumerate(marks)
    )  # fmt: skip
    days.sum_up([(pupil.pk, day)])


def made_secure(pupil, skills="like-terms"):
    for days_ago in (2, 1):
        tried(pupil, "+" * 11, skills, made=timezone.now() - timedelta(days=days_ago))


def play_weeks(school_class, weeks):
    term.play_term(school_class, ["linear"] * weeks, Random(weeks))
