from itertools import combinations

import pytest

from games.cards.combining import share_that_combines
from games.cards.deck_file import read_deck
from games.cards.verdict import check_deck


def verdict(*lines):
    return check_deck(read_deck("\n".join(lines)))


def said(problems):
    return {problem.code: problem.blocks for problem in problems}


@pytest.mark.parametrize(
    ("form", "expected"),
    [
        ("2(x+1)", {}),
        ("2(x+", {"syntax": True}),
        ("4x/2x", {"ambiguous": True}),
        ("2/(x-x)", {"no-value": True}),
        ("(x+y+z)^40", {"limit": True}),
        ("2(x+2)", {"wrong-form": True}),
        ("2+2x", {"nothing-to-simplify": False}),
        ("x + x + 2", {"duplicate": False}),
        ("3(x+1)-(x+1)", {"too-large-for-corner": False}),
        ("3(x+1)-2(x+1)+(x+1)", {"too-large": True}),
    ],
)
def test_a_problem_is_put_beside_its_form(form, expected):
    found = verdict("value: x", "value: 2x+2", f"level 1: x+x+2; {form}")
    assert said(found.at(1, 1)) == expected
    assert found.at(1, 0) == []


@pytest.mark.parametrize(
    ("simplest", "expected"),
    [
        ("1-x", {}),
        ("", {"no-simplest": True}),
        ("2x+", {"syntax": True}),
        ("2x+x", {"not-simplest": True}),
        ("2*3", {"not-simplest": True}),
        ("2/4", {"not-simplest": True, "equal-values": True}),
        ("50%", {"equal-values": True}),
        ("2^10", {"left-as-factors": False}),
        ("2(x+1)", {"left-as-factors": False}),
    ],
)
def test_a_problem_is_put_beside_its_value(simplest, expected):
    found = verdict("value: 0,5", f"value: {simplest}")
    assert said(found.at(1)) == {**expected, "no-forms": False}


def test_a_wrong_form_is_told_what_it_equals():
    found = verdict("value: x+2", "value: 2x+2", "level 1: 2(x+1)-x; 2(x+2)")
    assert str(found.at(1, 0)[0].message) == "This is not 2x+2. It is x+2, which is answer 1."
    assert str(found.at(1, 1)[0].message) == "This is not 2x+2. It is 2x+4."


def test_percent_as_a_form_of_a_fraction_is_an_exercise():
    assert verdict("value: 1/2", "level 1: 50%").at(0, 0) == []


def test_letters_are_positive_only_when_the_deck_says_so():
    assert said(verdict("value: x", "level 1: √(x^2)").at(0, 0)) == {"wrong-form": True}
    assert verdict("positive letters: yes", "value: x", "level 1: √(x^2)").at(0, 0) == []


def test_values_that_do_not_combine_get_advice():
    found = verdict(
        *(f"value: {letter}\nlevel 1: 2{letter}-{letter}" for letter in "abcdefghjkmnp")
    )
    assert (found.combining, said(found.at())) == (0, {"few-combinations": False})


def test_a_form_exposes_a_mistake_that_leads_to_another_value():
    found = verdict("value: 3x+2", "value: 3x+6", "level 1: 3(x+2); 6+7x-4x")
    assert found.exposing == 0.5


def test_the_share_of_hands_is_that_found_by_looking_at_every_hand():
    made = {(0, 0, 1), (0, 1, 2), (2, 3, 3), (1, 3, 0)}
    hands = []
    for top in range(4):
        cards = [value for value in range(4) for _ in range(3 if value == top else 4)]
        for hand in combinations(cards, 7):
            hands.append(any((*pair, top) in made for pair in combinations(hand, 2)))
    assert share_that_combines(made, 4) == pytest.approx(sum(hands) / len(hands))
