from decimal import Decimal
from random import Random

import pytest

from games.algebra import parse
from games.cards.making import generate
from games.cards.making.exercises import filled
from games.cards.making.from_topic import deck_of
from games.cards.making.unsuitable import cancels_a_term
from games.cards.topics.topic import Chapter, Pattern, Topic
from games.messages import Refusal
from tests.games.cards.oracles import are_equivalent


def made(*patterns, seed=0, **settings):
    chapters = (Chapter("one", "One", {1: patterns}),)
    about = {"id": "t", "title": "T", "years": (8,), "area": "algebra", "samples": ()}
    deck = deck_of(Topic(chapters=chapters, **about, **settings), Random(seed))
    return {value.simplest: [form.text for form in value.forms] for value in deck.values}


SUMS = Pattern("{a}x±{b}x", a=range(1, 13), b=range(1, 13))


def test_exercises_are_grouped_by_value_and_the_seed_decides_which():
    deck = made(SUMS, answers=["5x", "7x", "23x"])
    assert {simplest: len(forms) for simplest, forms in deck.items()} == {"5x": 10, "7x": 10}
    assert all(are_equivalent(form, value) for value, forms in deck.items() for form in forms)
    assert deck == made(SUMS, answers=["5x", "7x", "23x"])
    assert deck != made(SUMS, answers=["5x", "7x", "23x"], seed=1)


def test_a_pattern_that_gives_a_wrong_answer_gives_no_card():
    def sums(answer):
        return Pattern("{a}+{b}", a=range(1, 12), b=lambda a: 12 - a, answer=answer)

    assert list(made(sums("12"))) == ["12"]
    assert made(sums("13")) == {}


@pytest.mark.parametrize(
    ("template", "fillers", "text"),
    [
        ("{a}x+{b}", {"a": 1, "b": -3}, "x-3"),
        ("{a}(x-{b})", {"a": -1, "b": -1}, "-(x+1)"),
        ("{a}*{b}", {"a": Decimal("0.50"), "b": Decimal("2E+2")}, "0.5*200"),
    ],
)
def test_gaps_are_filled_as_a_person_would_write(template, fillers, text):
    assert filled(template, fillers) == text


def test_a_term_that_is_there_only_to_cancel_is_known():
    assert cancels_a_term(parse("3*3x-9x-1"), parse("-1"))
    assert not cancels_a_term(parse("9x-(2x+4)"), parse("7x-4"))


def test_an_unknown_topic_is_refused_with_those_that_there_are():
    with pytest.raises(Refusal, match="linear, quadratics"):
        generate("sums", Random(0))
