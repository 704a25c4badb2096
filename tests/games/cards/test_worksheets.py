import re
from random import Random

import pytest

from games.cards.deck_file import read_deck, write_deck
from games.cards.making import fill_in
from games.cards.verdict import check_deck
from games.cards.worksheets.sheet import read_sheet
from games.messages import Refusal


def played(deck):
    pairs = ((form.text, value.simplest) for value in deck.values for form in value.forms)
    return {text.replace(" ", ""): answer.replace(" ", "") for text, answer in pairs}


def said(sheet, sort):
    return [note.text for note in sheet.notes if note.sort == sort]


@pytest.mark.parametrize(
    "text",
    [
        "1. 3(y+2)\n2. 7y-y",
        "1) 3(y+2)   2) 7y-y",
        "1 3(y+2)\r\n2 7y-y",
        "(a) 3(y+2) (b) 7y-y",
        "A.\t3(y+2)\x0bB.\t7y-y",
        "i) 3(y+2)\nii) 7y-y",
        "•\t3(y+2)\n\uf0b7\t7y-y",
        "– 3(y+2)\n– 7y–y",
        "2204 a) 3(y+2) = ____ b) 7y-y = ......",
        "Oppgave 4.12\na 3(y+2)\nb 7y-y",
        "1a) Förenkla 3(y+2)  (2 p)\n1b) Simplify the expression: 7y-y [1 mark]",
        "1. 3(y+2) [2]\n2. 7y-y = ____\t[1]",
        "Namn: ______ Klass: 8C\nMix\n1.\n3(y+2)\n2.\n7y-y\nSida 1 av 2\n14",
        "Nr\tUttryck\tSvar\n1\t3(y+2)\t3y+6\n2\t7y-y\t6y",
        '"3(y+2)";"3y+6"\n7y-y,6y',
        "3(y+2)\t7y-y",
        "3.41\na 3(y+2)\nb 7y-y\nse ex 2",
        "## Mix\n| Exercise | Answer |\n|---|---|\n| 3(y+2) | 3y+6 |\n| 7y-y | 6y |",
        "$1 Expand(3(y+2))\n$2 Simplify(7y-y)",
        "Answer\tExercise\tNote\n3y+6\t3(y+2)\tchecked\n6y\t7y-y",
        "Exercise 1. 3(y+2) (Answer: 3y+6)\nOppgave 2a) 7y-y",
        "3(y+2) = 3y+6\n7y-y\nSvar: 6y",
        "1. 3(y +\n2)\n2. 7y -\ny",
        "f(y) = 3 (y + 2)\nSimplify(7y-y)",
        "\\begin{enumerate}\n\\item $3\\left(y+2\\right)$ % easy\n"
        "\\item[b)] \\(7y-y\\)\n\\end{enumerate}",
    ],
)
def test_the_layout_makes_no_difference(text):
    sheet = read_sheet(text)
    assert played(sheet.deck) == {"3(y+2)": "3y+6", "7y-y": "6y"}
    assert not said(sheet, "unread") + said(sheet, "remark")
    assert check_deck(sheet.deck).playable


@pytest.mark.parametrize(
    ("text", "kind", "expected"),
    [
        ("1 1/2 + 1/4\n2 1/3 + 1", "expressions", {"11/2+1/4": "7/4", "21/3+1": "10/3"}),
        ("2 500 + 3\n-3 + 8\n3 x 4 =", "expressions", {"2500+3": "2503", "-3+8": "5", "3*4": "12"}),
        ("2m+3m\n2(a+b) + a", "expressions", {"2m+3m": "5m", "2(a+b)+a": "3a+2b"}),
        ("x2 + 3x2\na) 1\n2\n+\n1\n3", "expressions", {"x^2+3x^2": "4x^2", "1/2+1/3": "5/6"}),
        ("Skriv i procentform\n0,35\n3/4", "expressions", {"0,35": "35%", "3/4": "75%"}),
        ("2^3·2^4 = 2^7", "expressions", {"2^3*2^4": "2^7"}),
        ("Skriv på standardform\n45000", "expressions", {"45000": "4.5*10^4"}),
        ("Skriv som en potens\n3^2·3^4", "expressions", {"3^2*3^4": "3^6"}),
        ("Solve for x:\n2x+1=9, x=4", "equations", {"2x+1=9": "x=4"}),
        ("25 % av 60 kg = 15 kg", "expressions", {"[percent-of2560]": "15"}),
        ("3/4 av 20 m\t15 m", "expressions", {"[fraction-of3/420]": "15"}),
        ("Vad är 25 % av 80 kr?", "expressions", {"[percent-of2580]": "20"}),
        ("Öka 200 med 15 %", "expressions", {"[rise20015]": "230"}),
        ("Avrunda till tiondelar\na) 3,46", "expressions", {"[round-tenths3.46]": "3.5"}),
        ("Regn ut 2x+1 når x = -3", "expressions", {"[value-of2x+1-3]": "-5"}),
        ("Løs likningen 4x-1 = 11\n2x > 8", "equations", {"4x-1=11": "x=3", "2x>8": "x>4"}),
        ("3x = 6\t2\nx² = 9\tx=3; x=-3", "equations", {"3x=6": "x=2", "x²=9": "x=+-3"}),
        ("Solve\n2(x+1) = 2x+1", "equations", {"2(x+1)=2x+1": "nosolution"}),
        ('Uppgift,Svar\n3x=12,4\n2x=5,"2,5"', "equations", {"3x=12": "x=4", "2x=5": "x=2,5"}),
        ("3x=12,6\n2x=7,4", "equations", {"3x=12,6": "x=4.2", "2x=7,4": "x=3.7"}),
        ("6 x+x\n7 - 3x+x\n8 2x+x", "expressions", {"x+x": "2x", "-3x+x": "-2x", "2x+x": "3x"}),
        ("7 - 3\n8 - 2", "expressions", {"7-3": "4", "8-2": "6"}),
        ("Skriv i decimalform\n45 %", "expressions", {"45%": "0.45"}),
        ("Skriv utan tiopotens\n3,2·10⁴", "expressions", {"3,2*10⁴": "32000"}),
        (r"$15\,\% \text{ av } 200$", "expressions", {"[percent-of15200]": "30"}),
        ("450 g (kg)\n2 l (dl)", "quantities", {"450g=?kg": "0.45kg", "2l=?dl": "20dl"}),
        ("a) 3\n4\n+ 1\n8", "expressions", {"3/4+1/8": "7/8"}),
        (r"$2\,\mathrm{km}$ i m", "quantities", {"2kmim": "2000m"}),
        ("3 + __ = 10", "equations", {"3+x=10": "x=7"}),
        ("2,5 kg = ___ g   __ cm = 3 m", "quantities", {"2,5kg=?g": "2500g", "3m=?cm": "300cm"}),
        (
            "Gjør om til dl\n4 l\n2 h\t120 min",
            "quantities",
            {"4l=?dl": "40dl", "2h=?min": "120min"},
        ),
    ],
)
def test_an_exercise_plays_as_it_was_written(text, kind, expected):
    deck = read_sheet(text).deck
    assert (deck.kind_id, played(deck)) == (kind, expected)
    assert read_deck(write_deck(deck)) == deck


def test_headings_become_the_title_and_the_sections():
    deck = read_sheet("Läxa 4\nParenteser\nFörenkla\n2(x+1)\nBråk\n1/2+1/4\n1/3+1/3").deck
    assert (deck.title, [one.title for one in deck.sections]) == ("Läxa 4", ["Parenteser", "Bråk"])
    assert [value.forms[0].section for value in deck.values] == ["parenteser", "bråk", "bråk"]


def test_a_key_is_checked_and_the_right_answer_is_used():
    sheet = read_sheet("1 a) 2x = 8 b) 3x = 6\n2 x+1 = 9\nFasit\n1 a) x = 4 b) 3\n2 8\n3 5")
    assert played(sheet.deck) == {"2x=8": "x=4", "3x=6": "x=2", "x+1=9": "x=8"}
    assert said(sheet, "remark") == ["3x = 6"]
    assert said(sheet, "text") == ["Fasit", "5"]


def test_what_cannot_be_read_is_said_line_by_line():
    sheet = read_sheet("1/4+1/4\t01-feb\n1/2x\n3. Eva har 4 äpplen.\n" + "x+" * 30 + "x\n2+2")
    assert played(sheet.deck) == {"1/4+1/4": "1/2", "2+2": "4"}
    assert [(note.line, note.sort) for note in sheet.left_out] == [
        (n, "unread") for n in range(1, 5)
    ]
    assert "Excel" in str(sheet.left_out[0].why)


def asked(text):
    return {one.question.id: one.answer for one in read_sheet(text).asked}


@pytest.mark.parametrize(
    ("text", "questions"),
    [
        ("x2 + x2\n32 + 1\n36 + 1", {"exponents": True, "power-32": False}),
        ("x2 = 25\n2x = 8", {"exponents": True}),
        ("Potenser\n1. 32 + 1\n2. 5·106", {"power-32": True, "power-106": True}),
        ("32 + 1\n42 - 23", {"power-32": False, "power-42": False, "power-23": False}),
        ("32 + 1\n42 - 23\n17 + 50", {}),
        ("Potenser\n2³ + 1\n32 + 1", {}),
        ("1,125 + 250\n7 + 1", {"thousands-comma": False}),
        ("1,125,000 + 250\n7 + 1", {"thousands-comma": True}),
        ("2.500 * 2\n1,125 + 2\n1,5 + 2", {"thousands-point": False}),
        ("1,125 + 2\n3,25 + 0,500", {}),
    ],
)
def test_a_number_that_can_be_read_in_two_ways_is_asked_about(text, questions):
    assert asked(text) == questions


def test_a_doubtful_number_is_read_as_the_teacher_says():
    sheet = read_sheet("x2 + x2\n32 + 24", {"power-32": True, "power-24": False})
    assert played(sheet.deck) == {"x^2+x^2": "2x^2", "3^2+24": "33"}
    sheet = read_sheet("1,125 + 250 = 1,375\n2,000.5 + 1", {"thousands-comma": True})
    assert played(sheet.deck) == {"1125+250": "1375", "2000.5+1": "2001.5"}
    assert not said(sheet, "remark")


def test_an_answer_shows_whether_a_number_was_a_power():
    sheet = read_sheet("32 + 1 = 10\n42 + 1 = 43\n23·24 = 27")
    assert played(sheet.deck) == {"3^2+1": "10", "42+1": "43", "2^3*2^4": "2^7"}
    assert not sheet.asked


def test_a_sheet_that_is_too_much_work_is_refused_whole(monkeypatch):
    monkeypatch.setattr("games.cards.worksheets.sheet.MOST_WORK", 20_000)
    with pytest.raises(Refusal, match="Paste fewer"):
        read_sheet("\n".join(f"(x+{number})^7" for number in range(2, 100)))


@pytest.mark.parametrize(
    ("text", "question", "suggested", "otherwise"),
    [
        ("- 3x-x\n- 2+5", "dashes", "3x-x", "-3x-x"),
        ("1 (x+1)^2\n2 (x+2)^2\n3 (x+3)^2", "numbers", "(x+2)^2", "2(x+2)^2"),
        ("1.5+2.5\n2.4*2\n3.2*3", "numbers", "2.4*2", "4*2"),
        ("3x=12,4\n2x+1=7,3", "commas", "3x=12", "3x=12,4"),
        ("x+x = 2x\n3(x+2) = 3x+2", "equals", "3(x+2)", "3(x+2)=3x+2"),
    ],
)
def test_the_teacher_can_overrule_a_suggestion(text, question, suggested, otherwise):
    sheet = read_sheet(text)
    [asked] = sheet.asked
    assert asked.question.id == question
    assert suggested in played(sheet.deck)
    other = read_sheet(text, {question: not asked.answer})
    assert any(otherwise in played(deck) for deck in (other.deck, *other.others))


def test_scraps_of_worksheets_give_a_sound_deck_or_a_refusal():
    scraps = (
        "1.|a)|2|x|=|+|-|(|)|_|%|/|^|km|m|\t|\n|\n|\n| |Facit|Svar:|Lös|$|\\item|,|;|3x|<|?|[|av"
    )
    chance = Random(1)
    for _sheet in range(400):
        text = "".join(chance.choices([*scraps.split("|"), " ", " ", "4", "x+x"], k=14))
        try:
            deck = read_sheet(text).deck
        except Refusal:
            continue
        assert {one.code for one in check_deck(deck).blocking} <= {"too-few-values"}, text


@pytest.mark.parametrize(
    ("text", "form", "answer"),
    [
        ("3(x+2)\nx(x+4)", r"\d\(x\+\d\)|x\(x\+\d\)", r"\dx\+\d+|x\^2\+\dx"),
        ("3x+5=17\nx^2=49", r"\dx\+\d=\d\d?|x\^2=\d\d", r"x=(\+-)?\d\d?"),
        ("1.5 km = __ m", r"\d\.\dkm=\?m", r"\d+00m"),
        ("2^3*2^4=2^7", r"2\^\d\*2\^\d", r"2\^\d+"),
        ("0.35=35%", r"0\.\d\d", r"\d\d%"),
    ],
)
def test_more_like_these_keeps_the_shape_and_the_kind_of_answer(text, form, answer):
    deck = read_sheet(text).deck
    more = fill_in(deck, Random(1))
    assert played(deck).items() < played(more).items()
    for varied, its_answer in played(more).items():
        assert re.fullmatch(form, varied)
        assert re.fullmatch(answer, its_answer)
    assert {one.code for one in check_deck(more).blocking} == set()


def test_digits_in_brackets_are_answers_where_most_of_them_fit():
    assert said(read_sheet("3+4 [7]\n2*4 = [8]\n9-3 [5]"), "remark") == ["9-3"]
    assert not said(read_sheet("3+4 [1]\n2*4 [2]\n9-7 [2]"), "remark")
    assert not said(read_sheet("25 % av 60 kg\t15 kg"), "remark")
