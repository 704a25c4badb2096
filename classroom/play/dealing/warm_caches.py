"""Starts the worker for deals while pupils log in, so that the teacher does not wait for it."""

from functools import lru_cache

from classroom.play.dealing import matches
from classroom.play.models import Lesson, Setup
from games.engine.players import Strength


def warm_caches() -> None:
    for setup_id in Lesson.objects.filter(ended=None, tables=None).values_list("setup", flat=True):
        deal_once(setup_id)


@lru_cache(maxsize=256)
def deal_once(setup_id: int) -> None:
    """The deal is thrown away, and the worker keeps the algebra."""
    if setup := Setup.objects.filter(pk=setup_id).first():
        matches.shuffle(setup, [Strength.MEDIUM] * setup.game.best_players)
