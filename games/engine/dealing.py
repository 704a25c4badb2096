"""The forms of each value that one player is dealt."""

from collections.abc import Sequence
from random import Random

from games.cards.deck import Deck, Form
from games.cards.forms import forms_at
from games.engine.players import Player
from games.engine.settings import FITTED, Chosen, number_in
from games.learning.fitting import level_for, neediest_first


class Forms:
    """Shuffled once for a match, so that players who are alike get the same cards."""

    def __init__(self, deck: Deck, chosen: Chosen, chance: Random) -> None:
        self._deck = deck
        self._level = chosen["level"]
        self._shuffled: list[Sequence[Form]] = [
            chance.sample(value.forms, len(value.forms)) for value in deck.values
        ]

    def dealt_to(self, player: Player, count: int) -> list[list[str]]:
        """For each value its simplest form, and then other forms up to `count` in all."""
        deck, level = self._deck, self._level_of(player)
        return [
            [
                value.simplest,
                *forms_at(level, neediest_first(forms, deck, player.mastery), count - 1),
            ]
            for value, forms in zip(deck.values, self._shuffled, strict=True)
        ]

    def _level_of(self, player: Player) -> int | None:
        if player.level is None and self._level == FITTED:
            return level_for(self._deck, player.mastery)
        return player.level or number_in(self._level)
