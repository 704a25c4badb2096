"""Typed answers at a live table: how they are read, and how many are taken."""

import asyncio
import re
import time

import pytest

from classroom.live import answer_limit
from games.messages import Refusal
from tests.live.polling import Polling
from tests.live.sockets import Socket, Wait
from tests.tables import arranged, position_of

HAND = ["4♠ 2(x+1)", "3♦ 2x+x", "2♥ 1"]


@pytest.fixture
def server(shared_server, transactional_db):
    return shared_server


def play(answer):
    return {"do": "play", "card": 0, "answer": answer}


def test_an_answer_is_read_by_the_pages_language_over_both_transports(server):
    match, pupils = arranged(hand=HAND, show_work="type")
    fallback = Polling(server, match, pupils[0], query="?language=en")
    fallback.open()
    fallback.send({"type": "move", "id": "a", "seen": 0, "move": play("1,000")})
    assert fallback.until(type="refused").items() >= {"code": "answer", "card": 0}.items()
    with Socket(server, match, pupils[0], query="?language=en") as english:
        assert english.move(play("1,000")) == "answer"
    with Socket(server, match, pupils[0], query="?language=sv") as swedish:
        assert swedish.move(play("1,000")) == "accepted"
    assert position_of(match).view(0).answered.stage == "hinted"


def test_an_answer_out_of_turn_is_stored_and_the_others_neither_hear_nor_lose_by_it(server, sit):
    match, pupils = arranged(others=[["J♠ x+x", "Q♥ 2x+x"]], show_work="type")
    other, worker = sit(match, pupils[0]), sit(match, pupils[1])
    for answer in ("x^2", "2 x"):
        assert worker.move({"do": "solve", "task": 1, "answer": answer}, seen=0) == "accepted"
    assert position_of(match).view(1).hand[0].simplest == "2x"
    assert other.move({"do": "draw"}) == "accepted"
    assert [message["seen"] for message in other.received] == [0, 3]


def test_no_answer_closes_the_socket(server, sit):
    match, pupils = arranged(hand=HAND, show_work="type", penalty="none")
    socket = sit(match, pupils[0])
    for answer in ("98^998", "x^999", "1/98^998", "9" * 1000, "(" * 29 + "7" + ")" * 29):
        assert socket.ask(type="preview", text=answer)["type"] == "preview"
        assert socket.move(play(answer)) in ("accepted", "answer"), answer
    assert sit(match, pupils[0]).parts["answered"]


def test_the_limit_on_answers_is_the_pupils_own_and_outlasts_a_connection(server, sit):
    match, pupils = arranged(hand=HAND, show_work="type")
    codes, wait = [], Wait()
    while "too-fast" not in codes:
        with Socket(server, match, pupils[0]) as socket:
            codes += [socket.move(play("x+x+2")) for _ in range(answer_limit.BURST // 2)]
        wait.left()  # Raises when it is too late.
    assert set(codes[: answer_limit.BURST // 2]) == {"unsimplified"}
    assert sit(match, pupils[1]).move(play("x+x+2")) == "not-your-turn"
    assert not match.moves.exists()

    socket = sit(match, pupils[0])
    while socket.move(play("2x+2"), token="again") != "accepted":
        wait.left()
        time.sleep(0.2)


def test_a_heavy_answer_counts_as_several(monkeypatch):
    readings, pupil = iter([0, 10]), object()
    monkeypatch.setattr(time, "thread_time", lambda: next(readings))
    asyncio.run(answer_limit.in_a_thread(pupil, list))
    with pytest.raises(Refusal, match="Too many answers"):
        answer_limit.check(pupil)


def test_feedback_has_steps_for_a_card_that_was_simplified_rightly_and_does_not_fit(sit):
    match, pupils = arranged(top="5♠ 3x", hand=["4♥ 2(4+x)-6", "2♥ 1"], show_work="type")
    socket = sit(match, pupils[0])
    assert socket.move(play("2x+2")) == "accepted"
    first_lines = re.findall(
        r'class="steps.*?aria-label="([^"]*minus 6)"', socket.parts["feedback"]
    )
    assert len(first_lines) == 1
