from django import template

from classroom.library.access import title_of
from classroom.library.sections import titles_of
from games.cards.card import RANKS, Card, Suit
from games.cards.card_text import card_or_none
from games.kinds import DeckKind

register = template.Library()
register.filter("deck_title", title_of)
register.filter("section_titles", titles_of)


@register.filter
def readable(text: str, kind: DeckKind) -> bool:
    """A draft may hold anything, and only this much can be typeset."""
    return card_or_none(text, kind) is not None


@register.filter
def as_card(text: str, look: int) -> Card:
    return Card(0, list(Suit)[look % len(Suit)], RANKS[5 * look % len(RANKS)], text)
