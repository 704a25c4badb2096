"""A pupil's tries written as a line of text, and a term played by simulated pupils."""

from datetime import timedelta
from random import Random

from django.utils import timezone

from classroom.demo import term
from classroom.play.models import Evidence, Match, Seat, Table
from tests.tables import setup_for


def tried(pupil, marks, skills="like-terms", text="x+x", kind="typed", made=None, **wrong):
    """In `marks`, + is a right try and - a wrong one."""
    setup = setup_for(deck="")
    setup.save()
    match = Match.objects.create(table=Table.objects.create(setup=setup), number=1)
    seat = Seat.objects.create(match=match, number=0, student=pupil)
    made = made or timezone.now() - timedelta(days=1)
    Evidence.objects.bulk_create(
        Evidence(
            student=pupil, seat=seat, move_number=number, made=made, text=text, kind=kind,
            right=mark == "+", skills=skills, took_ms=4000,
            **({"taken_for": "x^2"} | wrong if mark == "-" else {}),
        )
        for number, mark in enumerate(marks)
    )  # fmt: skip


def play_weeks(school_class, weeks):
    term.play_term(school_class, ["linear"] * weeks, Random(weeks))
