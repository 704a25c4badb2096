"""A small deck for checks, and pupils who take one through the real log."""

from random import Random

from classroom.checks import closing, giving
from classroom.play.log import move_log
from classroom.play.models import Match
from games.cards.deck import Deck, Form, Value
from games.check.referee import Begin, Stop
from games.engine.working import Solve

# Forgetting the second term gives the mistake `distribute-first-only` on every card.
BRACKETS = Deck(
    "brackets",
    "Brackets",
    tuple(
        Value(f"{a}x+{a * b}", (Form(f"{a}(x+{b})", 2),)) for a in range(2, 6) for b in range(1, 7)
    ),
)


def open_match_of(pupil):
    return Match.objects.get(sitting__student=pupil, ended=None)


def take(pupil, marks, *, hands_in=True):
    """A `+` is a right answer, a `-` the typical mistake, and a space a card that is skipped."""
    match = open_match_of(pupil)
    position = move_log.fold(match)

    def make(move):
        entry = position.decide(0, move, position.last_at + 9000, Random(0))
        move_log.append([move_log.next_move(match.pk, position, entry, f"m{entry.at}")])
        position.append(entry)

    make(Begin())
    for task, (mark, card) in enumerate(zip(marks, position.deal.cards, strict=False), start=1):
        slip = card.text.replace("(", "").replace(")", "")
        if mark != " ":
            make(Solve(task, position.deal.key.simplify(card.text) if mark == "+" else slip))
    if hands_in and position.state.is_working:
        make(Stop())
    return match


def checked(school_class, before, after=None, deck=BRACKETS):
    """`before` and `after` have the marks of each pupil who takes that half."""
    check = giving.create(school_class, deck, (), "2")
    for is_after, marks in enumerate([before] if after is None else [before, after]):
        if is_after:
            giving.give(check, is_after=True)
        for pupil, own in marks.items():
            take(pupil, own)
        closing.close(check)
    check.refresh_from_db()
    return check
