"""What is played: a game, its settings and a copy of the deck."""

import hashlib
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property, lru_cache
from typing import Any

import msgspec
from django.db import models, transaction

from classroom.db import locks
from games.cards.deck import Deck
from games.cards.drawing import is_a_stock
from games.cards.sections import in_sections
from games.engine.game import AnyGame
from games.engine.settings import Chosen
from games.registry import GAMES

# In bytes of JSON.
LARGEST_DECK_IN_A_SETUP = 16_000


class Stock(models.Model):
    """The copy of a large deck, which all setups with just those cards share."""

    digest = models.CharField(max_length=64, primary_key=True)
    deck_json = models.TextField()

    def __str__(self) -> str:
        return self.digest


@lru_cache(maxsize=32)
def stock_by_digest(digest: str) -> Deck:
    return msgspec.json.decode(Stock.objects.get(pk=digest).deck_json, type=Deck)


@lru_cache(maxsize=32)
def _stored(deck: Deck) -> tuple[str, Stock | None]:
    """The JSON for a setup's own row, and the stock if the values are kept there instead."""
    whole = msgspec.json.encode(deck)
    if len(whole) <= LARGEST_DECK_IN_A_SETUP and not is_a_stock(deck):
        return whole.decode(), None
    heading = msgspec.json.encode(msgspec.structs.replace(deck, values=()))
    return heading.decode(), Stock(hashlib.sha256(whole).hexdigest(), whole.decode())


class Setup(models.Model):
    """A game, its settings and a copy of the deck. It is never changed, only replaced."""

    game_id = models.CharField(max_length=30)
    chosen = models.JSONField()
    # Empty for plain cards. With a stock, it is the deck without its values.
    deck_json = models.TextField(blank=True)
    stock = models.ForeignKey(Stock, models.PROTECT, null=True, related_name="+")
    # The ids of the ticked ones. None are ticked for the whole deck.
    sections = models.JSONField(default=list)

    def __str__(self) -> str:
        return self.game_id

    def save(self, *args: Any, **options: Any) -> None:
        if not (self._state.adding and self.stock):
            return super().save(*args, **options)
        with transaction.atomic(savepoint=False):
            # The lock keeps it from being deleted with its last other setup.
            locks.lock_instances(self.stock)
            if not Stock.objects.filter(pk=self.stock_id).exists():
                Stock.objects.bulk_create([self.stock], ignore_conflicts=True)
            return super().save(*args, **options)

    @classmethod
    def of(
        cls, game: AnyGame, chosen: Chosen, deck: Deck | None, sections: Sequence[str] = ()
    ) -> "Setup":
        """Not yet saved."""
        deck_json, stock = _stored(deck) if deck else ("", None)
        setup = cls(
            game_id=game.id, chosen=chosen, deck_json=deck_json, stock=stock, sections=[*sections]
        )
        setup.whole_deck = deck
        return setup

    @classmethod
    def delete_if_unused(cls, pk: int) -> None:
        """In a transaction. Its stock goes too, unless another setup has it."""
        with suppress(models.ProtectedError):
            setups = cls.objects.filter(pk=pk)
            stocks = Stock.objects.filter(pk=setups.values_list("stock", flat=True).first())
            setups.delete()
            locks.lock_rows(stocks)
            stocks.delete()

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_id]

    @cached_property
    def heading(self) -> Deck | None:
        """For the deck's title, kind and sections. It may lack its values."""
        return msgspec.json.decode(self.deck_json, type=Deck) if self.deck_json else None

    @cached_property
    def whole_deck(self) -> Deck | None:
        return stock_by_digest(self.stock_id) if self.stock_id else self.heading

    @property
    def deck(self) -> Deck | None:
        """As it is played: the ticked sections."""
        return self.whole_deck and in_sections(self.whole_deck, tuple(self.sections))
