import pytest

from games.algebra import equivalent, parse
from games.algebra.comparing.terms import outline
from games.algebra.explaining import steps
from games.cards.builtin import TITLES, builtin_deck


@pytest.mark.parametrize("deck_id", TITLES)
def test_every_form_goes_by_equivalent_steps_to_its_simplest_form(deck_id):
    deck = builtin_deck(deck_id)
    options = {"positive_letters": deck.positive_letters}
    for value in deck.values:
        goal = parse(value.simplest)
        for form in value.forms:
            found = steps(parse(form.text), goal=goal, **options)
            assert all(equivalent(step.expr, goal, **options) for step in found), form.text
            assert outline(found[-1].expr) == outline(goal), form.text
