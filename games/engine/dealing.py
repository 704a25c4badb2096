"""The forms of each value that one player is dealt."""

from random import Random

from games.cards.deck import Deck
from games.cards.forms import forms_at, shuffled_forms
from games.engine.players import Player
from games.engine.settings import FITTED, Chosen, number_in
from games.learning.fitting import level_for, neediest_first


class Forms:
    """Shuffled once for a match, so that players who are alike get the same cards."""

    def __init__(self, deck: Deck, chosen: Chosen, chance: Random) -> None:
        self._deck = deck
        self._chosen = chosen
        self._shuffled = shuffled_forms(deck, chance)

    def dealt_to(self, player: Player, count: int) -> list[list[str]]:
        """For each value its simplest form, and then other forms up to `count` in all."""
        deck, level = self._deck, level_of(player, self._deck, self._chosen)
        return [
            [
                value.simplest,
                *forms_at(level, neediest_first(forms, deck, player.mastery), count - 1),
            ]
            for value, forms in zip(deck.values, self._shuffled, strict=True)
        ]


def level_of(player: Player, deck: Deck, chosen: Chosen) -> int | None:
    """None where the levels are mixed."""
    if player.level is None and chosen["level"] == FITTED:
        return level_for(deck, player.mastery, player.error)
    return number_in(chosen["level"]) if player.level is None else player.level
