"""The decks that a teacher can reach: built in, their own, and those shared with them."""

import re
from dataclasses import dataclass

from django.db.models import Q, QuerySet
from django.http import Http404
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from classroom.accounts.models import Teacher
from classroom.library.models import TeacherDeck
from games.cards.builtin import TITLES, builtin_deck
from games.cards.deck import Deck


@dataclass(frozen=True)
class FoundDeck:
    deck: Deck
    stored: TeacherDeck | None = None
    """None for a built-in deck."""
    is_own: bool = False

    @property
    def title(self) -> str:
        return title_of(self.deck)

    @property
    def playable(self) -> bool:
        return self.stored is None or self.stored.playable


def title_of(deck: Deck) -> str:
    """A teacher's title is theirs, even where it reads like one of ours."""
    return _(deck.title) if deck.id in TITLES else deck.title


def deck_seen_by(teacher: Teacher, deck_id: str) -> FoundDeck:
    if deck_id in TITLES:
        return FoundDeck(builtin_deck(deck_id))
    if not re.fullmatch("[0-9]{1,18}", deck_id):
        raise Http404
    return found_deck(get_object_or_404(decks_reached_by(teacher), pk=deck_id), teacher)


def deck_owned_by(teacher: Teacher, deck_id: int) -> TeacherDeck:
    return get_object_or_404(teacher.decks, pk=deck_id)


def found_deck(stored: TeacherDeck, teacher: Teacher) -> FoundDeck:
    return FoundDeck(stored.deck, stored, stored.owner_id == teacher.pk)


def decks_reached_by(teacher: Teacher) -> QuerySet[TeacherDeck]:
    reached = Q(owner=teacher) | Q(pk__in=teacher.shared_decks.values("pk"))
    return TeacherDeck.objects.filter(reached).select_related("owner")
