"""Working cards out, in and out of turn, and what being right earns."""

import pytest

from tests.games.eights.position import OTHER_HAND, eights

SPARE = ("3x-x", "2x-x", "5x-2x", "x*x", "2(x+1)-2x")
HAND = ("2♠ x+x", "3♠ 2(x+1)", "4♠ 1+1", "6♥ 7")


def table(top="5♠ x", hand=HAND, **variants):
    return eights(top, hand, **{"show_work": "type", "spare": SPARE} | variants)


def test_a_card_that_is_worked_out_shows_its_simplest_form_and_is_played_without_an_answer():
    match = table().solve("x+x", "2x")
    assert [held.simplest for held in match.view(0).hand] == ["2x", None, None, None]
    assert match.play("2♠").top == "2♠ x+x"
    assert (match.view(0).pile.simplest, match.view(1).pile.simplest) == ("2x", None)


@pytest.mark.parametrize("answers", [["2x"], ["7"], ["7", "1"]])
def test_an_answer_changes_nothing_for_the_others_and_spoils_none_of_their_moves(answers):
    match = table(timer=60).give_up()
    before, seen = match.view(1), len(match.entries)
    for answer in answers:
        match.solve("x+x", answer)
    assert match.view(1) == before
    assert match.play("J♠", seen=seen).top == "J♠ 7"


def test_an_answer_is_judged_on_the_top_card_that_it_was_begun_on():
    match = table(top="5♠ 2x+x", hand=["2♠ 1", "3♥ 2"])
    (task,) = match.view(1).tasks
    match.play("2♠").move("solve", by=1, seen=0, task=task.key, answer="2x")
    assert [one.key for one in match.view(1).tasks if one.hint] == [task.key]
    match.move("solve", by=1, seen=0, task=task.key, answer="3x")
    assert match.view(1).answered.stage == "second"
    assert match.record()["moves"][-1]["card"] == match.record()["top"]


@pytest.mark.parametrize("task", [-1, 0, 1, 99])
def test_only_an_open_task_takes_an_answer(task):
    match = table().solve("x+x", "2x")
    with match.refuses("not-open"):
        match.move("solve", task=task, answer="2x")


def test_a_hint_keeps_the_answer_back_and_the_same_answer_is_no_second_try():
    match = table().solve("x+x", "x^2")
    answered = match.view(0).answered
    assert (answered.simplest, answered.diagnosis.mistake) == (None, "sum-as-power")
    with match.refuses("answer"):
        match.solve("x+x", "x^2")


def test_after_the_steps_the_card_gets_a_similar_form_whose_answer_cannot_be_copied():
    match = table().solve("x+x", "7").solve("x+x", "1")
    answered = match.view(0).answered
    assert (answered.simplest, match.hand()[0]) == ("2x", "2♠ 5x-2x")
    assert answered.similar == match.view(0).hand[0].task
    assert match.solve("5x-2x", "3x").play("2♠").turn == 1
    assert [(one.text, one.right, one.helped) for *_, one in match.evidence()] == [
        ("x+x", False, False),
        ("5x-2x", True, True),
    ]


def test_a_play_that_was_meant_for_the_card_before_it_was_replaced_is_stale():
    match = table().solve("x+x", "7").solve("x+x", "1")
    with match.refuses("stale"):
        match.play("2♠", answer="2x", seen=1)


def test_the_steps_of_the_top_card_replace_its_twins_in_the_hand():
    match = table("5♠ x+x", ["2♠ x+x", "3♥ x+x"]).solve("x+x", "7").solve("x+x", "1")
    assert (match.top, match.hand()) == ("5♠ x+x", ["2♠ 5x-2x", "3♥ 5x-2x"])


def test_a_card_whose_answer_was_shown_on_the_pile_earns_nothing_when_it_is_drawn():
    by_steps = table("5♠ x+x", ["2♥ 1"], stock=["7♠ x+x"]).solve("x+x", "7").solve("x+x", "1")
    by_a_wrong_play = table("5♠ x+x", ["2♥ 1"], stock=["7♠ x+x"], penalty="none").play("2♥")
    for match in (by_steps, by_a_wrong_play):
        assert match.draw().solve("x+x", "2x").play("7♠").turn == 1
        assert not any(one.right for *_, one in match.evidence())


def test_each_card_that_was_right_at_the_first_try_lets_its_player_play_again():
    match = table().solve("x+x", "2x").play("2♠")
    controls = match.view(0).controls
    assert (controls.is_extra, controls.may_draw, match.view(1).news.earned) == (True, False, True)
    assert match.solve("2(x+1)", "2x+2").play("3♠").turn == 0
    assert match.solve("1+1", "1").solve("1+1", "2").play("4♠").turn == 1


def test_a_turn_has_three_plays_at_most_and_no_star_promises_a_fourth():
    match = table(hand=["2♠ x+x", "3♠ 2(x+1)", "4♠ 1+1", "6♠ 2x+x", "7♠ 1"])
    for text in ("x+x", "2(x+1)", "1+1", "2x+x"):
        match.solve(text, match.deal.key.simplify(text))
    view = match.play("2♠").play("3♠").view(0)
    assert not any(one.earns for one in (*view.hand, view.answered))
    assert match.play("4♠").turn == 1
    assert match.give_up().play("6♠").view(0).controls.is_extra


def test_a_simplest_form_earns_nothing_and_twins_earn_once():
    assert table(hand=["2♠ 1", "3♠ x+x"]).play("2♠").turn == 1
    twins = table(hand=["2♠ x+x", "3♠ x+x", "4♠ 1"]).solve("x+x", "2x")
    assert twins.play("2♠").play("3♠").turn == 1


def test_a_combination_earns_as_one_play():
    match = table("5♠ 2x+2", combinations="+").solve("x+x", "2x").solve("1+1", "2")
    assert match.combine("2♠ + 4♠").view(0).controls.is_extra


def test_the_extra_card_can_be_declined_and_its_time_out_draws_nothing():
    for end in (lambda match: match.move("pass"), lambda match: match.time_out()):
        match = end(table(timer=60).solve("x+x", "2x").play("2♠"))
        assert (match.turn, len(match.hand())) == (1, 3)
        assert match.record()["moves"][-1]["do"] == "decline"


def test_the_clock_waits_for_one_who_works_in_their_turn_but_not_for_ever():
    match = table(timer=60)
    assert match.wait(10).solve("x+x", "7").deadline == 60_000
    assert match.wait(45).solve("x+x", "1").deadline == 115_000
    assert match.wait(55).solve("1+1", "7").deadline == 170_000
    assert match.wait(55).solve("1+1", "2").deadline == 170_000
    assert match.solve("2(x+1)", "2x+2").play("3♠").deadline == 225_000


def test_an_answer_out_of_turn_leaves_the_clock_alone_but_wakes_a_sleeping_table():
    match = table(timer=60, others=[["J♠ x+x"]])
    assert match.wait(50).solve("x+x", "2x", by=1).deadline == 60_000
    assert match.time_out().time_out().view(0).status.asleep
    assert not match.solve("x+x", "2x").view(0).status.asleep


def test_one_with_nothing_left_gets_spare_forms_before_any_on_a_hidden_card_and_never_runs_out():
    match = table(hand=["2♠ x+x", "3♥ 1"], others=[["J♠ 2x+x"]])
    assert match.tasks() == [("x+x", "hand")]
    offered = ["x+x"]
    for _ in range(20):
        match.solve(offered[-1], match.deal.key.simplify(offered[-1]))
        ((text, place),) = match.tasks()
        assert place == "practice"
        assert not match.deal.key.alike(text, offered[-1])
        offered.append(text)
    assert set(offered[1:6]) == set(SPARE)
    assert len(list(match.evidence())) == match.view(0).tally.right == 7


def test_one_who_is_out_goes_on_working():
    match = table(hand=["2♠ x+x"], others=[OTHER_HAND] * 2).solve("x+x", "2x").play("2♠")
    assert (match.turn, match.tasks()) == (1, [("2x-x", "practice")])
    move = match.solve("2x-x", "x").record()["moves"][-1]
    assert move.items() >= {"seat": 0, "do": "solve", "right": True, "practice": True}.items()


def test_open_hands_show_the_cards_and_not_the_work():
    match = table(open_hands="on")
    before = match.view(1)
    assert match.solve("x+x", "2x").view(1) == before


def test_classic_has_nothing_to_work_out():
    match = table(show_work="off")
    assert (match.view(0).tasks, match.view(0).tally) == ((), None)
    with match.refuses("not-open"):
        match.move("solve", task=1, answer="2x")
    assert match.play("2♠").turn == 1
