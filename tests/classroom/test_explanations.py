import re

import pytest
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.html import strip_tags

from games.algebra.explaining import MISTAKES, OBSERVATIONS
from games.cards.answer_key import AnswerKey
from games.learning.diagnosis import diagnose


def told(template, card, answer, **context):
    context["diagnosis"] = diagnose(card, answer, AnswerKey())
    page = render_to_string(f"learning/{template}.html", context)
    return re.sub(r"\s+", " ", strip_tags(page)).strip()


@pytest.mark.parametrize(
    ("card", "answer", "hint"),
    [
        ("3-8", "5", MISTAKES["subtraction-reversed"].hint),
        ("4+5", "-9", OBSERVATIONS["sign"].hint),
        ("2(x+1)+x", "17x-40", "Start here: Multiply into the bracket. = 2x+2+x"),
        ("3(x+2)", "17x-40", "Start here: Multiply into the bracket."),
        ("5^0", "17", "Go through it one step at a time."),
    ],
)
def test_a_hint_is_the_mistakes_or_the_observations_or_a_step_short_of_the_answer(
    card, answer, hint
):
    assert told("hint", card, answer) == hint


def test_the_explanation_gives_the_observation_and_else_only_steps():
    assert told("diagnosis", "4+5", "-9").startswith(OBSERVATIONS["sign"].advice)
    assert told("diagnosis", "4+5", "77").startswith("Start here: Add or subtract.")
    assert told("diagnosis", "4+5", "77", open=True).startswith("Show the steps")


@pytest.mark.parametrize(
    ("card", "answer", "check"),
    [
        ("x+x", "1 000", "x+x = 6, inte 1000"),
        ("x+x", "0,3", "x+x = 6, inte 0,3"),
        ("7", "x+x", "x+x = 6, inte 7"),
    ],
)
def test_a_number_is_not_checked_against_itself(card, answer, check):
    with translation.override("sv"):
        assert f"x = 3: {check} Visa" in told("diagnosis", card, answer)
