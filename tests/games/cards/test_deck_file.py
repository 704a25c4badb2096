from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.cards.deck import LONGEST_TEXT, MOST_FORMS, MOST_VALUES, Deck, Form, Section, Value
from games.cards.deck_file import LARGEST_FILE, read_deck, write_deck
from games.cards.verdict import check_deck
from games.messages import Refusal
from tests.fixed_decks import fixed_deck

FILE = """\
format: 1
title: Bråk på fredag

# Half of it is done.
value: 0,5
  level 1: 0,25+0,25; 1:2
  level 2: 2·¼
           50 %·1
value:
  level 3: 2x+
"""
HALF = (Form("0,25+0,25", 1), Form("1:2", 1), Form("2·¼", 2), Form("50 %·1", 2))
DECK = Deck("", "Bråk på fredag", (Value("0,5", HALF), Value("", (Form("2x+", 3),))))


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_a_draft_is_read_as_typed_however_it_was_saved(encoding, newline):
    assert read_deck(FILE.replace("\n", newline).encode(encoding)) == DECK


@pytest.mark.parametrize(
    "text",
    [
        "Value: 2x\nLevel 1: x+x; 3x-x;",
        "value = “2x”\nlevel1 = ”x+x”; «3x-x»",
        'value 2x\nlevel 1\n"x+x"\n3x-x',
        "value:\t2x\t\t\nlevel 1:\tx+x\t3x-x\n\t\t",
        "value:\u00a02x\n\u00a0level\u00a01 : x+x\nlevel 1: 3x-x",
        'value: 2x\r\n"level 1: x+x; 3x-x",,\r\n',
        '"value: 2x"\n"level 1: x+x";"3x-x"',
        "- value: 2x\n•\tlevel 1: x+x\n•\t3x-x",
        "value: 2x\x0blevel 1: x+x; 3x-x",
    ],
)
def test_the_small_things_are_free(text):
    assert read_deck(text).values == (Value("2x", (Form("x+x", 1), Form("3x-x", 1))),)


@pytest.mark.parametrize(
    ("content", "says"),
    [
        ("title: A\n\nlevel 1: x+x", "Line 3: A level belongs to a value"),
        ("value: x\nlevel 4: x+0", "Line 2: The levels are 0, 1, 2 and 3"),
        ("value: x\n2x-x", "Line 2: “2x-x” is not understood"),
        ("value: x\nlevel 1: 2x-x\nvaleu: 2x", "Line 3: “valeu: 2x” is not understood"),
        ("value: x; 2x-x", "Line 1: Write only the simplest form"),
        ("format: 3", "Line 1: This Kortlek reads format 1"),
        ("title: A\ntitle: B", "Line 2: “title” is given twice"),
        ("kind: poems", "Line 1: There is no kind"),
        ("years: 7-90", "Line 1: Write school years"),
        ("".join(f"section: {n}\n" for n in range(61)), "Line 61: A deck can have at most 60 sec"),
        ("positive letters: x", "Line 1: Write “yes” or “no”"),
        ("value: x\n" * (MOST_VALUES + 1), "Line 501: A deck can have at most 500 answers"),
        ("value: x\nlevel 1:" + "x;" * (MOST_FORMS + 1), "Line 2: A deck can have at most 6000"),
        ("value: " + "x" * (LONGEST_TEXT + 1), "Line 1: A title or an expression can have at most"),
        ("value: " + "x" * 200_000, "Line 1: A title or an expression can have at most"),
        ("#" * (LARGEST_FILE + 1), "at most 1000 kB"),
        (b"PK\x03\x04", "not a text file"),
        ("# Nothing yet\n", "no deck in this file"),
    ],
    ids=lambda part: str(part[:20]),
)
def test_a_refusal_names_the_line_and_the_cause(content, says):
    with pytest.raises(Refusal, match=says):
        read_deck(content)


def test_a_file_can_go_section_by_section():
    deck = read_deck(
        "years: 7-9\narea: algebra\nsection: Like terms\nvalue: 2x\nlevel 1: x+x\n"
        "value: 3x\nlevel 1: x+2x\nSection 2: Brackets\nvalue: 2x\nlevel 2: 2(x+1)-2\n"
        "section:\nlevel 3: 4x/2\nsection: like TERMS\nlevel 0: 3x-x"
    )
    assert deck.sections == (Section("like-terms", "Like terms"), Section("2", "Brackets"))
    assert [[form.section for form in value.forms] for value in deck.values] == [
        ["like-terms", "2", "", "like-terms"],
        ["like-terms"],
    ]
    assert (deck.years, deck.area) == ((7, 8, 9), "algebra")
    assert read_deck(write_deck(deck)) == deck


def test_a_deck_with_a_face_is_written_in_format_2():
    deck = read_deck("value: 20\nlevel 1: [percent-of 25 80]")
    assert write_deck(deck).startswith("format: 2")
    assert read_deck(write_deck(deck)) == deck


texts = st.text('x1,;"#:=+ √value', min_size=1, max_size=12).map(lambda t: " ".join(t.split()))
forms = st.builds(Form, texts.filter(bool), st.integers(1, 3))
values = st.builds(Value, texts, st.lists(forms, max_size=4).map(tuple))


@given(st.builds(Deck, st.just(""), texts, st.lists(values, max_size=3).map(tuple), st.booleans()))
def test_any_draft_survives_being_written_and_read(deck):
    assert read_deck(write_deck(deck).encode()) == deck


def test_a_damaged_file_gets_a_verdict_or_a_refusal():
    chance = Random(4)
    lines = write_deck(fixed_deck("powers")).encode().splitlines(keepends=True)
    pieces = [b"\n", b";", b'"', b"^", b"^99", b"/0", b"(", b"\xff", b"\x00", b"-", b"value:", b"y"]
    outcomes = set()
    for _ in range(150):
        start = 4 + 5 * chance.randrange(12)
        content = bytearray(b"".join(lines[:3] + lines[start : start + chance.choice([2, 3, 7])]))
        for _ in range(chance.randrange(1, 6)):
            at = chance.randrange(len(content))
            content[at : at + chance.randrange(3)] = chance.choice(pieces)
        try:
            outcomes |= {found.code for found in check_deck(read_deck(bytes(content))).problems}
        except Refusal:
            outcomes.add("refused")
    assert {"refused", "syntax", "wrong-form", "ambiguous"} <= outcomes
