import subprocess
import sys
from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from games.algebra import extent, parse
from games.algebra.explaining import slips
from games.cards.builtin import TITLES, builtin_deck
from games.cards.deck import ABOVE_STARTER as LEVELS
from games.cards.making import TOPICS
from games.cards.verdict import check_deck
from tests.games.algebra import oracle
from tests.games.cards.guessing import success_by_shape


@pytest.fixture(params=["linear", "quadratics", "powers", "negatives", "fractions"])
def deck(request):
    return builtin_deck(request.param)


def forms_at(level, *values):
    return [parse(form.text) for value in values for form in value.forms if form.level == level]


def test_it_has_no_problems_and_its_values_combine(deck):
    verdict = check_deck(deck)
    assert verdict.problems == ()
    assert verdict.combining >= 0.75
    assert deck.title == TITLES[deck.id] == TOPICS[deck.id].title


def test_each_value_has_five_forms_at_each_level_that_fit_a_corner(deck):
    assert len(deck.values) == 13
    for value in deck.values:
        for level in LEVELS:
            forms = set(forms_at(level, value))
            assert len(forms) == 5
            assert max(extent(form).width for form in forms) <= 7.5


@pytest.mark.parametrize("deck_id", ["linear", "quadratics", "negatives", "fractions"])
def test_plain_arithmetic_agrees_that_the_forms_are_right(deck_id):
    point = oracle.random_point(Random(1))
    point["t"] = point["y"]
    for value in builtin_deck(deck_id).values:
        results = {oracle.value(parse(form.text), point) for form in value.forms}
        assert results == {oracle.value(parse(value.simplest), point)}


def test_each_level_takes_more_steps_than_the_one_before(deck):
    counts = [
        mean(len(deck.kind.steps(form)) for form in forms[::3])
        for forms in (forms_at(level, *deck.values) for level in LEVELS)
    ]
    assert all(harder > easier + 0.5 for easier, harder in pairwise(counts))


@pytest.mark.parametrize("level", LEVELS)
def test_on_half_of_the_forms_a_typical_mistake_gives_another_value(deck, level):
    index = deck.kind.index_of([parse(value.simplest) for value in deck.values])
    assert mean(map(index.exposes_a_mistake, forms_at(level, *deck.values))) >= 0.5


def test_the_mistakes_counted_are_those_that_a_pupil_would_be_told_of(deck):
    index = deck.kind.index_of([parse(value.simplest) for value in deck.values])
    for form in forms_at(2, *deck.values)[::8]:
        named = slips(form, positive_letters=deck.positive_letters)
        lands = any(index.place_of(slip.answer) is not None for slip in named)
        assert index.exposes_a_mistake(form) == lands


def test_the_shape_of_a_form_does_not_give_its_value_away(deck):
    assert success_by_shape(deck) < 2 / 13


def test_loading_the_decks_needs_no_sympy():
    code = "import sys, games.cards.builtin as b; b.builtin_decks(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "games.cards.builtin" in loaded.split()
    assert "sympy" not in loaded.split()
