from random import Random

import pytest

from games.cards.builtin import builtin_deck
from games.cards.deck import Deck, Form, Value
from games.engine.match import Match
from games.engine.players import Player
from games.kinds import EXPRESSIONS
from games.learning.evidence import Kind, skills_of
from games.messages import Refusal
from games.practice import PRACTICE


def dealt(deck, player=None, seed=0):
    deal = PRACTICE.deal(PRACTICE.choose({}), deck, [player or Player()], Random(seed))
    return Match(PRACTICE, deal)


def one_card():
    return dealt(Deck("one", "One", (Value("3x+6", (Form("3(x+2)", 1),)),)))


def move(match, **data):
    match.append(match.decide(0, match.read_move(data), match.last_at + 1000, Random(0)))


def test_a_right_answer_in_any_order_scores():
    match = one_card()
    move(match, do="answer", answer="6 + 3x")
    assert match.result.points == (1,)
    assert [(found.kind, found.right) for *_, found in match.evidence()] == [(Kind.TYPED, True)]


def test_a_wrong_answer_is_named_and_stays_until_the_pupil_goes_on():
    match = one_card()
    move(match, do="answer", answer="3x+2")
    assert match.view(0).feedback.diagnosis.mistake == "distribute-first-only"
    assert not match.result
    with pytest.raises(Refusal, match="once"):
        move(match, do="answer", answer="3x+6")
    move(match, do="next")
    assert match.result.points == (0,)
    assert [(step.right, step.took) for step in match.history(0)] == [(False, 1000)]


@pytest.mark.parametrize(
    ("data", "code"),
    [
        ({"do": "answer", "answer": "3x+2+4"}, "unsimplified"),
        ({"do": "answer", "answer": "3x+"}, "answer"),
        ({"do": "next"}, "out-of-order"),
    ],
)
def test_what_is_half_done_costs_nothing(data, code):
    with pytest.raises(Refusal) as refusal:
        move(one_card(), **data)
    assert refusal.value.code == code


def test_a_round_has_eight_values_and_leans_on_the_missed_skill():
    deck = builtin_deck("linear")
    (skill,) = set(skills_of("5-(x+2)", EXPRESSIONS)) - set(skills_of("5-x-2", EXPRESSIONS))

    def cards_with_the_skill(player):
        deal = dealt(deck, player).deal
        assert len({deal.key.simplify(card.text) for card in deal.cards}) == 8
        return sum(skill in skills_of(card.text, EXPRESSIONS) for card in deal.cards)

    assert cards_with_the_skill(Player(mastery={skill: 0.1})) == 8
    assert cards_with_the_skill(Player()) < 4
