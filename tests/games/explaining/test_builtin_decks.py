from random import Random

import pytest

from games.algebra import equivalent, parse
from games.algebra.comparing.terms import outline
from games.cards.builtin import builtin_deck
from games.cards.topics import TOPICS
from games.kinds import Expressions

DECKS = [topic.id for topic in TOPICS.values() if isinstance(topic.kind, Expressions)]


@pytest.mark.parametrize("deck_id", DECKS)
def test_a_form_of_each_value_goes_by_equivalent_steps_to_its_simplest_form(deck_id):
    deck, chance = builtin_deck(deck_id), Random(deck_id)
    options = {"positive_letters": deck.positive_letters}
    for value in deck.values:
        goal, form = parse(value.simplest), chance.choice(value.forms)
        found = deck.kind.steps(deck.kind.parse(form.text), goal)
        assert all(equivalent(step.expr, goal, **options) for step in found), form.text
        assert outline(found[-1].expr) == outline(goal), form.text
