"""Puzzles for a pupil who is waiting: three cards, of which one is not equal to the others.

They come from the open lesson's deck, if its cards are narrow enough. There are only so many, each
rendered once, since a whole class opens its home page at once.
"""

from functools import lru_cache
from random import Random

from django.template.loader import render_to_string
from django.utils import translation
from django.utils.safestring import SafeString
from msgspec import Struct
from msgspec.structs import replace

from classroom.play.models import Lesson
from classroom.roster.models import Student
from games.cards.builtin import builtin_deck
from games.cards.deck import FEWEST_VALUES, Deck, Form, Value
from games.cards.forms import forms_at
from games.kinds.faces import has_face
from games.learning.fitting import FIRST_LEVEL, Footing

DECKS = ("linear", "negatives")
PUZZLES_AT_A_LEVEL = 60
# The home page opens with one of these few, so that it nearly always is rendered already.
OPENING_PUZZLES = 6
# Three cards have to fit across a phone.
LONGEST_TEXT, LONGEST_IN_A_WORKSHEET = 8, 14


class Option(Struct, frozen=True):
    text: str
    simplest: str
    is_odd: bool


class Progress(Struct, frozen=True):
    """The page keeps it, and sends it back for the next puzzle."""

    footing: Footing
    number: int
    deck: Deck | None = None

    def after(self, is_right: bool, saw_steps: bool) -> "Progress":
        """A similar puzzle, from the same deck, follows the steps."""
        number = self.number + (len(DECKS) if saw_steps else 1)
        return Progress(self.footing.after(is_right), number % PUZZLES_AT_A_LEVEL, self.deck)

    @property
    def query(self) -> str:
        return f"level={self.footing.level}&lead={self.footing.lead}&number={self.number}"

    @property
    def is_of_equations(self) -> bool:
        return self.deck is not None and self.deck.kind.alike_sign != "="

    @property
    def html(self) -> SafeString:
        return _rendered(self.footing.level, self.number, self.deck, translation.get_language())


def footing_of(pupil: Student, level: int = FIRST_LEVEL, lead: int = 0) -> Footing:
    """A level that the teacher has set stays."""
    return Footing(level, True, lead) if pupil.level is None else Footing(pupil.level, False)


def deck_of(lesson: Lesson | None) -> Deck | None:
    deck = lesson.setup.deck if lesson else None
    return deck and _narrow_cards(deck)


@lru_cache(maxsize=64)
def _narrow_cards(deck: Deck) -> Deck | None:
    """None where too few are."""

    def within(longest: int) -> tuple[Value, ...]:
        def fits(form: Form) -> bool:
            # Every face is drawn to fit a phone, however long its data is.
            return has_face(form.text) or len(form.text) <= longest

        return tuple(
            Value(value.simplest, forms)
            for value in deck.values
            if len(value.simplest) <= longest and (forms := tuple(filter(fits, value.forms)))
        )

    values = within(LONGEST_TEXT)
    if 2 * len(values) < len(deck.values) or len(values) < OPENING_PUZZLES:
        values = within(LONGEST_IN_A_WORKSHEET)
    return replace(deck, values=values) if len(values) >= FEWEST_VALUES else None


def _deck_for(number: int, deck: Deck | None) -> Deck:
    deck = deck or _narrow_cards(builtin_deck(DECKS[number % len(DECKS)]))
    assert deck
    return deck


def puzzle(level: int | None, number: int, deck: Deck | None = None) -> list[Option]:
    chance = Random(f"{level} {number}")
    values = list(_deck_for(number, deck).values)
    chance.shuffle(values)
    # Values with two forms at the level itself come first.
    alike, odd, *_ = sorted(values, key=lambda one: sum(f.level == level for f in one.forms) < 2)

    def options_of(value: Value, count: int) -> list[Option]:
        forms = chance.sample(value.forms, len(value.forms))
        # A value with a single form is paired with its answer.
        forms += [Form(value.simplest, forms[0].level)] * (len(forms) < count)
        return [
            Option(text, value.simplest, value is odd) for text in forms_at(level, forms, count)
        ]

    options = options_of(alike, 2) + options_of(odd, 1)
    chance.shuffle(options)
    return options


@lru_cache(maxsize=1024)
def _rendered(level: int | None, number: int, deck: Deck | None, language: str) -> SafeString:
    context = {"puzzle": puzzle(level, number, deck), "kind": _deck_for(number, deck).kind}
    return render_to_string("practice/puzzle.html", context)
