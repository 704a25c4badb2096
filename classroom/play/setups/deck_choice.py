"""The decks that a settings form offers: the teacher's, and the copies that setups hold."""

import zlib
from typing import Any

import msgspec
from django.utils.translation import gettext as _

from classroom.accounts.models import Teacher
from classroom.library.access import title_of
from classroom.library.checking import cards_of
from classroom.library.playable import PlayableDecks
from games.cards.deck import Deck


class DeckChoice:
    def __init__(self, teacher: Teacher) -> None:
        self.decks = PlayableDecks(teacher)
        self._copies: dict[str, str] = {}

    @property
    def choices(self) -> list[tuple[str, Any]]:
        return [*self._copies.items(), *self.decks.choices]

    def offer(self, deck: Deck) -> str:
        """The choice that gives exactly the cards of a setup's deck.

        The original may be a colleague's, or have been edited or deleted. Then the copy is offered.
        """
        listed = self.decks.get(deck.id)
        if listed and cards_of(listed) == cards_of(deck):
            return deck.id
        # Named by its contents, so that a page that has grown old cannot choose another by it.
        key = f"copy-{zlib.crc32(msgspec.json.encode(deck)):x}"
        self.decks.add(key, deck)
        self._copies[key] = _("%(title)s (saved copy)") % {"title": title_of(deck)}
        return key
