from random import Random

import pytest

from games.algebra import parse
from games.algebra.estimates import point_for
from games.algebra.explaining.mistakes.attempts import attempts
from games.algebra.tree import letters_in, walk
from games.cards.deck import Deck, Form, Value
from games.cards.deck_file import read_deck
from games.cards.making.filling import decks
from games.cards.making.filling.decks import fill_in
from games.cards.making.filling.gaps import DRAWN, SOLVED
from games.cards.making.filling.shapes import TOPICS, general
from games.cards.making.unsuitable import is_padded
from games.cards.verdict import check_deck
from games.messages import Refusal
from tests.fixed_decks import fixed_deck


def test_every_pattern_has_known_gaps_and_at_most_one_to_solve_for():
    for shapes in (general.SHAPES, *((topic.starters, *topic.shapes) for topic in TOPICS.values())):
        for pattern in " ".join(shapes).split():
            assert set(letters_in(parse(pattern.replace("±", "+")))) <= {*DRAWN, *SOLVED, *"xyz"}
            assert sum(map(str.isupper, pattern)) <= 1


@pytest.mark.parametrize("text", ["1*x", "3x+1-3x", "3x+(2-3x)", "x-x+5-3", "4(3x+2)/4", "(3-3)*2"])
def test_padding_is_known_for_what_it_is(text):
    assert is_padded(parse(text), point_for([]))


def test_a_half_written_deck_keeps_what_it_has_and_gets_the_rest():
    draft = read_deck("title: Ours\nvalue: 0,5\nlevel 3: 0,2+0,3\nvalue:\nlevel 1: 3·0,25")
    deck = fill_in(draft, Random(1))
    assert deck.title == "Ours"
    assert [(value.simplest, value.forms[0]) for value in deck.values[:2]] == [
        ("0,5", Form("0,2+0,3", 3)),
        ("0.75", Form("3·0,25", 1)),
    ]
    for value in deck.values:
        levels = [form.level for form in value.forms]
        assert [levels.count(level) for level in (1, 2, 3)] == [5, 5, 5]
        assert levels.count(0) >= 3
    assert not any("/" in value.simplest for value in deck.values)
    assert check_deck(deck).problems == ()


@pytest.mark.parametrize(
    "text",
    ["2a+3b", "3x+2y-5", "x^2-4", "6a^2b", "(x+1)/(x-1)", "1+√3", "2^n", "3/7", "-1000", "0"],
)
def test_a_value_of_any_school_kind_gets_right_forms_at_each_level(text):
    # Twelve values that can't be read leave only this one to be worked on.
    unread = (Value("?", (Form("?", 1),)),) * 12
    deck = fill_in(Deck("", "", (Value(text, ()), *unread)), Random(1))
    assert deck.values[1:] == unread
    levels = [form.level for form in deck.values[0].forms]
    assert min(map(levels.count, (1, 2, 3))) >= 4
    assert not [problem for problem in check_deck(deck).blocking if problem.value == 0]


def test_a_full_deck_is_left_as_it_is():
    assert fill_in(fixed_deck("powers"), Random(1)) == fixed_deck("powers")


def test_there_must_be_something_to_start_from():
    with pytest.raises(Refusal, match="at least one answer"):
        fill_in(read_deck("value: 1/0"), Random(1))


def test_filling_in_stops_when_its_work_is_spent(monkeypatch):
    monkeypatch.setattr(decks, "MAX_WORK_FOR_A_DECK", 50_000)
    with pytest.raises(Refusal, match="too large to work out"):
        fill_in(read_deck("value: (x+1)^20"), Random(0))


def test_the_mistakes_tried_on_a_high_power_are_limited_by_their_size():
    found = attempts(parse("(x+1)^20-x"), False)
    assert 0 < sum(len(list(walk(attempt.expr))) for attempt in found) <= 20_000
