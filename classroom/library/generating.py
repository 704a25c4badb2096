"""The deck generator's work, as jobs. It takes seconds, and only a worker imports it."""

from random import Random

from classroom import jobs
from games.cards.deck import Deck


def on_topic(topic: str, chance: Random) -> Deck:
    return jobs.run(_generate, topic, chance)


def filled_in(deck: Deck, chance: Random) -> Deck:
    return jobs.run(_fill_in, deck, chance)


def _generate(topic: str, chance: Random) -> Deck:
    from games.cards.making import generate

    return generate(topic, chance)


def _fill_in(deck: Deck, chance: Random) -> Deck:
    from games.cards.making import fill_in

    return fill_in(deck, chance)
