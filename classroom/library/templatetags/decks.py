from django import template

from classroom.accounts.models import Teacher
from classroom.library.access import title_of
from classroom.library.sections import titles_of
from classroom.roster.models import SchoolClass
from classroom.roster.names import sort_key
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


@register.filter
def open_classes(teacher: Teacher) -> list[SchoolClass]:
    return sorted(teacher.classes.filter(archived=False), key=lambda one: sort_key(one.name))
