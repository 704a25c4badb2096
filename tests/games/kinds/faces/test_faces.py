import re
from html import unescape
from random import Random

import pytest

from games.algebra import Unreadable
from games.cards.answer_key import AnswerKey
from games.cards.card import Card, Suit
from games.cards.choices import choices_for
from games.kinds import EQUATIONS, EXPRESSIONS, KINDS, QUANTITIES, Notation, books
from games.kinds.faces.designs import DESIGNS
from games.kinds.faces.mistakes import MISTAKES
from games.kinds.faces.reading import example_of, read_face
from games.learning.answers import is_right
from games.learning.diagnosis import diagnose

ENGLISH, WITH_COMMA = Notation(".", "÷", str), Notation(",", "/", str)


def kind_for(text):
    return KINDS[read_face(text).face.kind_id or "expressions"]


def key_for(text, *values):
    places = {value: place for place, value in enumerate(values)}
    return AnswerKey(values, {text: 0, **places}).with_kind(kind_for(text))


def words_of(html):
    return unescape(re.sub("<[^>]+>", "", html)).replace("\u00a0", " ")


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("[less-than 3 x]", "x-3"),
        ("[difference x x+1]", "-1"),
        ("[square -3]", "9"),
        ("[quotient 12 3/4]", "16"),
        ("[times-difference -2 x -1]", "-2x-2"),
        ("[value-of x^2-3x -2]", "10"),
        ("[value-of-two x(x+2y) 3 1/2]", "12"),
        ("[round-tenths 2,95]", "3"),
        ("[round-hundreds 1449]", "1400"),
        ("[whole 25 20]", "80"),
        ("[before-fall 170 15]", "200"),
        ("[factor-rise-fall 10 20]", "0.88"),
        ("[change-down 100 80]", "20%"),
        ("[scale-real 200 4 cm]", "8 m"),
        ("[line-falls 5 2]", "y=5-2x"),
        ("[line-points -2 3 2 1]", "x+2y=4"),
        ("[line-point 2/3 3 1]", "2x-3y=3"),
        ("[pattern 4 3]", "3n+1"),
        ("[circle-perimeter-r 5 cm]", "31.4 cm"),
        ("[circle-area-d 20 m]", "314 m^2"),
        ("[box-surface 5 3 2 dm]", "62 dm^2"),
        ("[cylinder-volume 1 10 dm]", "31.4 l"),
        ("[cone-volume 10 3 cm]", "314 cm^3"),
        ("[pyramid-volume 4 6]", "32"),
        ("[similar 2 3 6 cm]", "9 cm"),
        ("[exterior-angle 50 60]", "110"),
        ("[die 1 2 6]", "1/2"),
        ("[die-above 4]", "1/3"),
        ("[dice-sum 8]", "5/36"),
        ("[dice-below 4]", "1/12"),
    ],
)
def test_a_face_stands_for_its_value(text, value):
    kind = kind_for(text)
    assert kind.alike(kind.parse(text), kind.parse(value))


@pytest.mark.parametrize("text", [*map(example_of, DESIGNS)])
def test_every_design_is_stored_as_written_and_has_steps_a_skill_and_a_hint(text):
    kind = kind_for(text)
    card = kind.parse(text)
    assert kind.to_text(card) == text
    steps, simplest = kind.steps(card), kind.simplest(card)
    assert steps[0].rule in books.RULES
    assert kind.alike(steps[-1].expr, simplest)
    assert set(kind.skills(card)) < set(books.SKILLS)
    line, rule = kind.typeset_first_step(card, simplest, ENGLISH)
    assert rule
    assert line != kind.typeset(simplest, ENGLISH)


@pytest.mark.parametrize("mistake", MISTAKES, ids=lambda mistake: mistake.id)
def test_a_misreading_is_named(mistake):
    [(text, wrong)] = mistake.examples
    kind = kind_for(text)
    assert next(kind.mistakes_behind(kind.parse(text), kind.parse(wrong))) == mistake.id


def test_the_perimeter_typed_as_the_area_is_named_and_is_among_the_choices():
    text = "[rectangle-area 6 4 cm]"
    key = key_for(text, "24 cm^2", "12 cm^2", "30 cm^2", "36 cm^2")
    typed = QUANTITIES.as_meant("20", text, "24 cm^2")
    assert not is_right(typed, text, key)
    assert diagnose(text, typed, key).mistake == "other-measure"
    assert {"24 cm^2", "20 cm^2"} < set(choices_for(text, key, Random(1)))


def test_a_misreading_among_the_choices_is_written_like_the_right_answer():
    text = "[shaded-bar 2 10]"
    choices = choices_for(text, key_for(text, "20%", "10%", "50%", "75%", "40%"), Random(1))
    assert {"25%", "80%"} & set(choices)
    assert all(choice.endswith("%") for choice in choices)


def test_what_a_figure_shows_is_a_right_answer_however_the_deck_writes_it():
    assert is_right("3/8", "[shaded-bar 3 8]", key_for("[shaded-bar 3 8]", "0.375"))


def test_the_keypad_does_not_tell_that_a_line_is_level():
    level, sloping = (EQUATIONS.keys(EQUATIONS.parse(f"[graph {k} 2]")) for k in (0, 1))
    assert level == sloping


def test_words_are_written_with_the_readers_decimal_sign():
    html = EXPRESSIONS.typeset(EXPRESSIONS.parse("[percent-of 2.5 12000]"), WITH_COMMA)
    assert words_of(html) == "2,5 % of 12\u202f000"


def test_the_record_has_the_maths_and_the_face():
    record = Card(1, Suit.CLUBS, "4", "[graph 2 1]").for_record()
    assert record == {"suit": "clubs", "rank": "4", "text": "y=2x+1", "face": "graph"}


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("[precent-of 25 80]", "The nearest is [percent-of 25 80]"),
        ("[percent-of 25]", "Write it like this"),
        ("[percent-of 25 80", "Write it like this"),
        ("[sum <b>x</b> 3]", "Write it like this"),
        ("[shaded-bar 3 40]", "40 must be a whole number from 2 to 12"),
        ("[triangle-perimeter 1 2 9]", "don't go together"),
        ("[triangle-angle 100 90]", "don't go together"),
        ("[lottery 45 10]", "don't go together"),
        ("[lottery-loss 6 5]", "don't go together"),
        ("[shots 45 40]", "don't go together"),
        ("[mode 1 2 3]", "don't go together"),
        ("[table 1000 1 10 20 30 40]", "doesn't fit"),
        (f"[mean {'1 ' * 50}]", "doesn't fit"),
        ("[rectangle-area 6 4 m]", "another kind of deck"),
        ("[graph 2 1]", "another kind of deck"),
    ],
)
def test_wrong_data_is_refused_with_its_cause(text, problem):
    with pytest.raises(Unreadable, match=re.escape(problem)):
        EXPRESSIONS.parse(text)


def test_any_data_is_either_drawn_or_refused():
    chance = Random(1)
    parts = re.split(" ", "0 1 2 3 4 6 12 90 -1 -5 1/2 0.5 0.0001 9999999 x 2x+1 cm 5% 1/0 ²")
    drawn = 0
    for name in [*DESIGNS] * 8:
        data = DESIGNS[name].example.split() or ["1"]
        for _ in range(chance.randint(1, 2)):
            data[chance.randrange(len(data))] = chance.choice(parts)
        try:
            kind = kind_for(text := f"[{name} {' '.join(data)}]")
            drawn += bool(kind.typeset(kind.parse(text), ENGLISH))
        except Unreadable:
            pass
    assert drawn > len(DESIGNS)
