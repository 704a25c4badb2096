from random import Random

import pytest

from games.cards.builtin import builtin_deck
from games.engine.dealing import Forms
from games.engine.players import Player
from games.kinds import EXPRESSIONS
from games.learning.evidence import Kind, skills_of
from games.learning.fitting import level_for
from games.learning.mastery import AT_FIRST, MASTERED, recent_error, traced

LINEAR = builtin_deck("linear")


def skills_at(level):
    forms = (form for value in LINEAR.values for form in value.forms if form.level == level)
    return {skill for form in forms for skill in skills_of(form.text, EXPRESSIONS)}


def after_one_right(kind):
    return traced([(["roots"], kind, True)])["roots"]


def test_one_try_by_the_published_formula():
    known = 0.3 * 0.92 / (0.3 * 0.92 + 0.7 * 0.5)
    assert after_one_right(Kind.CHOSEN) == pytest.approx(known * 0.99 + (1 - known) * 0.05)


def test_a_typed_answer_counts_for_more_than_a_chosen_or_a_matched_one():
    typed, chosen, matched = map(after_one_right, Kind)
    assert typed > chosen > matched > AT_FIRST


def test_trouble_shows_even_after_a_long_run_of_right_answers():
    run = [(["roots"], Kind.CHOSEN, True)] * 100
    assert traced(run)["roots"] > MASTERED
    assert traced(run + [(["roots"], Kind.CHOSEN, False)] * 2)["roots"] < MASTERED


def test_the_level_starts_at_one_and_rises_with_what_is_mastered():
    assert level_for(LINEAR, {}, 0) == 1
    assert level_for(LINEAR, dict.fromkeys(skills_at(1), 0.95), 0) == 2
    assert level_for(LINEAR, dict.fromkeys(skills_at(1) | skills_at(2), 0.95), 0) == 3


def test_a_pupil_who_is_wrong_one_time_in_four_is_not_moved_up():
    careless = [(["like-terms"], Kind.CHOSEN, number % 4 > 0) for number in range(40)]
    assert recent_error(careless) == 11 / 42
    assert level_for(LINEAR, dict.fromkeys(skills_at(1), 0.95), recent_error(careless)) == 1


@pytest.mark.parametrize(
    ("table", "player", "level"),
    [
        ("fitted", Player(), 1),
        ("fitted", Player(level=3), 3),
        ("2", Player(mastery=dict.fromkeys(skills_at(1) | skills_at(2), 0.95)), 2),
    ],
)
def test_the_teachers_word_goes_before_results(table, player, level):
    dealt = Forms(LINEAR, {"level": table}, Random(0)).dealt_to(player, 4)
    for value, (simplest, *texts) in zip(LINEAR.values, dealt, strict=True):
        assert simplest == value.simplest
        assert {form.level for form in value.forms if form.text in texts} == {level}


def test_a_hand_leans_towards_the_skill_that_is_missed():
    def cards_with(skill, player):
        hands = (Forms(LINEAR, {"level": "2"}, Random(n)).dealt_to(player, 4) for n in range(10))
        texts = (text for hand in hands for forms in hand for text in forms)
        return sum(skill in skills_of(text, EXPRESSIONS) for text in texts)

    for skill in ("distributing", "minus-bracket"):
        assert cards_with(skill, Player(mastery={skill: 0.2})) > 1.2 * cards_with(skill, Player())


@pytest.mark.parametrize(
    ("kind", "share_right", "least", "most"),
    [(Kind.TYPED, 0.3, 0, 0.04), (Kind.CHOSEN, 0.5, 0, 0.08), (Kind.CHOSEN, 0.95, 0.85, 1)],
)
def test_luck_seldom_passes_for_mastery(kind, share_right, least, most):
    chance = Random(0)
    runs = ([(["s"], kind, chance.random() < share_right) for _ in range(30)] for _ in range(500))
    assert least <= sum(traced(run)["s"] >= MASTERED for run in runs) / 500 <= most
