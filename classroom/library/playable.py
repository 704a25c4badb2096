"""What a lesson can be started with."""

from collections.abc import Iterator, Mapping

from classroom.accounts.models import Teacher
from classroom.library.access import decks_reached_by
from classroom.library.catalogue import choices_of, listed_for
from games.cards.builtin import TITLES, builtin_deck
from games.cards.deck import Deck


class PlayableDecks(Mapping[str, Deck]):
    """A deck is read when it is first asked for, and once, so the choice is what was checked.

    One that has become a draft or gone since it was listed is then missing.
    """

    def __init__(self, teacher: Teacher) -> None:
        listed = [deck for deck in listed_for(teacher) if deck.playable]
        self.choices = choices_of(listed)
        self._stored = decks_reached_by(teacher).filter(playable=True).defer("previous_json")
        self._decks: dict[str, Deck | None] = dict.fromkeys(deck.id for deck in listed)

    def add(self, key: str, deck: Deck) -> None:
        self._decks[key] = deck

    def __getitem__(self, key: str) -> Deck:
        deck = self._decks[key] or self._read(key)
        if deck is None:
            del self._decks[key]
            raise KeyError(key)
        self._decks[key] = deck
        return deck

    def __contains__(self, key: object) -> bool:
        return key in self._decks

    def __iter__(self) -> Iterator[str]:
        return iter(self._decks)

    def __len__(self) -> int:
        return len(self._decks)

    def _read(self, deck_id: str) -> Deck | None:
        if deck_id in TITLES:
            return builtin_deck(deck_id)
        stored = self._stored.filter(pk=deck_id).first()
        return stored.deck if stored else None
