from random import Random

import pytest
from msgspec.structs import replace

from games.cards.deck import Deck, Form, Value
from games.engine.log import Entry
from games.engine.match import Match
from games.engine.players import Player, Quota
from games.kinds import EQUATIONS, EXPRESSIONS
from games.learning.diagnosis import diagnose
from games.learning.evidence import Kind, skills_of
from games.messages import Refusal
from games.practice import PRACTICE
from games.practice.state import Answered, Turned
from tests.fixed_decks import fixed_deck

LINEAR = fixed_deck("linear")
LEVEL_OF = {form.text: form.level for value in LINEAR.values for form in value.forms}


def dealt(deck=LINEAR, player=None, seed=0):
    deal = PRACTICE.deal(PRACTICE.choose({}), deck, [player or Player()], Random(seed))
    return Match(PRACTICE, deal)


def one_card():
    return dealt(Deck("one", "One", (Value("3x+6", (Form("3(x+2)", 1),)),)))


def move(match, **data):
    match.append(match.decide(0, match.read_move(data), match.last_at + 1000, Random(0)))


def answer(match, text):
    move(match, do="solve", task=match.view(0).tasks[0].key, answer=text)


def work_out(match, misses):
    """Gives the card that was asked for."""
    (task,) = match.view(0).tasks
    right = match.deal.key.simplify(task.text)
    wrong = [one for one in task.choices or ("98", "99") if one != right]
    for text in [*wrong[:misses], right][:2]:
        answer(match, text)
    return task


def test_a_right_answer_in_any_order_scores():
    match = one_card()
    answer(match, "6 + 3x")
    assert match.result.points == (1,)
    assert [(found.kind, found.right) for *_, found in match.evidence()] == [(Kind.TYPED, True)]


def test_a_wrong_answer_gets_a_hint_and_a_second_try_that_is_no_evidence():
    match = one_card()
    answer(match, "3x+2")
    assert match.view(0).tasks[0].hint.mistake == "distribute-first-only"
    assert match.view(0).answered.simplest is None
    answer(match, "3x+6")
    assert match.result.points == (0,)
    assert [found.right for *_, found in match.evidence()] == [False]
    assert [(step.right, step.took) for step in match.history(0)] == [(False, 1000), (True, 1000)]


def test_the_steps_are_followed_by_a_similar_card_of_another_value():
    match = dealt(player=Player(level=2))
    missed = work_out(match, misses=2)
    view, key = match.view(0), match.deal.key
    assert view.answered.simplest == key.simplify(missed.text)
    (similar,) = view.tasks
    assert similar.key == view.answered.similar
    assert not key.alike(similar.text, missed.text)
    assert LEVEL_OF[similar.text] <= 2


def test_a_round_of_misses_has_one_card_more_and_ends_when_its_steps_are_read():
    match = dealt()
    assert len({work_out(match, misses=2).text for _ in range(9)}) == 9
    assert not match.result
    move(match, do="next")
    assert match.result.points == (0,)
    assert len(match.record()["hands"][0]) == 9


def test_two_misses_lead_to_starter_cards_with_choices():
    match = dealt()
    tasks = [work_out(match, misses) for misses in (1, 1, 0, 0)]
    assert [(LEVEL_OF[t.text], len(t.choices)) for t in tasks] == [(1, 0), (1, 0), (0, 4), (0, 4)]
    assert [found.kind for *_, found in match.evidence()] == [Kind.TYPED] * 2 + [Kind.CHOSEN] * 2


def test_the_next_round_is_a_level_up_after_one_without_a_miss():
    def levels(latest):
        cards = dealt(player=Player(latest={"linear": latest})).deal.cards
        return {LEVEL_OF[card.text] for card in cards}

    assert levels(((0, True),) * 2) == {0}
    assert levels(((0, True),) * 8) == {1}


@pytest.mark.parametrize("level", [0, 3])
def test_a_level_that_the_teacher_has_set_stays(level):
    match = dealt(player=Player(level=level))
    tasks = [work_out(match, misses=1) for _ in range(8)]
    assert {(LEVEL_OF[task.text], bool(task.choices)) for task in tasks} == {(level, level == 0)}


def test_a_round_from_before_second_tries_reads_as_it_was_and_goes_on():
    deal = replace(dealt().deal, supply=None)
    first, second, *rest = (card.text for card in deal.cards)
    match = Match(PRACTICE, deal)
    match.append(Entry(0, 1000, (Answered(deal.key.simplify(first)), Turned())))
    match.append(Entry(0, 3000, (Answered("99", diagnose(second, "99", deal.key)),)))
    assert [(step.right, step.took) for step in match.history(0)] == [(True, 1000), (False, 2000)]
    assert [found.text for *_, found in match.evidence()] == [first, second]
    assert match.view(0).answered.simplest == deal.key.simplify(second)
    move(match, do="next")
    asked = [work_out(match, misses=0).text for _ in range(6)]
    assert asked == rest
    assert match.result.points == (7,)


@pytest.mark.parametrize(
    ("data", "code"),
    [
        ({"do": "solve", "task": 1, "answer": "3x+2+4"}, "unsimplified"),
        ({"do": "solve", "task": 1, "answer": "3x+"}, "answer"),
        ({"do": "next"}, "out-of-order"),
    ],
)
def test_what_is_half_done_costs_nothing(data, code):
    with pytest.raises(Refusal) as refusal:
        move(one_card(), **data)
    assert refusal.value.code == code


def test_a_round_has_eight_values_and_leans_on_the_missed_skill():
    deck = fixed_deck("linear")
    (skill,) = set(skills_of("5-(x+2)", EXPRESSIONS)) - set(skills_of("5-x-2", EXPRESSIONS))

    def cards_with_the_skill(player):
        deal = dealt(deck, player).deal
        assert len({deal.key.simplify(card.text) for card in deal.cards}) == 8
        return sum(skill in skills_of(card.text, EXPRESSIONS) for card in deal.cards)

    assert cards_with_the_skill(Player(mastery={skill: 0.1})) == 8
    assert cards_with_the_skill(Player(practising=skill)) == 8
    assert cards_with_the_skill(Player()) < 4


def one_equation():
    deck = Deck("one", "One", (Value("x=4", (Form("2(x+3)=14", 1),)),))
    return dealt(deck.with_kind(EQUATIONS))


def test_a_right_line_is_no_try_and_a_wrong_one_is_explained_from_the_line_above():
    match = one_equation()
    with pytest.raises(Refusal) as refused:
        answer(match, "x+3=7")
    assert refused.value.code == "unsimplified"
    move(match, do="solve", task=1, answer="x=10", after="x+3=7", line=2)
    hint = match.view(0).tasks[0].hint
    assert (hint.line, hint.after, hint.mistake) == (2, "x+3=7", "moved-with-its-sign")
    assert [(found.text, found.right) for *_, found in match.evidence()] == [("2(x+3)=14", False)]


@pytest.mark.parametrize(("typed", "line"), [("2x+3=14", 1), ("5,5", 0)])
def test_a_line_above_that_is_not_right_is_left_out(typed, line):
    match = one_equation()
    move(match, do="solve", task=1, answer=typed, after="2x=11", line=2)
    hint = match.view(0).tasks[0].hint
    assert (hint.line, hint.after, hint.mistake) == (line, "", "distribute-first-only")


def test_in_an_assignment_a_missed_card_is_the_last_to_come_again():
    tried = {text: number % 2 == 0 for number, text in enumerate(LEVEL_OF)}
    match = dealt(player=Player(quota=Quota(0, 20), tried=tried))
    assert {tried[text] for forms in match.deal.supply.spare[1:] for text in forms} == {True}


def test_a_deck_with_nothing_new_left_still_gives_an_assignment_its_round():
    deck = Deck("one", "One", (Value("3x+6", (Form("3(x+2)", 1),)),))
    match = dealt(deck, Player(quota=Quota(19, 20), tried={"3(x+2)": False}))
    answer(match, "3x+6")
    assert match.view(0).ending.quota.is_met
