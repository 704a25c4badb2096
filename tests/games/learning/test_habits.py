import pytest

from games.cards.deck import Form
from games.kinds import EXPRESSIONS
from games.learning.habits import habits_of, suspected_by
from games.learning.telling_apart import telling_forms
from tests.games.learning.days import days, tries

MANY = "+" * 90


@pytest.mark.parametrize(
    ("marks", "habits"),
    [
        ([MANY + "aa"], []),
        ([MANY + "aaaaaa"], ["a"]),
        (["aaa+", "+aaa"], ["a"]),
        (["aaaaaa" + "-" * 30], []),
        ([MANY + "a"] * 40, []),
        (["a" * 20, MANY, MANY], []),
        (["[ab]" * 9], []),
        (["[ab]" * 8 + "a"], []),
        (["[ab]" * 15], ["a"]),
        (["[ab]" * 15 + "b"], []),
        (["[ab]" * 9, "bbb"], ["b"]),
        (["[ab]" * 9 + "bbbbbba"], ["b"]),
        (["[ab]" * 3 + "a" * 15 + "b" * 15], ["a", "b"]),
    ],
)
def test_a_habit_recurs_beyond_chance_and_beyond_its_rivals(marks, habits):
    assert sorted(habits_of(days(*marks))) == habits


@pytest.mark.parametrize("how", [{"kind": "chosen"}, {"kind": "matched"}, {"helped": True}])
def test_only_unaided_typed_answers_show_a_habit(how):
    assert habits_of(days(tries("a" * 20, **how))) == []


def test_slips_on_one_sort_of_card_are_not_weighed_against_another():
    rare = tries("aaa", ["powers"])
    assert habits_of(days(rare, *[tries("a" + "-" * 9, [skill]) for skill in "uvwxyz"])) == []


def test_mistakes_are_suspected_together_until_other_answers_decide():
    assert suspected_by(days("+[ab]c")) == (("a", "b"),)
    assert suspected_by(days("+[ab]c", "bbbb")) == ()
    assert suspected_by(days("[ab]", "+", "+", "+")) == ()


def test_a_telling_card_is_one_on_which_the_mistakes_differ():
    forms = [Form(text, 1) for text in ("3x+2x", "5-(x+2)", "2(x+3)")]
    group = ("minus-bracket", "distribute-first-only")
    assert telling_forms(forms, [], EXPRESSIONS) == []
    assert Form("2(x+3)", 1) in telling_forms(forms, [group], EXPRESSIONS)
    assert Form("3x+2x", 1) not in telling_forms(forms, [group], EXPRESSIONS)
