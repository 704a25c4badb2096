import json
import re
from random import Random

import pytest

from games.algebra import Unreadable
from games.cards.answer_key import AnswerKey
from games.cards.builtin import builtin_deck
from games.cards.choices import choices_for
from games.engine.players import Player
from games.kinds import QUANTITIES, Notation
from games.kinds.quantities.book import BOOK
from games.learning.answers import is_right
from games.learning.diagnosis import diagnose
from games.messages import Refusal
from games.registry import GAMES
from tests.games.cards.amounts import amount_of

DECKS = ("units", "area-volume-units", "time-speed")
NOTATION = Notation(",", ":", str)
parse = QUANTITIES.parse


def key_to(card, simplest):
    return AnswerKey((simplest,), {card: 0, simplest: 0}).with_kind(QUANTITIES)


def marked(answer, card, simplest):
    return is_right(QUANTITIES.as_meant(answer, card, simplest), card, key_to(card, simplest))


@pytest.mark.parametrize(
    "texts",
    [
        "1500 m|1,5 km|1.5KM|0,15 mil|1 km 500 m|1 500 meter|1½ kilometer|150 000 Cm|1,5 km = __ m",
        "250 g|0,25 kg|2,5 hg|2,5 hekto|1/4 kilo|250 Gram|2,5·10⁵ mg|0,00025 tonn|250g.",
        "2 ton|2 tonn|2000 kg|1 t 1000 kg|2 t = ? kg",
        "1,5 l|150 cl|1500 mL|1,5 L|1,5 dm3|1500 cm³|1,5 liter|15 desiliter|0,0015 kubikkmeter",
        "12 m2|12 m²|12 kvm|12 kvadratmeter|12 square metres|3 m · 4 m|3 m x 400 cm|0,0012 ha",
        "90 min|1 h 30 min|1h30min|1 t 30 min|1,5 tim|1,5 timer|1 timme och 30 minuter|5400 sek",
        "72 km/h|72 km/t|20 m/s|144 km / 2 h|72 km i timmen|20 meter per sekund|24 km : 20 min",
        "5 cm|√((3 cm)² + (4 cm)²)|2(1 cm + 15 mm)|20 cm² / 4 cm|1 dm − 5 cm",
        "1,2 m|1m2dm|12 dm",
    ],
)
def test_the_same_amount_is_alike_however_it_is_written(texts):
    first, *others = map(parse, texts.split("|"))
    for other in others:
        assert QUANTITIES.alike(first, other), other
        assert parse(QUANTITIES.to_text(other)) == other


@pytest.mark.parametrize(
    "texts",
    ["1 m|1 m2|1 m3|1 g|1 s|1|1 mil|1 ml|1 mm|1 min|1 m/s|1 km/h", "1,30 h|1 h 30 min|130 min"],
)
def test_other_amounts_are_not(texts):
    found = list(map(parse, texts.split("|")))
    assert [sum(QUANTITIES.alike(a, b) for b in found) for a in found] == [1] * len(found)


@pytest.mark.parametrize(
    ("code", "texts"),
    [
        ("ambiguous", "3 t|5 Mm|5 ML|2 Mg|1:30 h"),
        ("syntax", "|km|5 kr|5 miles|1 m 20|30 cm 2 m|2 kg2|(2 m|2 m = 200 cm|3 m +|5 m/|2x+1"),
        ("no-value", "2 m + 3 kg|2 m + 3|5 m / 0|2 m · 3 kg|2 m = ? kg|√(2 m²)"),
        ("limit", f"{'9' * 70} m|9^99 m|{'1 m + ' * 30}1 m|{'(' * 40}1 m{')' * 40}|{'1' * 2000}"),
    ],
)
def test_what_cannot_be_a_card_is_refused(code, texts):
    for text in texts.split("|"):
        with pytest.raises(Unreadable) as refusal:
            QUANTITIES.check_value(parse(text), 0)
        assert refusal.value.code == code, text


def test_any_text_is_refused_or_has_steps_that_keep_its_amount():
    chance, read = Random(1), 0
    measures = "2 m|30 cm|1,5 h|1 h 20 min|3/4 l|2 m2|60 km/h|4|0|-2 kg|2 ha|(2 dm)^2|10^-2|5 t"
    joints = [" + ", " - ", "*", "*", "/", "/", ":", " ", "*(", ")", "^2 ", " = ? ", "/√"]
    for _try in range(1500):
        parts = [chance.choice(measures.split("|")) for _part in range(chance.randint(1, 3))]
        text = "".join(part + chance.choice(joints) for part in parts[1:]) + parts[0]
        try:
            form = parse(text + ")" * (text.count("(") - text.count(")")))
            steps = QUANTITIES.steps(form)
        except Unreadable:
            continue
        read += 1
        for line in (form, *(step.expr for step in steps)):
            assert QUANTITIES.alike(parse(QUANTITIES.to_text(line)), form), text
            assert QUANTITIES.typeset(line, NOTATION).startswith("<math")
        simplest = QUANTITIES.to_text(QUANTITIES.simplest(form))
        assert QUANTITIES.is_simplified(parse(simplest)), text
        wrong = QUANTITIES.wrong_answers(QUANTITIES.to_text(form), simplest, ())
        assert len({one.text for one in wrong} - {simplest}) == 3, text
    assert read > 500


@pytest.mark.parametrize(
    ("card", "simplest", "right", "wrong", "asked_again"),
    [
        (
            "1500 m",
            "1.5 km",
            "1,5|1,5 km|1,50 Km|=1.5|3/2|1½ kilometer",
            "15|150 m",
            "1500 m|1,5 l",
        ),
        ("1500 m = ? km", "1.5 km", "1,5", "1500", "1 km 500 m|1500/1000|1 km + 0,5 km|fem"),
        ("90 min = ? h", "1.5 h", "1,5 t|1,5 timmar", "1,3", "1 h 30 min|1:30|90 min"),
        ("2000 kg", "2 ton", "2|2 t|2 tonn", "20 t", "2 h"),
        ("3/4 h", "0.75 h", "0,75", "0,45", "3/4 h|3/4"),
        ("20 min", "1/3 h", "1/3", "0,2", "0,33|0,3"),
        ("3 m * 4 m", "12 m^2", "12|12 m2|12 kvm", "7", "12 m|3 m * 4 m|3*4"),
        ("2 l / 5 dl", "4", "4", "0,4", "4 dl"),
    ],
)
def test_only_a_wrong_amount_is_called_wrong(card, simplest, right, wrong, asked_again):
    for answer in right.split("|"):
        assert marked(answer, card, simplest), answer
    for answer in wrong.split("|"):
        assert not marked(answer, card, simplest), answer
    for answer in asked_again.split("|"):
        with pytest.raises(Refusal):
            marked(answer, card, simplest)


@pytest.mark.parametrize(
    ("card", "lines"),
    [
        ("1500 m = ? km", "1500 / 1000 km; 1.5 km"),
        ("3 m2 = ? cm2", "3 * 100 * 100 cm^2; 30000 cm^2"),
        ("250 cm3 = ? dl", "250 ml; 250 / 100 dl; 2.5 dl"),
        ("1 h 15 min = ? min", "60 min + 15 min; 75 min"),
        ("60 km/h * 30 min = ? km", "60 km/h * 0.5 h; 30 km"),
        ("100 m / 10 s = ? km/h", "10 m/s; 10 * 3.6 km/h; 36 km/h"),
    ],
)
def test_the_steps_are_a_teachers(card, lines):
    assert [QUANTITIES.to_text(one.expr) for one in QUANTITIES.steps(parse(card))] == lines.split(
        "; "
    )


@pytest.mark.parametrize("mistake", BOOK.mistakes, ids=lambda mistake: mistake.id)
def test_each_mistake_is_the_likeliest_for_its_example(mistake):
    [(card, wrong)] = mistake.examples
    right = QUANTITIES.to_text(QUANTITIES.simplest(parse(card)))
    assert diagnose(card, wrong, key_to(card, right)).mistake == mistake.id
    assert diagnose(card, right, key_to(card, right)).mistake is None


def test_where_no_mistake_fits_the_answer_is_only_described():
    key = key_to("1500 m", "1.5 km")
    told = [diagnose("1500 m", answer, key) for answer in ("1.5 kg", "1.6 km")]
    assert [one.mistake for one in told] == [None, None]
    assert told[0].observation == "other-dimension"


def test_a_card_has_upright_units_and_is_spoken_without_the_question():
    html = QUANTITIES.typeset(parse("1 m2 * 2.5 km/h = ? m3/s"), NOTATION)
    assert 'aria-label="1 square metre times 2,5 kilometres per hour"' in html
    assert re.sub("<[^>]*>", "", html) == "1m2⋅2,5km/h"
    assert "<mi>" not in html


def test_the_commands_take_the_kind(kortlek, tmp_path):
    assert kortlek("compare", "1,5 km", "1500 m", "--kind", "quantities")[1] == "equal\n"
    assert kortlek("compare", "--kind=quantities", "1 m", "1 m2")[1] == "different\n"
    assert kortlek("compare", "1 m", "1 m", "--kind", "units")[0] == 2
    (tmp_path / "in").write_text("45 min = ? h\t0,45\n")
    told = json.loads(
        kortlek("explain", "--batch", str(tmp_path / "in"), "--kind", "quantities")[1]
    )
    assert (told["simplest"], told["mistake"]) == ("0.75 h", "hour-of-hundred")


@pytest.mark.parametrize("deck", DECKS)
def test_a_decks_values_differ_and_its_cards_ask_for_their_unit(deck):
    values = builtin_deck(deck).values
    assert len({amount_of(value.simplest) for value in values}) == len(values) >= 39
    for value in values:
        for form in value.forms:
            card, unit = form.text.split(" = ? ")
            assert value.simplest.endswith(f" {unit}")
            assert card != value.simplest


@pytest.mark.parametrize("deck", DECKS)
def test_neither_its_unit_nor_its_size_tells_which_choice_is_right(deck):
    places = []
    for value in builtin_deck(deck).values:
        for form in value.forms[::9]:
            choices = choices_for(form.text, key_to(form.text, value.simplest), Random(1))
            assert len({choice.split()[1] for choice in choices}) == 1
            places.append(sorted(choices, key=amount_of).index(value.simplest))
    assert max(map(places.count, range(4))) < 0.4 * len(places)


@pytest.mark.parametrize("deck", DECKS)
def test_the_unit_on_a_card_seldom_tells_its_pile_in_nine_alike(deck):
    game, alone = GAMES["nine-alike"], 0
    for number in range(10):
        chosen, players = game.choose({}, "classic"), [Player(draw=number)] * 4
        dealt = game.deal(chosen, builtin_deck(deck), players, Random(number))
        units = [faces[0].split()[1] for faces in dealt.forms[0]]
        alone += sum(units.count(unit) == 1 for unit in units)
    assert alone <= 4


def test_a_card_that_shows_its_value_needs_work_if_it_asks_for_another_unit():
    assert QUANTITIES.needs_work(parse("0,3 l = ? cl"), parse("0,3 l"))
    assert not QUANTITIES.needs_work(parse("0,3 l = ? l"), parse("0,3 l"))
