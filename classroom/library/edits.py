"""What the editor can do to a deck. These are pure functions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from classroom.library import generating
from games.cards.card_text import card_or_none
from games.cards.deck import Deck, Form, Value
from games.cards.problems import NOTHING_TO_SIMPLIFY
from games.cards.sorting import sort_into_values
from games.cards.worksheets.sheet import Sheet, read_sheet
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

# A form goes to the value with a given simplest form or, if none has it, to where it belongs.
STAY = ""

NO_CARD = Message(_("It is not read as an exercise."))


@dataclass(frozen=True)
class Spot:
    """A card as a page showed it. Another tab may have moved or removed it since."""

    value: int
    form: int | None
    """None for the value's simplest form."""
    text: str

    def found_in(self, deck: Deck) -> "Spot | None":
        spots = []
        for place, value in enumerate(deck.values):
            if self.form is None:
                spots.append(Spot(place, None, value.simplest))
            else:
                spots += [Spot(place, number, form.text) for number, form in enumerate(value.forms)]
        alike = [spot for spot in spots if spot.text == self.text]
        return self if self in alike else next(iter(alike), None)

    def section_in(self, deck: Deck) -> str:
        found = self.found_in(deck)
        if found is None or found.form is None:
            return ""
        return deck.values[found.value].forms[found.form].section


def is_unread(value: Value, deck: Deck) -> bool:
    """Whether it is no value at all, but the pile of what could not be read."""
    cards = (card_or_none(form.text, deck.kind) for form in value.forms)
    return not value.simplest and all(card is None for card in cards)


def add(deck: Deck, texts: Sequence[str]) -> Deck:
    return _tidied(sort_into_values(texts, deck))


def paste(deck: Deck, text: str, answers: Mapping[str, bool]) -> Sheet:
    """What can't be read stays in the notes, so that the deck can still be played."""
    sheet = read_sheet(text, answers, into=deck)
    added = _tidied(sheet.deck)
    if added == deck and sheet.left_out and not sheet.asks_more_than(answers):
        first = next((note for note in sheet.left_out if note.why), sheet.left_out[0])
        problem = _("“%(text)s” was not added. %(problem)s")
        raise Refusal("paste", Message(problem, text=first.text[:60], problem=first.why or NO_CARD))
    # A bare value is a usual thing to type.
    notes = (note for note in sheet.notes if note.why != NOTHING_TO_SIMPLIFY.message)
    return sheet._replace(deck=added, notes=tuple(notes))


def retitle(deck: Deck, title: str, was: str) -> Deck:
    """`was` is the title that the page showed, if it says."""
    if was and deck.title.split() not in (was.split(), title.split()):
        problem = _("The title has become “%(title)s” in another tab, so “%(text)s” was not saved.")
        raise Refusal("stale", Message(problem, title=deck.title, text=title))
    return replace(deck, title=title or deck.title)


def place(deck: Deck, form: Form, to: str) -> Deck:
    for index, value in enumerate(deck.values):
        if value.simplest and value.simplest == to:
            return _with(deck, index, replace(value, forms=(*value.forms, form)))
    return _sorted_in(deck, [form])


def change_form(deck: Deck, spot: Spot, form: Form, to: str) -> Deck:
    found = spot.found_in(deck)
    if found is None or found.form is None:
        return _rescued(deck, spot, form)
    value = deck.values[found.value]
    if to != STAY or not value.simplest:
        return place(remove(deck, found), form, to)
    forms = (*value.forms[: found.form], form, *value.forms[found.form + 1 :])
    return _with(deck, found.value, replace(value, forms=forms))


def change_simplest(deck: Deck, spot: Spot, text: str) -> Deck:
    if (found := spot.found_in(deck)) is None:
        return _rescued(deck, spot, Form(text, 1))
    return _with(deck, found.value, replace(deck.values[found.value], simplest=text))


def remove(deck: Deck, spot: Spot) -> Deck:
    """A form, or a value with all its forms."""
    if (found := spot.found_in(deck)) is None:
        return deck
    if found.form is None:
        return replace(deck, values=deck.values[: found.value] + deck.values[found.value + 1 :])
    value = deck.values[found.value]
    forms = value.forms[: found.form] + value.forms[found.form + 1 :]
    return _with(deck, found.value, replace(value, forms=forms))


def sort_again(deck: Deck, spot: Spot) -> Deck:
    """Move a form, or all the cards of a value, to where they belong."""
    if (found := spot.found_in(deck)) is None:
        return deck
    value = deck.values[found.value]
    if found.form is not None:
        return _sorted_in(remove(deck, found), [value.forms[found.form]])
    return _sorted_in(remove(deck, found), [Form(value.simplest, 1), *value.forms])


def fill(deck: Deck, chance: Random) -> Deck:
    unread = tuple(value for value in deck.values if is_unread(value, deck))
    read = tuple(value for value in deck.values if value not in unread)
    filled = generating.filled_in(replace(deck, values=read), chance)
    return replace(filled, values=filled.values + unread)


def _rescued(deck: Deck, spot: Spot, form: Form) -> Deck:
    """The card is gone, but what was typed over it is kept."""
    if form.text == spot.text:
        raise Refusal("stale", Message(_("That card was changed or removed in another tab.")))
    return _sorted_in(deck, [form])


def _sorted_in(deck: Deck, forms: Sequence[Form]) -> Deck:
    """As `add`, but the forms keep their levels."""
    moved = {form.text: form for form in forms}
    values = (
        replace(value, forms=tuple(moved.get(form.text, form) for form in value.forms))
        for value in add(deck, list(moved)).values
    )
    return replace(deck, values=tuple(values))


def _with(deck: Deck, index: int, value: Value) -> Deck:
    return _tidied(replace(deck, values=(*deck.values[:index], value, *deck.values[index + 1 :])))


def _tidied(deck: Deck) -> Deck:
    """What can't be read goes in one pile, last."""
    piles = [value for value in deck.values if is_unread(value, deck)]
    unread = tuple(dict.fromkeys(form for pile in piles for form in pile.forms))
    values = tuple(value for value in deck.values if value not in piles)
    return replace(deck, values=(*values, Value("", unread)) if unread else values)
