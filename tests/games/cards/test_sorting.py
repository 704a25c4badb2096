import pytest

from games.cards.deck import Deck, Form, Value
from games.cards.sorting import sort_into_values
from games.messages import Refusal

EMPTY = Deck("", "", ())


def test_pasted_expressions_are_grouped_and_get_simplest_forms_and_levels():
    deck = sort_into_values(["x+x+2", "5x-x", " ", "2(x+2)-2", "6x-(8x-4)/2", "x+x+2"], EMPTY)
    assert deck.values == (
        Value("2x+2", (Form("x+x+2", 1), Form("2(x+2)-2", 2), Form("6x-(8x-4)/2", 3))),
        Value("4x", (Form("5x-x", 1),)),
    )


def test_a_pasted_simplest_form_is_kept_as_the_teacher_wrote_it():
    assert sort_into_values(["1/4+1/4", "0,5"], EMPTY).values[0].simplest == "0,5"


def test_what_is_in_the_deck_stays_and_is_not_added_again():
    deck = Deck("", "", (Value("2x", (Form("x+x", 3),)), Value("", (Form("1+2", 1),))))
    assert sort_into_values(["x + x", "2x", "3x-x", "5-2"], deck).values == (
        Value("2x", (Form("x+x", 3), Form("3x-x", 1))),
        Value("3", (Form("1+2", 1), Form("5-2", 1))),
    )


def test_what_cannot_be_read_is_kept_last():
    deck = sort_into_values(["1/2x", "x", "1/0"], EMPTY)
    assert deck.values == (Value("x", ()), Value("", (Form("1/2x", 1), Form("1/0", 1))))


def test_too_many_values_are_refused():
    with pytest.raises(Refusal, match="at most 500 answers"):
        sort_into_values(["x"], Deck("", "", tuple(Value(str(n), ()) for n in range(500))))
