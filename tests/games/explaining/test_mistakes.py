from pathlib import Path

import pytest

from games.algebra import Unreadable, equivalent, parse, to_text
from games.algebra.explaining import MISTAKES, SKILLS, diagnose, slips

LINES = Path(__file__).with_name("answers.tsv").read_text(encoding="utf-8").splitlines()
ANSWERS = [line.split("\t") for line in LINES[1:]]


def named(expression, answer):
    return diagnose(parse(expression), parse(answer)) or "-"


@pytest.mark.parametrize("mistake", [*MISTAKES, "-"])
def test_answers_get_the_mistake_behind_them_or_none(mistake):
    cases = [(expression, answer) for expression, answer, label in ANSWERS if label == mistake]
    assert cases
    assert {case: named(*case) for case in cases} == dict.fromkeys(cases, mistake)


@pytest.mark.parametrize("mistake", MISTAKES.values(), ids=MISTAKES)
def test_the_example_of_a_mistake_shows_that_mistake(mistake):
    expression, wrong, right = mistake.example
    assert named(expression, wrong) == mistake.id
    assert equivalent(parse(expression), parse(right))
    assert mistake.skill in SKILLS


@pytest.mark.parametrize(
    ("expression", "answer", "mistake", "also_fits"),
    [
        ("2^-2", "-4", "negative-exponent", "2*(-2)"),
        ("5^0", "0", "zero-exponent", "5*0"),
        ("-2(x-3)", "-2x-6", "minus-bracket", "-2x-(-2)(-3)"),
        ("(-3)^2", "-9", "minus-squared", "-(-3)(-3)"),
    ],
)
def test_the_more_specific_of_two_mistakes_is_named(expression, answer, mistake, also_fits):
    assert equivalent(parse(answer), parse(also_fits))
    assert named(expression, answer) == mistake


def test_a_near_miss_is_not_taken_for_a_mistake():
    assert named("1/3+1/4", "2/7") == "add-across"
    assert named("1/3+1/4", "0.2857142857142857") == "-"


def test_a_mistake_is_found_where_the_letters_must_be_negative():
    assert named("3(sqrt(-x)+2)", "3sqrt(-x)+2") == "distribute-first-only"


def test_slips_are_simplified_and_the_most_direct_comes_first():
    found = [(slip.mistake, to_text(slip.answer)) for slip in slips(parse("3(x+2)+x"))]
    assert found[0] == ("distribute-first-only", "4x+2")
    assert ("unlike-terms", "10x") in found


@pytest.mark.parametrize("text", ["2^2", "7", "1/2-1/2"])
def test_a_mistake_that_gives_the_right_value_or_none_is_no_slip(text):
    assert slips(parse(text)) == ()


def test_an_answer_without_a_value_is_refused():
    with pytest.raises(Unreadable, match="divides by zero"):
        named("1/2-1/2", "0/0")
