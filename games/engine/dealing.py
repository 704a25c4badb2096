"""The values that a match takes, and the forms of each that one player is dealt."""

from collections.abc import Sequence
from random import Random

from games.cards.answer_key import Operation
from games.cards.deck import Deck
from games.cards.drawing import draw, is_a_stock
from games.cards.forms import forms_at, shuffled_forms, within_reach
from games.engine.players import Player
from games.engine.settings import FITTED, Chosen, number_in
from games.learning.fitting import level_for, neediest_first
from games.learning.telling_apart import telling_forms


def drawn_for(
    players: Sequence[Player],
    deck: Deck,
    chosen: Chosen,
    chance: Random,
    operations: tuple[Operation, ...] = (),
) -> Deck:
    """The part of a deck that one match plays with."""
    numbers = [player.draw for player in players if player.draw is not None]
    levels = frozenset(level_of(player, deck, chosen) for player in players)
    return draw(deck, levels, operations, max(numbers) if numbers else any_draw(deck, chance))


def any_draw(deck: Deck | None, chance: Random) -> int:
    """A deck that is played whole uses up no chance."""
    return chance.randrange(len(deck.values)) if deck and is_a_stock(deck) else 0


class Forms:
    """Shuffled once for a match, so that players who are alike get the same cards."""

    def __init__(self, deck: Deck, chosen: Chosen, chance: Random) -> None:
        self._deck = deck
        self._chosen = chosen
        self._shuffled = shuffled_forms(deck, chance)

    def dealt_to(self, player: Player, count: int) -> list[list[str]]:
        """For each value its simplest form, and then the most wanted, up to `count` in all."""
        deck, level = self._deck, level_of(player, self._deck, self._chosen)
        at_level = (form for forms in self._shuffled for form in forms if form.level == level)
        telling = telling_forms(at_level, player.suspected, deck.kind)
        dealt = []
        for value, forms in zip(deck.values, self._shuffled, strict=True):
            wanted = neediest_first(within_reach(level, forms, count - 1), deck, player.mastery)
            if telling:
                wanted = sorted(wanted, key=lambda form: form not in telling)
            dealt.append([value.simplest, *forms_at(level, wanted, count - 1)])
        return dealt


def level_of(player: Player, deck: Deck, chosen: Chosen) -> int | None:
    """None where the levels are mixed."""
    if player.level is None and chosen["level"] == FITTED:
        return level_for(deck, player.latest.get(deck.id, ()))
    return number_in(chosen["level"]) if player.level is None else player.level
