"""Setting assignments, and pupils' answers as a live table stores them."""

from datetime import timedelta
from random import Random

from django.utils import timezone

from classroom.assignments import assigning, rounds
from classroom.assignments.models import Assignment
from classroom.assignments.progress import works_on
from classroom.play.log import move_log
from classroom.play.models import Match
from games.cards.deck import Deck, Form, Section, Value

# A form's level can be read from it: it takes away 10 to 13, or 20 to 23.
SUMS = Deck(
    "sums",
    "Sums",
    tuple(
        Value(
            str(n),
            tuple(
                Form(f"{n + tens + level}-{tens + level}", level, section)
                for level in range(4)
                for tens, section in [(10, "teens"), (20, "twenties")]
            ),
        )
        for n in range(1, 14)
    ),
    sections=(Section("teens", "Teens"), Section("twenties", "Twenties")),
)


def assign(school_class, wanted=10, pupils=None, deck=SUMS, level="fitted", days=7):
    due = timezone.localdate() + timedelta(days=days)
    terms = assigning.Terms(assigning.setup_of(deck, level=level), wanted, due, pupils)
    return Assignment.objects.in_full().get(pk=assigning.make(school_class, terms).pk)


def answer_in(match, marks):
    """A card for each: + is right, - is wrong and then right, and x is wrong twice."""
    position = move_log.fold(match)
    for mark in marks:
        task = position.view(0).tasks[0]
        right = position.deal.key.simplify(task.text)
        for typed in {"+": [right], "-": ["98", right], "x": ["98", "99"]}[mark]:
            move = position.read_move({"do": "solve", "task": task.key, "answer": typed})
            entry = position.decide(0, move, position.last_at + 1000, Random(0))
            assert move_log.append([move_log.next_move(match.pk, position, entry, "id")]) == [True]
            position.append(entry)


def answer(pupil, assignment, marks):
    """Through as many rounds as it takes. Gives the last."""
    for mark in marks:
        match = Match.objects.get(pk=rounds.go_on(pupil, assignment.pk))
        answer_in(match, mark)
    return match


def work_of(pupil, assignment):
    [work] = works_on([Assignment.objects.in_full().get(pk=assignment.pk)], [pupil])
    return work


def count_of(pupil, assignment):
    tally = work_of(pupil, assignment).tally
    return tally.right, tally.tries
