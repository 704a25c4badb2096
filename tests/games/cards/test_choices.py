from functools import cache
from itertools import combinations
from random import Random

import pytest

from games.algebra import is_simplified, parse
from games.cards.answer_key import answer_key
from games.cards.choices import choices_for
from games.cards.deck import Deck, Form, Value
from tests.fixed_decks import FIXED_DECKS, fixed_deck
from tests.games.cards.guessing import GUESSES, questions, success


@cache
def asked(deck_id):
    return questions(fixed_deck(deck_id), deals=5, every=3)


def choices(text, values, seed):
    """The form is one of the first value."""
    first, *others = values.split()
    deck = Deck("", "", (Value(first, (Form(text, 1),)), *(Value(v, ()) for v in others)))
    return choices_for(text, answer_key(deck, {text}), Random(seed))


@pytest.mark.parametrize("deck_id", FIXED_DECKS)
def test_one_of_four_simplified_and_different_choices_is_right(deck_id):
    for text, offered, key in asked(deck_id)[::10]:
        answers = [parse(choice) for choice in offered]
        assert len(offered) == 4
        assert key.simplify(text) in offered
        assert all(map(is_simplified, answers))
        assert not any(key.kind.alike(*pair) for pair in combinations(answers, 2))


@pytest.mark.parametrize("deck_id", FIXED_DECKS)
def test_guessing_does_little_better_than_chance(deck_id):
    rates = {guess: success(guess, asked(deck_id)) for guess in GUESSES}
    # A way that seldom works tells something too: avoiding one at 12 % gives 29 %.
    assert {guess: rate for guess, rate in rates.items() if not 0.12 < rate < 0.35} == {}


@pytest.mark.parametrize("seed", range(5))
def test_the_typical_mistake_is_offered_though_it_is_no_value_of_the_deck(seed):
    assert "2/5" in choices("1/2+1/3", "5/6 1/2 1/3 1/6 2/3 1/4 3/4", seed)


@pytest.mark.parametrize("seed", range(5))
def test_the_wrong_choices_are_written_like_the_right_one(seed):
    offered = choices("1/2+1/10", "60% 1/2 0.25 3/4 1/5 1/3 2", seed)
    assert all(choice.endswith("%") for choice in offered)


@pytest.mark.parametrize("seed", range(5))
def test_the_mistake_that_a_form_is_about_goes_before_others(seed):
    values = "x+2 1 -1 2 x 2x -x x+1 x-1 3x 1-x 2x-1 2x-2"
    assert "x-2" in choices("3x-(2x-2)", values, seed)


def test_a_short_form_without_a_typical_mistake_gets_another_among_its_choices():
    offered = [choices("3-8", "-5 5 -2 2 -3 3 -4 4 6 -6 7 -7 8", seed) for seed in range(20)]
    assert sum("5" in four for four in offered) >= 15
