import re
import subprocess
import sys
from collections import Counter
from itertools import pairwise
from random import Random
from statistics import mean

import pytest
from msgspec.structs import replace

from games.cards.answer_key import OPERATIONS, AnswerKey
from games.cards.builtin import TITLES, builtin_deck
from games.cards.combining_values import ENOUGH_HANDS
from games.cards.deck import ABOVE_STARTER, LEVELS, STARTER, VALUES_IN_A_MATCH
from games.cards.drawing import hands_that_combine
from games.cards.topics import TOPICS
from games.cards.verdict import check_deck
from games.learning.answers import is_right
from games.learning.evidence import skills_of
from games.messages import Refusal
from tests.fixed_decks import FIXED_DECKS
from tests.games.cards.guessing import success_by_shape
from tests.games.cards.oracles import ORACLES, are_equivalent
from tests.games.cards.phrases import meaning_of


@pytest.fixture(params=TITLES)
def deck(request):
    return builtin_deck(request.param)


def cards_of(deck):
    return [(form, value.simplest) for value in deck.values for form in value.forms]


def some_cards(deck, count, level=None):
    cards = [card for card in cards_of(deck) if level in (None, card[0].level)]
    return Random(deck.id).sample(cards, count)


def test_an_oracle_agrees_with_every_form(deck):
    agrees = ORACLES[deck.kind.id]
    cards = [(form.text, simplest) for form, simplest in cards_of(deck)]
    assert [text for text, simplest in cards if not agrees(meaning_of(text), simplest)] == []


@pytest.mark.parametrize(("one", "other"), [("2(x+1)", "2x+1"), ("25%", "2.5"), ("-3^2", "9")])
def test_the_oracle_can_disagree(one, other):
    assert not are_equivalent(one, other)


def test_the_file_is_that_of_the_topic(deck):
    topic = TOPICS[deck.id]
    assert (deck.title, deck.kind, deck.years, deck.area) == (
        topic.title,
        topic.kind,
        topic.years,
        topic.area,
    )
    assert [(one.id, one.title) for one in deck.sections] == [
        (one.id, one.title) for one in topic.chapters
    ]
    assert {form.section for form, _ in cards_of(deck)} == {one.id for one in deck.sections}


def test_it_has_more_values_than_a_match_and_many_forms_at_each_level(deck):
    assert len(deck.values) > VALUES_IN_A_MATCH
    texts = [form.text for form, _ in cards_of(deck)]
    assert len(set(texts)) == len(texts)
    at_level = Counter(form.level for form, _ in cards_of(deck))
    assert min(at_level[level] for level in LEVELS) >= 3 * VALUES_IN_A_MATCH


def test_the_editor_finds_no_fault_in_a_sample(deck):
    values = tuple(replace(value, forms=value.forms[::15]) for value in deck.values[::3])
    assert check_deck(replace(deck, values=values)).playable


def test_each_card_of_a_sample_has_a_skill(deck):
    for form, simplest in some_cards(deck, 25):
        assert skills_of(form.text, deck.kind, simplest), form.text


@pytest.mark.parametrize(
    ("deck_id", "card", "simplest", "also_right"),
    [
        ("fractions", "25%", "1/4", "0,25"),
        ("fractions", "0.75", "3/4", "75 %"),
        ("scientific", "400000", "4*10^5", "4·10⁵"),
    ],
)
def test_a_card_that_is_to_be_written_anew_is_not_its_own_answer(
    deck_id, card, simplest, also_right
):
    assert (card, simplest) in [(form.text, own) for form, own in cards_of(builtin_deck(deck_id))]
    key = AnswerKey((simplest,), {card: 0, simplest: 0})
    assert is_right(also_right, card, key, decimal_sign=",")
    with pytest.raises(Refusal, match="what the card says"):
        is_right(card, card, key, decimal_sign=",")


@pytest.mark.parametrize(
    ("deck_id", "section", "looks"),
    [
        ("linear", "minus-bracket", r"\d\(x.\d\)-\d\(x.\d\)"),
        ("quadratics", "one-bracket", r"x\(x.\d\).\d\(x.\d\)"),
        ("factorising", "factoring-out", r"\[factor-out .*"),
    ],
)
def test_a_section_has_the_exercises_of_its_chapter(deck_id, section, looks):
    forms = [form for form, _ in cards_of(builtin_deck(deck_id)) if form.section == section]
    assert sum(bool(re.fullmatch(looks, form.text)) for form in forms) >= 10


@pytest.mark.parametrize(
    ("deck_id", "sections"),
    [
        ("units", "length mass litres"),
        ("area-volume-units", "area land cubes litres"),
        ("time-speed", "time"),
    ],
)
def test_a_section_of_conversions_has_no_calculations(deck_id, sections):
    cards = cards_of(builtin_deck(deck_id))
    texts = [form.text for form, _ in cards if form.section in sections.split()]
    assert len(texts) >= 50
    assert [text for text in texts if re.search(" [-+*/] ", text)] == []


def test_a_percentage_without_its_sign_is_asked_for_again():
    key = AnswerKey(("25%",), {"[change 80 100]": 0})
    assert not is_right("20", "[change 80 100]", key, decimal_sign=",")
    with pytest.raises(Refusal, match="percent sign"):
        is_right("25", "[change 80 100]", key, decimal_sign=",")


@pytest.mark.parametrize("deck_id", FIXED_DECKS)
class TestTheFirstFive:
    def test_each_level_has_cards_for_nearly_three_lessons_of_a_hundred(self, deck_id):
        at_level = Counter(form.level for form, _ in cards_of(builtin_deck(deck_id)))
        assert min(at_level[level] for level in LEVELS) >= 280

    def test_a_match_finds_values_that_combine(self, deck_id):
        assert hands_that_combine(builtin_deck(deck_id), OPERATIONS) >= ENOUGH_HANDS

    def test_each_level_takes_more_steps_than_the_one_before(self, deck_id):
        deck = builtin_deck(deck_id)
        counts = [
            mean(len(deck.kind.steps(deck.kind.parse(form.text))) for form, _ in cards)
            for cards in (some_cards(deck, 40, level) for level in (STARTER, 2, 3))
        ]
        assert counts[0] < 1.6
        assert all(harder > easier for easier, harder in pairwise(counts))

    def test_a_typical_mistake_often_gives_another_value(self, deck_id):
        deck = builtin_deck(deck_id)
        index = deck.kind.index_of([deck.kind.parse(value.simplest) for value in deck.values])
        forms = [form for level in ABOVE_STARTER for form, _ in some_cards(deck, 15, level)]
        assert mean(index.exposes_a_mistake(deck.kind.parse(form.text)) for form in forms) >= 0.4

    def test_the_shape_of_a_form_does_not_give_its_value_away(self, deck_id):
        assert success_by_shape(builtin_deck(deck_id)) < 2 / VALUES_IN_A_MATCH


def test_loading_the_decks_needs_neither_sympy_nor_the_generator():
    code = "import sys, games.cards.builtin as b; b.builtin_decks(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
    assert "games.cards.builtin" in loaded.split()
    assert not {"sympy", "games.cards.making"} & set(loaded.split())
