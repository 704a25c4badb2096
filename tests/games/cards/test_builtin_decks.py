import re
import subprocess
import sys
from itertools import pairwise
from statistics import mean

import pytest
import sympy
from sympy.parsing.sympy_parser import T, convert_xor, parse_expr, rationalize

from games.algebra import extent, parse
from games.algebra.comparing.terms import terms_of
from games.algebra.explaining import slips
from games.cards.builtin import TITLES, builtin_deck
from games.cards.deck import ABOVE_STARTER, STARTER
from games.cards.topics import TOPICS
from games.cards.verdict import check_deck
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
        for level in ABOVE_STARTER:
            forms = set(forms_at(level, value))
            assert len(forms) == 5
            assert max(extent(form).width for form in forms) <= 7.5


def test_sympy_agrees_that_the_forms_are_right(deck):
    letter = sympy.Symbol("x", positive=deck.positive_letters or None)
    names = {"x": letter, "t": letter, "sqrt": sympy.sqrt}

    def read(text):
        text = re.sub(r"(\d+) (\d+/\d+)", r"(\1+\2)", text).replace("%", "*(1/100)")
        text = re.sub(r"([\d.]+\*\(1/100\))", r"(\1)", text).replace(":", "/")
        return parse_expr(text, names, transformations=(*T[:6], convert_xor, rationalize))

    for value in deck.values:
        goal = read(value.simplest)
        for form in value.forms:
            difference = read(form.text) - goal
            assert difference == 0 or sympy.cancel(difference) == 0, form.text


def test_each_value_has_ten_short_starter_forms_of_mostly_one_step(deck):
    steps = []
    for value in deck.values:
        goal, forms = parse(value.simplest), set(forms_at(STARTER, value))
        assert len(forms) == 10
        for form in forms:
            assert len(terms_of(form)) <= len(terms_of(goal)) + 1
            assert extent(form).width <= 7.5
            assert deck.kind.needs_work(form, goal)
            steps.append(len(deck.kind.steps(form)))
    assert max(steps) <= 2
    assert mean(steps) < 1.25


@pytest.mark.parametrize("deck_id", ["linear", "quadratics"])
def test_level_1_has_mostly_three_terms_or_fewer(deck_id):
    forms = forms_at(1, *builtin_deck(deck_id).values)
    assert mean(len(terms_of(form)) > 3 for form in forms) < 1 / 3


def test_each_level_takes_more_steps_than_the_one_before(deck):
    counts = [
        mean(len(deck.kind.steps(form)) for form in forms[::3])
        for forms in (forms_at(level, *deck.values) for level in ABOVE_STARTER)
    ]
    assert all(harder > easier + 0.5 for easier, harder in pairwise(counts))


@pytest.mark.parametrize("level", ABOVE_STARTER)
def test_on_about_half_of_the_forms_a_typical_mistake_gives_another_value(deck, level):
    index = deck.kind.index_of([parse(value.simplest) for value in deck.values])
    assert mean(map(index.exposes_a_mistake, forms_at(level, *deck.values))) >= 0.45


def test_the_mistakes_counted_are_those_that_a_pupil_would_be_told_of(deck):
    index = deck.kind.index_of([parse(value.simplest) for value in deck.values])
    for form in forms_at(2, *deck.values)[::8]:
        named = slips(form, positive_letters=deck.positive_letters)
        typical = {attempt.mistake for attempt in deck.kind.attempts(form)}
        landing = {slip.mistake for slip in named if index.place_of(slip.answer) is not None}
        assert index.exposes_a_mistake(form) == bool(landing & typical)


def test_the_shape_of_a_form_does_not_give_its_value_away(deck):
    assert success_by_shape(deck) < 2 / 13


def test_loading_the_decks_needs_no_sympy():
    code = "import sys, games.cards.builtin as b; b.builtin_decks(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "games.cards.builtin" in loaded.split()
    assert "sympy" not in loaded.split()
