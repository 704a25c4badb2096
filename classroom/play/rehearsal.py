"""The first use of each form in a deck takes milliseconds of algebra, which a table would wait for.

The algebra is remembered, so it is done beforehand, while the pupils log in.
"""

import time
from contextlib import suppress
from functools import lru_cache
from random import Random

from classroom.play.models import Lesson, Setup
from games.algebra import Unreadable, parse
from games.algebra.explaining import steps
from games.cards.answer_key import AnswerKey
from games.cards.deck import LEVELS, Deck
from games.engine.game import AnyGame
from games.engine.players import Player
from games.learning.diagnosis import diagnose
from games.learning.evidence import skills_of

# Lets other classes' tables have the interpreter between two forms.
SECONDS_OF_REST = 0.001


def rehearse_coming_deals() -> None:
    """Not lessons that have begun: after a restart, the pupils who are coming back go first."""
    for setup in Setup.objects.filter(
        pk__in=Lesson.objects.filter(ended=None, tables=None).values("setup")
    ):
        rehearse_deals(setup)
        if setup.deck:
            _rehearse_forms(setup.deck)


def rehearse_deals(setup: Setup) -> None:
    if setup.deck:
        _rehearse_deals(setup.game, tuple(setup.chosen.items()), setup.deck)


@lru_cache(maxsize=32)
def _rehearse_deals(game: AnyGame, chosen: tuple[tuple[str, str], ...], deck: Deck) -> None:
    for level in LEVELS:
        game.deal(dict(chosen), deck, [Player(level)] * game.best_players, Random())


@lru_cache(maxsize=8)
def _rehearse_forms(deck: Deck) -> None:
    key = AnswerKey(positive_letters=deck.positive_letters)
    for value, other in zip(deck.values, deck.values[1:] + deck.values[:1], strict=True):
        for form in value.forms:
            skills_of(form.text, deck.positive_letters)
            diagnose(form.text, other.simplest, key)
            with suppress(Unreadable):
                steps(
                    parse(form.text),
                    positive_letters=deck.positive_letters,
                    goal=parse(value.simplest),
                )
            time.sleep(SECONDS_OF_REST)
