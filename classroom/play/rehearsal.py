"""A deck's first deal takes seconds of algebra, during which no move can be stored.

The algebra is remembered, so it is done beforehand, while the pupils log in.
"""

from functools import lru_cache
from random import Random

from classroom.play.models import Lesson, Setup
from games.cards.deck import LEVELS
from games.engine.players import Player
from games.learning.evidence import skills_of


def rehearse_coming_deals() -> None:
    waiting = Lesson.objects.filter(ended=None, tables=None)
    for setup_id in list(waiting.values_list("setup", flat=True)):
        _rehearse(setup_id)


@lru_cache(maxsize=256)
def _rehearse(setup_id: int) -> None:
    setup = Setup.objects.get(pk=setup_id)
    if deck := setup.deck:
        for level in LEVELS:
            setup.game.deal(setup.chosen, deck, [Player(level)] * setup.game.best_players, Random())
        for form in (form for value in deck.values for form in value.forms):
            skills_of(form.text, deck.positive_letters)
