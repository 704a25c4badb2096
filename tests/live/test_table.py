"""Matches over real sockets, against the real server and database."""

import json
import re
import time

from django.db import connection
from django.db.models import F

from classroom.play.dealing.room import LOOK_AT_RESULT
from classroom.play.log import move_log
from classroom.play.models import Match, Score
from games.engine.players import Strength
from tests.live.sockets import Wait
from tests.tables import arranged, best_move, position_of, redeal, seat_a_class

DRAW = {"do": "draw"}


def play_turn(match, sockets):
    position = position_of(match)
    socket = sockets[position.state.turn]
    move = best_move(position, position.state.turn)
    while (answer := socket.move(move)) == "too-fast":
        time.sleep(0.05)
    assert answer == "accepted"
    # Told means stored.
    assert match.moves.count() == socket.seen
    for other in sockets:
        other.catch_up(socket.seen)


def play_to_the_end(match, sockets):
    while not position_of(match).result:
        play_turn(match, sockets)


def cards_named_in(messages):
    named = re.findall(r"aria-label=\\\"(\w+) of (\w+)\\\"", json.dumps(messages))
    ranks = {"jack": "J", "queen": "Q", "king": "K", "ace": "A"}
    return {(ranks.get(rank, rank), suit) for rank, suit in named}


def test_a_match_is_played_and_scored_and_nobody_is_sent_a_hidden_card(sit):
    match, pupils = seat_a_class(3, combinations="all")
    sockets = [sit(match, pupil) for pupil in pupils]
    shown = [set() for _ in pupils]
    while True:
        state = position_of(match).state
        for seat, socket in enumerate(sockets):
            shown[seat] |= {(c.rank, c.suit) for c in (*state.seats[seat].hand, *state.pile)}
            assert set(socket.parts["hand"]) == {card.handle for card in state.seats[seat].hand}
            assert len(socket.parts["hand"]) <= len(cards_named_in(socket.received))
            assert cards_named_in(socket.received) <= shown[seat]
        if state.ended:
            break
        play_turn(match, sockets)

    scores = Score.objects.filter(seat__match=match).order_by("seat__number")
    assert tuple(score.place for score in scores) == state.ended.places
    assert tuple(score.points for score in scores) == state.ended.points
    assert all("Sølvi" in socket.parts["standings"] for socket in sockets)
    assert sockets[0].move(DRAW) == "over"


def test_a_second_tab_and_a_restarted_server_show_the_same_position(server, sit):
    match, pupils = seat_a_class(2, ending="all-but-one", timer="300")
    sockets = [sit(match, pupil) for pupil in pupils]
    for _ in range(5):
        play_turn(match, sockets)
    assert sit(match, pupils[0]).parts == sockets[0].parts

    server.kill()
    server.start()
    again = [sit(match, pupil) for pupil in pupils]
    assert [socket.parts for socket in again] == [socket.parts for socket in sockets]
    assert again[0].received[0]["now"] >= position_of(match).last_at
    play_turn(match, again)


def test_time_runs_out_until_the_table_sleeps_and_anyone_can_wake_it(sit):
    match, pupils = seat_a_class(2)
    redeal(match, dealer=1, turn_ms=(100, 100))
    socket = sit(match, pupils[1])
    socket.catch_up(2)
    assert "Paused" in socket.parts["status"]
    assert [len(seat.hand) for seat in position_of(match).state.seats] == [8, 8]
    assert socket.move({"do": "wake"}) == "accepted"
    assert "Paused" not in socket.parts["status"]


def test_a_bot_takes_its_turn_at_a_pace_that_can_be_followed(sit):
    match, pupils = seat_a_class(1, bots=1)
    redeal(match, dealer=0)
    sit(match, pupils[0]).catch_up(1)
    move = match.moves.first()
    assert (move.seat, move.token) == (1, "")
    assert move.table_ms >= 2000
    assert match.seats.get(number=1).bot_strength == Strength.STRONG


def test_the_answers_of_a_stand_in_are_not_in_the_pupils_tally(sit):
    match, pupils = arranged(hand=["4♠ 2(x+1)", "3♠ 2x+x"], show_work="type", timer="10")
    match.seats.filter(number=0).update(stand_in=True)
    sit(match, pupils[0]).catch_up(1)
    view = position_of(match).view(0)
    assert view.answered
    assert view.tally.tried == 0


def test_matches_follow_each_other_until_the_target(sit):
    match, pupils = seat_a_class(2, target="2", show_work="off")
    played = 0
    while match:
        sockets = [sit(match, seat.student) for seat in match.seats.all()]
        play_to_the_end(match, sockets)
        played += 1
        plays_on, wait = "next match" in sockets[0].parts["standings"], Wait()
        while not (match := Match.objects.filter(ended=None).first()) and plays_on:
            # The look at the result is over.
            Match.objects.update(ended=F("ended") - LOOK_AT_RESULT)
            time.sleep(min(wait.left(), 0.1))
    totals = [sum(seat.score.points for seat in pupil.seats.all()) for pupil in pupils]
    assert max(totals) == 2
    assert played >= 2


def test_a_table_that_loses_a_race_for_the_log_reads_it_and_goes_on(sit):
    match, pupils = seat_a_class(2, preset="classic")
    redeal(match, dealer=1)
    socket = sit(match, pupils[0])
    move_log.end(match)
    assert socket.move(DRAW) == "over"
    assert "Play has ended" in socket.parts["ending"]
    assert match.moves.count() == 1


def test_a_move_that_cannot_be_stored_is_not_made_and_nobody_is_told_of_it(server, sit):
    server.expects_errors = True
    match, pupils = seat_a_class(2, preset="classic")
    redeal(match, dealer=1)
    first, second = (sit(match, pupil) for pupil in pupils)
    spoil = "ALTER TABLE play_move RENAME TO out_of_reach"
    mend = "ALTER TABLE out_of_reach RENAME TO play_move"
    if connection.vendor == "postgresql":
        # A commit's answer can be lost there, so no move is refused until the log has been read.
        spoil = "ALTER TABLE play_move ADD CONSTRAINT takes_nothing CHECK (false) NOT VALID"
        mend = "ALTER TABLE play_move DROP CONSTRAINT takes_nothing"
    with connection.cursor() as cursor:
        cursor.execute(spoil)
        try:
            assert first.move(DRAW, token="again") == "not-stored"
        finally:
            cursor.execute(mend)
    assert len(first.parts["hand"]) == 7
    assert first.move(DRAW, token="again") == "accepted"
    assert second.receive()["seen"] == 1
    assert len(first.parts["hand"]) == 8
