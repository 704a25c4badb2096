"""Puzzles for a pupil who is waiting: three cards, of which one is not equal to the others.

There are only so many, each rendered once, since a whole class opens its home page at once.
"""

from functools import lru_cache
from random import Random

from django.template.loader import render_to_string
from django.utils import translation
from django.utils.safestring import SafeString
from msgspec import Struct

from classroom.roster.models import Student
from games.cards.builtin import builtin_deck
from games.cards.forms import forms_at
from games.learning.fitting import FIRST_LEVEL, Footing

DECKS = ("linear", "negatives")
PUZZLES_AT_A_LEVEL = 60
# The home page opens with one of these few, so that it nearly always is rendered already.
OPENING_PUZZLES = 6
# Three cards have to fit across a phone.
LONGEST_TEXT = 8


class Option(Struct, frozen=True):
    text: str
    simplest: str
    is_odd: bool


class Progress(Struct, frozen=True):
    """The page keeps it, and sends it back for the next puzzle."""

    footing: Footing
    number: int

    def after(self, is_right: bool, saw_steps: bool) -> "Progress":
        """A similar puzzle, from the same deck, follows the steps."""
        number = self.number + (len(DECKS) if saw_steps else 1)
        return Progress(self.footing.after(is_right), number % PUZZLES_AT_A_LEVEL)

    @property
    def html(self) -> SafeString:
        return _rendered(self.footing.level, self.number, translation.get_language())


def footing_of(pupil: Student, level: int = FIRST_LEVEL, lead: int = 0) -> Footing:
    """A level that the teacher has set stays."""
    return Footing(level, True, lead) if pupil.level is None else Footing(pupil.level, False)


def puzzle(level: int | None, number: int) -> list[Option]:
    chance = Random(f"{level} {number}")
    values = list(builtin_deck(DECKS[number % len(DECKS)]).values)
    chance.shuffle(values)
    short = {
        value.simplest: chance.sample(forms, len(forms))
        for value in values
        if len(forms := [form for form in value.forms if len(form.text) <= LONGEST_TEXT]) > 1
    }
    # Values with two short forms at the level itself come first.
    alike, odd, *_ = sorted(short, key=lambda one: sum(f.level == level for f in short[one]) < 2)
    options = [Option(text, alike, False) for text in forms_at(level, short[alike], 2)]
    options += [Option(text, odd, True) for text in forms_at(level, short[odd], 1)]
    chance.shuffle(options)
    return options


@lru_cache(maxsize=1024)
def _rendered(level: int | None, number: int, language: str) -> SafeString:
    kind = builtin_deck(DECKS[number % len(DECKS)]).kind
    return render_to_string("practice/puzzle.html", {"puzzle": puzzle(level, number), "kind": kind})
