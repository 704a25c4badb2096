"""The exercises of one pupil's printed sheet."""

from collections import Counter
from random import Random
from typing import NamedTuple

from games.cards.deck import STARTER, Deck
from games.cards.forms import levels_off


class Exercise(NamedTuple):
    text: str
    simplest: str


def pick(deck: Deck, level: int, count: int, chance: Random) -> list[Exercise]:
    """At the level, or as near as the deck allows, and spread over its sections and answers.

    No form comes twice, so a small deck gives fewer than `count`.
    """
    forms = list({form.text: (form, one) for one in deck.values for form in one.forms}.values())
    chance.shuffle(forms)
    answers, sections, ranked = Counter[object](), Counter[object](), []
    for form, value in forms:
        distance = (form.level == STARTER) != (level == STARTER), levels_off(form, level)
        repeats = answers[distance, value.simplest]
        turn = sections[distance, repeats, form.section]
        answers[distance, value.simplest] += 1
        sections[distance, repeats, form.section] += 1
        ranked.append(((distance, repeats, turn), Exercise(form.text, value.simplest)))
    ranked.sort(key=lambda pair: pair[0])
    picked = [exercise for _rank, exercise in ranked[:count]]
    chance.shuffle(picked)
    return picked
