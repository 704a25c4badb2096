from random import Random

import pytest

from games.cards.answer_key import AnswerKey
from games.cards.choices import choices_for
from games.kinds import EXPRESSIONS, QUANTITIES, Notation
from games.learning.answers import is_right
from games.messages import Refusal


def judged(answer, card, simplest):
    kind = QUANTITIES if "cm" in simplest else EXPRESSIONS
    key = AnswerKey((simplest,), {card: 0, simplest: 0}).with_kind(kind)
    return is_right(kind.as_meant(answer, card, simplest), card, key)


@pytest.mark.parametrize(
    ("card", "simplest", "right", "wrong"),
    [
        ("[triangle-angle 50 60]", "70", "70; 70°; v = 70 °; 70 grader", "110°; v=7"),
        ("[spinner 3 8]", "3/8", "3/8; 0,375; 37,5 %; P = 3/8; P(grå)=3/8", "3/5; 0,4; 3; 39 %"),
        ("[kilo-price 3 45]", "15", "15; 15 kr; 15 kr/kg; 15kr per kilo; 15:-", "135 kr"),
        ("[diagonal 4 3]", "5", "5; 5 cm; x = 5", "7 cm"),
        ("[circle-area 3 cm]", "28.26 cm^2", "28,26; A = 28,26 cm²", "18,84; 28,2; 29"),
        ("[dots 3 1]", "3n+1", "3n+1; 1+3n; a = 3n + 1; f(n)=3n+1", "3n+4"),
    ],
)
def test_an_answer_may_have_its_name_and_its_unit(card, simplest, right, wrong):
    assert all(judged(answer, card, simplest) for answer in right.split("; "))
    assert not any(judged(answer, card, simplest) for answer in wrong.split("; "))


@pytest.mark.parametrize(
    ("card", "simplest", "answers", "problem"),
    [
        ("[die 6]", "1/6", "0,17; 0,167; 17 %; 16,7%; 0,16", "rounded"),
        ("[spinner 1 4]", "1/4", "25", "percent sign"),
        ("[circle-area 3 cm]", "28.26 cm^2", "28; 28,3 cm²; 28,27; 28,274", "3.14"),
        ("[diagonal 4 3]", "5", "5 m", "no m on the card"),
    ],
)
def test_an_answer_that_is_all_but_right_is_asked_for_again(card, simplest, answers, problem):
    for answer in answers.split("; "):
        with pytest.raises(Refusal, match=problem):
            judged(answer, card, simplest)


def test_no_other_choice_is_the_answer_rounded_or_made_with_a_better_pi():
    card, values = "[circle-perimeter 30 cm]", ("94.2 cm", "31.4 cm", "62.8 cm", "15.7 cm")
    key = AnswerKey(values, {card: 0}).with_kind(QUANTITIES)
    choices = choices_for(card, key, Random(1))
    assert [text for text in choices if 93 < float(text.split()[0]) < 96] == ["94.2 cm"]


@pytest.mark.parametrize("draft", ["v = 17°", "17 grader", "P(grå)=17", "17:-"])
def test_the_preview_shows_the_number_of_an_answer_with_a_name_or_a_unit(draft):
    notation = Notation(",", "/", str)
    assert EXPRESSIONS.typeset_draft(draft, notation) == EXPRESSIONS.typeset_draft("17", notation)
