import json

import pytest

from games.algebra.explaining import SKILLS
from games.cards.builtin import TITLES, builtin_deck
from games.cards.deck import count_forms
from games.cards.deck_file import read_deck


def test_list(kortlek):
    assert kortlek("deck", "list") == (0, "".join(f"{name}\n" for name in TITLES), "")


def test_show_as_json(kortlek):
    deck = json.loads(kortlek("deck", "show", "powers", "--json")[1])
    assert (deck["id"], deck["positive_letters"]) == ("powers", True)
    assert deck["kind"] == "expressions"
    for value in deck["values"]:
        for form in value["forms"]:
            assert form["text"].isascii()
            assert form["level"] in (0, 1, 2, 3)
            assert form["face"] == "maths"
            assert form["skills"]
            assert set(form["skills"]) <= set(SKILLS)


def test_what_is_shown_is_a_file_that_passes_the_check(kortlek, tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text(kortlek("deck", "show", "negatives")[1], "utf-16")
    assert read_deck(path.read_bytes(), "negatives") == builtin_deck("negatives")
    status, output, errors = kortlek("deck", "check", path)
    assert (status, errors) == (0, "")
    assert output.endswith("The deck can be played.\n")


def test_a_deck_that_cannot_be_played_gets_the_whole_verdict_and_one_line(kortlek, tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text("value: 2x\nlevel 1: x+x; x*x; 3x-x")
    status, output, errors = kortlek("deck", "check", path)
    assert status == 2
    assert "error: value 1 (2x), form x*x: This is not 2x. It is x^2.\n" in output
    assert errors == (
        "kortlek: The deck can't be played. Error 1 of 2: "
        "A deck needs exercises with at least 2 different answers.\n"
    )


def test_a_generated_deck_is_printed_as_a_file_that_can_be_added_to(kortlek, tmp_path):
    path = tmp_path / "deck.txt"
    path.write_text(kortlek("deck", "generate", "counting", "--seed", "7")[1])
    assert len(read_deck(path.read_bytes()).values) > 13
    before, after = read_deck(path.read_bytes()), read_deck(kortlek("deck", "fill", path)[1])
    assert count_forms(before) < count_forms(after)


@pytest.mark.parametrize(
    "arguments", [["show", "nope"], ["generate", "nope"], ["check", "nope"], ["check", "."], []]
)
def test_bad_input_gets_one_line(kortlek, arguments):
    status, output, errors = kortlek("deck", *arguments)
    assert (status, output, errors.count("\n")) == (2, "", 1)


def test_paste_prints_a_deck_file_or_json_with_what_was_left_out(kortlek, tmp_path):
    path = tmp_path / "sheet.txt"
    path.write_text("Lös ekvationerna\r\na) 2·x = 5,0  b) x² = 9\r\nc) 3+4", "cp1252")
    deck = read_deck(kortlek("deck", "paste", str(path))[1])
    assert (deck.title, deck.kind_id, len(deck.values)) == ("Lös ekvationerna", "equations", 2)
    shown = json.loads(kortlek("deck", "paste", str(path), "--json")[1])
    assert [value["forms"][0]["text"] for value in shown["values"]] == ["2*x=5.0", "x^2=9"]
    assert shown["left_out"] == ["Lös ekvationerna", "3+4"]
    assert "value: 7" in kortlek("deck", "paste", str(path), "--kind", "expressions")[1]
    path.write_text("Only words")
    assert kortlek("deck", "paste", str(path))[0] == 2
