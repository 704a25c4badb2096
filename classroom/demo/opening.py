"""Play the demo's term the first time, and say how to get in."""

from random import Random

from django.conf import settings
from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from classroom.accounts.models import Teacher
from classroom.demo import (
    colleague,
    comments,
    example_assignment,
    example_check,
    example_class,
    term,
)
from classroom.demo.views import link_token
from classroom.network import addresses
from classroom.privacy import clock
from classroom.roster.models import Student
from games.messages import Message, Refusal


def welcome(port: int) -> str:
    _play_once()
    here = addresses.on_this_machine(port)
    lines = [
        "",
        "The Kortlek demo is running. Its class is simulated. Stop it with Ctrl+C.",
        "",
        f"  As the teacher  {here}{reverse('enter_demo', args=[link_token()])}",
    ]
    if pupil := Student.objects.filter(classes__archived=False).order_by("pk").first():
        lines += [
            f"  As a pupil      {here}{reverse('roster:scan')}#{pupil.code.replace(' ', '')}",
            f"  or go to        {addresses.for_pupils(port)[0]} and type {pupil.code}",
            f"  Without a card  {here}{reverse('joining:join')}, once the teacher has opened a",
            '                  lesson and pressed "Join without a card"',
            "",
            "  To be both at once, open one of them in a private window.",
        ]
    return "\n".join([*lines, "", f"  The data is kept in {settings.DATA}", ""])


@transaction.atomic
def _play_once() -> None:
    """All or nothing, so that Ctrl+C leaves no half term behind.

    Its shuffles may run in the transaction, since the server is not yet listening.
    """
    if Teacher.objects.filter(username=example_class.TEACHER).exists():
        return
    if Teacher.objects.exists():
        raise Refusal("data", Message(f"{settings.DATA} holds real data. Choose another --data."))
    print("Simulated pupils are playing a term of lessons. This is done once.", flush=True)
    # First, or the backdated matches would be taken for a date that was set back.
    clock.observe(timezone.now())
    school_class = example_class.create()
    term.play_term(school_class, term.TERM, Random(9))
    example_check.give_both(school_class, Random(9))
    example_assignment.set_and_begin(school_class, Random(9))
    colleague.offer_classes_to(school_class.teachers.get())
    comments.write(school_class)
