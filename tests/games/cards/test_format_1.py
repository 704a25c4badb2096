import pytest

from games.algebra import equivalent, parse
from games.algebra.reading.format_1 import respelled
from games.cards.deck import Deck, Form, Value
from games.cards.deck_file import read_deck, write_deck


@pytest.mark.parametrize(
    ("stored", "value"),
    [
        ("1/2 : 1/4", "1/8"),
        ("24÷4/2", "3"),
        ("1/2%", "50"),
        ("√25%", "1/2"),
        ("3E-5", "3*E-5"),
        ("2pi", "2*p*i"),
        ("rot(4)", "4*r*o*t"),
        ("sqrt[3]{8}", "8√3"),
        ("2â", "2*â"),
        ("1\u20601/2", "3/2"),
        ("2026-01-03", "2022"),
    ],
)
def test_a_card_keeps_its_value(stored, value):
    assert equivalent(parse(respelled(stored)), parse(value))
    [read] = read_deck(f"format: 1\nvalue: {value}\nlevel 1: {stored}").values
    assert equivalent(parse(read.forms[0].text), parse(value))


def test_other_text_stays_as_it_was_typed():
    for text in ("2 · (x + 1)", "0,5", "(1/2):(1/4)", "sin(x)", "1/2x", "\\frac{1}{2}", ""):
        assert respelled(text) == text


@pytest.mark.parametrize("heading", ["format: 1", ""])
@pytest.mark.parametrize("value", ["2", "1/8"])
def test_a_form_is_read_as_the_value_that_it_is_under(heading, value):
    [read] = read_deck(f"{heading}\nvalue: {value}\nlevel 1: 1/2 : 1/4").values
    assert equivalent(parse(read.forms[0].text), parse(value))


@pytest.mark.parametrize(("heading", "meant"), [("format: 1", "2p i"), ("", "2π")])
def test_otherwise_only_a_file_that_says_so_is_read_in_format_1(heading, meant):
    assert parse(read_deck(f"{heading}\nvalue: 2pi").values[0].simplest) == parse(meant)


@pytest.mark.parametrize(("text", "version"), [("1+1", 1), ("1/3:1/4", 2), ("rot(4)", 2)])
def test_a_deck_comes_back_from_its_file_as_it_was(text, version):
    deck = Deck("", "Draft", (Value("2", (Form(text, 1),)),))
    assert write_deck(deck).startswith(f"format: {version}\n")
    assert read_deck(write_deck(deck)) == deck
