"""Playing cards, their ranks and their suits."""

from functools import lru_cache
from math import ceil
from typing import Any, Literal, TypeAlias

from django import template
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.safestring import SafeString
from django.utils.translation import pgettext_lazy

from classroom.ui.holes import HOLES, Hole, Stencil, cut_up, filled, takes_holes
from classroom.ui.notation import active_kind
from classroom.ui.templatetags.maths import silent_maths
from games.algebra import Unreadable
from games.cards.card import Card, Suit
from games.kinds import DeckKind
from games.kinds.faces import has_face

register = template.Library()

# In em.
WIDEST_IN_A_CORNER, TALLEST_IN_A_CORNER = 8, 3
WIDEST_BESIDE_THE_RANK, TALLEST_LINE = 5, 1.6
WIDEST_FRACTION_BESIDE_THE_RANK, TALLEST_FRACTION = 6, 2.45

COURT_CARDS = {
    "J": (pgettext_lazy("jack, in a card's corner", "J"), pgettext_lazy("jack, read aloud", "J")),
    "Q": (pgettext_lazy("queen, in a card's corner", "Q"), pgettext_lazy("queen, read aloud", "Q")),
    "K": (pgettext_lazy("king, in a card's corner", "K"), pgettext_lazy("king, read aloud", "K")),
    "A": (pgettext_lazy("ace, in a card's corner", "A"), pgettext_lazy("ace, read aloud", "A")),
}


Look: TypeAlias = Literal["whole", "inline", "paper", "puzzle"]
"""The partials of `cards/card.html`."""


@register.simple_tag
def card(
    shown: Any = None,
    look: Look = "whole",
    *,
    suit: str = "",
    rank: str = "",
    text: str = "",
    worth: str = "",
) -> SafeString:
    """Draws every card: `{% card top %}`, `{% card top "inline" %}` or `{% card text="2x" %}`.

    `shown` is anything with a `text`, and perhaps a `suit` and a `rank`.
    """
    if isinstance(shown, Hole):
        assert look == "whole", "A `PrintedCard` has only one look."
        return SafeString(_printed_card(shown))
    if shown is not None:
        suit, rank, text = getattr(shown, "suit", ""), getattr(shown, "rank", ""), shown.text
    if isinstance(text, Hole):
        return SafeString(_rendered(look, suit, rank, text, worth))
    blank = _blank(
        look, suit, rank, bool(text), bool(worth), translation.get_language(), active_kind()
    )
    return SafeString(filled(blank, [text, worth]))


@takes_holes
def _printed_card(shown: Card) -> str:
    return card(shown)


@lru_cache(maxsize=1024)
def _blank(
    look: Look, suit: str, rank: str, has_text: bool, has_worth: bool, language: str, kind: DeckKind
) -> Stencil:
    text, worth = HOLES[0] if has_text else "", HOLES[1] if has_worth else ""
    return cut_up(_rendered(look, suit, rank, text, worth))


def _rendered(look: Look, suit: str, rank: str, text: str, worth: str) -> str:
    context = {"suit": suit and Suit(suit), "rank": rank, "text": text, "worth": worth}
    html = render_to_string(f"cards/card.html#{look}", context | {"on_paper": look == "paper"})
    return " ".join(html.split()).replace("> <", "><")


@register.filter
@takes_holes
def fit(text: str) -> str:
    """Classes that tell the style sheet an expression's size, since inline styles are barred."""
    return _fit(text, active_kind())


@lru_cache(maxsize=8192)
def _fit(text: str, kind: DeckKind) -> str:
    try:
        extent = kind.extent(kind.parse(text))
    except Unreadable:
        return "w24 tall long overwide"
    half_ems = min(max(ceil(extent.width * 2), 4), 24)
    if has_face(text):
        return f"w{half_ems} tall wide faced"
    if extent.width > WIDEST_IN_A_CORNER:
        return f"w{half_ems} tall long overwide"
    if extent.height > TALLEST_IN_A_CORNER:
        return f"w{half_ems} tall long"
    is_tall = extent.height > TALLEST_LINE
    room = WIDEST_FRACTION_BESIDE_THE_RANK if is_tall else WIDEST_BESIDE_THE_RANK
    classes = {
        "tall": is_tall,
        "taller": extent.height > TALLEST_FRACTION,
        "wide": extent.width > room,
    }
    return " ".join([f"w{half_ems}", *(name for name, applies in classes.items() if applies)])


@register.filter
@takes_holes
def corner(text: str) -> str:
    """On a screen a face stands right under the rank, and so is not sent twice."""
    return "" if has_face(text) else silent_maths(text)


@register.filter
@takes_holes
def handle(shown: Card) -> str:
    return str(shown.handle)


@register.simple_tag
def suits() -> list[Suit]:
    return list(Suit)


@register.filter
def rank(stored: str) -> str:
    return str(COURT_CARDS[stored][0]) if stored in COURT_CARDS else stored


@register.filter
def spoken_rank(stored: str) -> str:
    return str(COURT_CARDS[stored][1]) if stored in COURT_CARDS else stored
