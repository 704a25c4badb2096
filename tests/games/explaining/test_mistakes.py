from pathlib import Path

import pytest

from games.algebra import Unreadable, equivalent, parse, to_text
from games.algebra.explaining import MISTAKES, OBSERVATIONS, SKILLS, diagnose, slips
from games.cards.answer_key import AnswerKey
from games.learning import diagnosis

LINES = Path(__file__).with_name("answers.tsv").read_text(encoding="utf-8").splitlines()
ANSWERS = [line.split("\t") for line in LINES[1:]]
KEY = AnswerKey()


def named(expression, answer):
    return diagnose(parse(expression), parse(answer)) or "-"


@pytest.mark.parametrize("mistake", sorted({label for _, _, label in ANSWERS}))
def test_answers_get_the_mistake_behind_them_or_none(mistake):
    cases = [(expression, answer) for expression, answer, label in ANSWERS if label == mistake]
    assert {case: named(*case) for case in cases} == dict.fromkeys(cases, mistake)


@pytest.mark.parametrize("mistake", MISTAKES.values(), ids=MISTAKES)
def test_the_examples_of_a_mistake_show_that_mistake(mistake):
    assert {named(*example) for example in mistake.examples} == {mistake.id}
    assert mistake.skill in SKILLS


def test_the_manual_lists_every_mistake_and_observation():
    manual = (Path(__file__).parents[3] / "docs/explaining.md").read_text(encoding="utf-8")
    assert [one for one in (*MISTAKES, *OBSERVATIONS) if f"`{one}`" not in manual] == []


def test_no_hint_has_a_number_in_it():
    hints = [one.hint for one in (*MISTAKES.values(), *OBSERVATIONS.values())]
    assert [hint for hint in hints if any(map(str.isnumeric, hint))] == []


@pytest.mark.parametrize(
    ("expression", "answer", "mistake"),
    [
        ("x+2(3-8)x", "11x", "sign-of-product"),
        ("(4x-x)/2+1", "3", "letter-taken-away"),
        ("10-0.3*0.2", "9.4", "point-in-product"),
        ("2(1/2+1/5)", "2/5", "numerators-not-extended"),
        ("3x-5x+sqrt(36)", "18-2x", "root-as-half"),
        ("4(x+3)+2(x+5)", "2x+22", "distribute-last-only"),
        ("3(2x-4)+2(x-3)", "8x+18", "two-minuses-make-plus"),
        ("5+20%*60", "8", "divide-by-percentage"),
    ],
)
def test_a_mistake_is_found_inside_an_expression_and_after_right_steps(expression, answer, mistake):
    assert named(expression, answer) == mistake


def test_a_misreading_of_notation_needs_the_answer_in_that_notation():
    assert named("3/8", "3%") == "fraction-digits-copied"
    assert named("3/8", "3/100") == "-"


@pytest.mark.parametrize("case", ["1/3 0.3", "3/8 0.38", "3/8 38%", "11/9 1.2"])
def test_rounding_rightly_is_not_taken_for_copying_digits(case):
    assert named(*case.split()) == "-"


def test_every_mistake_that_gives_the_answer_is_kept():
    found = diagnosis.diagnose("-4-3", "-1", KEY)
    assert (found.mistakes, found.observation) == (("minus-set-aside", "plus-for-minus"), None)
    answers = KEY.kind.slips(parse("-4-3"))
    assert answers["minus-set-aside"] == answers["plus-for-minus"] == "-1"


@pytest.mark.parametrize(
    ("card", "answer", "mistake", "step"),
    [
        ("(1/6)*2", "2/12", "scale-both", ("", "(1*2)/(6*2)")),
        ("5-(x+2)", "7-x", "minus-bracket", ("", "5-x+2")),
        ("3(x+2)", "3x+2", "distribute-first-only", ("", "")),
        ("2*3-4*2", "2", "subtraction-reversed", ("6-8", "8-6")),
        ("x+2-3", "0", "unlike-terms", ("", "")),
        ("-4-3", "-1", "plus-for-minus", ("", "-4+3")),
        ("-4-3", "-1", "add-across", None),
        ("2 3", "1", "add-across", None),
    ],
)
def test_the_faulty_step_is_written_as_the_pupil_would(card, answer, mistake, step):
    assert diagnosis.faulty_step(card, answer, mistake, KEY.kind) == step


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


def test_one_faulty_step_does_not_get_two_names():
    assert diagnosis.diagnose("(12x-12)/6", "12x-2", KEY).mistakes == ("cancel-one-term",)
    found = diagnosis.diagnose("(2/3):(5/7)", "10/21", KEY).mistakes
    assert found[0] == "no-reciprocal"
    assert "multiply-for-divide" not in found


def test_a_near_miss_is_not_taken_for_a_mistake():
    assert named("1/3+1/4", "2/7") == "add-across"
    assert named("1/3+1/4", "0.2857142857142857") == "-"


def test_a_mistake_is_found_where_the_letters_must_be_negative():
    assert named("3(sqrt(-x)+2)", "3sqrt(-x)+2") == "distribute-first-only"


def test_slips_are_simplified_and_the_most_direct_comes_first():
    found = [(slip.mistake, to_text(slip.answer)) for slip in slips(parse("3(x+2)+x"))]
    assert found[0] == ("distribute-first-only", "4x+2")
    assert ("unlike-terms", "10x") in found


@pytest.mark.parametrize(
    ("text", "mistake"), [("2^2", "power-as-product"), ("1/2-1/2", "add-across")]
)
def test_a_mistake_that_gives_the_right_value_or_none_is_no_slip(text, mistake):
    assert mistake not in [slip.mistake for slip in slips(parse(text))]


def test_a_faulty_rule_that_leads_past_a_limit_is_left_out():
    found = KEY.kind.slips(parse("(10^-2)^0.000000000000000000000000001"))
    assert "power-as-product" in found
    assert named("-".join(["2*3"] * 200), "17") == "-"


def test_an_answer_without_a_value_is_refused():
    with pytest.raises(Unreadable, match="divides by zero"):
        named("1/2-1/2", "0/0")
