"""Answers to built-in cards, as pupils type them."""

import pytest

from games.cards.answer_key import AnswerKey
from games.kinds import EQUATIONS, EXPRESSIONS, QUANTITIES
from games.learning.answers import is_right
from games.messages import Refusal


def judged(answer, card, simplest):
    kind = EQUATIONS if "=" in simplest else QUANTITIES if " " in simplest else EXPRESSIONS
    key = AnswerKey((simplest,), {card: 0, simplest: 0}).with_kind(kind)
    return is_right(kind.as_meant(answer, card, simplest), card, key)


@pytest.mark.parametrize(
    ("card", "simplest", "right", "wrong"),
    [
        ("10^13/10^9", "10000", "10^4|10⁴|1*10^4|10 000", "10^22|10^3|1.000"),
        ("10^7*10^(-9)", "0.01", "10^-2|10⁻²|0,01", "10^2|-10^2"),
        ("[kilo 40]", "4*10^4", "40 000 W|4*10^4 W|4·10⁴ watt", "4000 W"),
        ("[milli 6]", "6*10^(-3)", "0,006 g|6*10^(-3) g", "6 g"),
        ("[change 100 140]", "40%", "40 procent|40 prosent|= 40 %", "140 procent|-40%"),
        ("[estimate-tens 19*19]", "400", "ca 400|ca. 400|≈400|~400|omtrent 400", "ca 100"),
        ("[bag 3 5]", "3/8", "3 av 8", "3 av 5"),
        ("[outfits 7 4]", "28", "28 sätt|28 måter|28 st", "11 sätt"),
        ("[pattern 7 6]", "6n+1", "an=6n+1|a_n = 6n+1|Fₙ=6n+1", "a_n=6n+7"),
        ("[table 3 1 0 1 2]", "y=3x+1", "f(x)=3x+1|f(x) = 1+3x", "f(x)=x+3"),
        ("x^2=25", "x=+-5", "x=5 x=-5|x = -5 v x = 5|x=5 & x=-5", "x=5|x=5 x=0"),
        ("[factor-out 6x+9 3]", "2x+3", "2x+3|(2x+3)|3(2x+3)|3 · (3+2x)", "2x+9|3(2x+9)|2(2x+3)"),
        ("[factor-out 4x^3-6x^2 2x^2]", "2x-3", "2x²(2x−3)|2x^2*(2x-3)", "2x(2x-3)"),
    ],
)
def test_it_is_judged_by_what_it_means(card, simplest, right, wrong):
    assert [one for one in right.split("|") if not judged(one, card, simplest)] == []
    assert [one for one in wrong.split("|") if judged(one, card, simplest)] == []


@pytest.mark.parametrize(
    ("card", "simplest", "answers", "problem"),
    [
        ("10^4", "10000", "10^4|1*10^4", "simplified further"),
        ("10^4", "10000", "10.000", "Write 10000 or 10,000"),
        ("1.5 km = ? m", "1500 m", "1.500|1.500 m", "Write 1500 or 1,500"),
        ("[change-down 20 11]", "45%", "-45%|−45 %|-45", "without a minus"),
        ("[shaded-grid 5 6]", "5/6", "83 %|0,83", "rounded"),
        ("[number-line 0 1 6 1]", "1/6", "0,17|0,167", "rounded"),
        ("x^2=25", "x=+-5", "5 -5|x=5 -5", "both cases"),
        ("x^2=25", "x=+-5", "x=-+5", "key ±"),
    ],
)
def test_it_is_asked_for_again(card, simplest, answers, problem):
    for answer in answers.split("|"):
        with pytest.raises(Refusal, match=problem):
            judged(answer, card, simplest)


@pytest.mark.parametrize(
    ("card", "steps"),
    [
        ("[before-rise 36 20]", "36/(1+0.2) 36/1.2 30"),
        ("[before-fall 170 15]", "170/(1-0.15) 170/0.85 200"),
        ("[whole 25 20]", "20/0.25 80"),
    ],
)
def test_the_whole_is_found_by_dividing_by_a_decimal(card, steps):
    found = EXPRESSIONS.steps(EXPRESSIONS.parse(card))
    assert [EXPRESSIONS.to_text(step.expr) for step in found] == steps.split()
