"""A deck's first deal takes seconds of algebra, and in a transaction it would hold up every table.

The algebra is remembered, so it is done beforehand.
"""

from functools import lru_cache
from random import Random

from classroom.play.models import Lesson, Setup
from games.cards.deck import LEVELS, Deck
from games.engine.game import AnyGame
from games.engine.players import Player
from games.learning.evidence import skills_of


def rehearse_coming_deals() -> None:
    """While the pupils log in."""
    for setup in Setup.objects.filter(
        pk__in=Lesson.objects.filter(ended=None, tables=None).values("setup")
    ):
        rehearse(setup)


def rehearse(setup: Setup) -> None:
    if setup.deck:
        _rehearse(setup.game, tuple(setup.chosen.items()), setup.deck)


@lru_cache(maxsize=64)
def _rehearse(game: AnyGame, chosen: tuple[tuple[str, str], ...], deck: Deck) -> None:
    for level in LEVELS:
        game.deal(dict(chosen), deck, [Player(level)] * game.best_players, Random())
    for form in (form for value in deck.values for form in value.forms):
        skills_of(form.text, deck.positive_letters)
