"""Nine Alike over real sockets. The clients know only the HTML that they are sent."""

import re
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Barrier

import pytest
from django.urls import reverse

from classroom.accounts.models import Teacher
from games.cards.card import RANKS
from games.nine_alike import events
from tests.games.nine_alike.position import cards_of
from tests.games.nine_alike.record_referee import check_record
from tests.tables import position_of, redeal, seat_a_class, session_cookie

NEVER_AWAY = 10**8
# Within what the server lets one socket send at once.
MOVES_EACH = 40


def table_of(hands, **setup):
    match, pupils = seat_a_class(len(hands), game="nine-alike", preset="classic", **setup)
    redeal(
        match, dealer=0, hands=cards_of(hands), head_start=0, patience_ms=(NEVER_AWAY,) * len(hands)
    )
    return match, pupils


def start(sockets):
    # On a slow machine the countdown may have got there first.
    assert sockets[0].move({"do": "start"}) in ("accepted", "started")
    for socket in sockets:
        socket.catch_up(1)


def hand_of(socket):
    """The handles of each rank."""
    groups = defaultdict(list)
    for html in socket.parts["hand"].values():
        handle, rank = re.search(r'(?s)value="(\d+)".*data-rank="(\w+)"', html).groups()
        groups[rank].append(int(handle))
    return groups


def calls_heard_by(socket):
    """For each seat with an offer, its number and its count."""
    found = (
        (seat, re.search(r'value="(\d+)" data-count="(\d)"', html))
        for seat, html in socket.parts["others"].items()
    )
    return {seat: (int(call[1]), int(call[2])) for seat, call in found if call}


def trade_wildly(socket, chance):
    """All go for the oldest call, so most are too late. Gives each take with its answer."""
    takes = []
    for turn in range(MOVES_EACH):
        group = chance.choice(list(hand_of(socket).values()))
        calls = [call for call in calls_heard_by(socket).values() if call[1] <= len(group)]
        if turn % 10 == 9:
            socket.move({"do": "stop"})
        elif calls and chance.random() < 0.6:
            offer, count = min(calls)
            takes.append(
                (offer, socket.move({"do": "take", "offer": offer, "cards": group[:count]}))
            )
        else:
            socket.move({"do": "offer", "cards": group[:2]})
    return takes


def thirteen_hands():
    """The last seat holds the nine aces."""
    ranks = list(RANKS[:12]) * 9
    Random(0).shuffle(ranks)
    return [*(ranks[seat::12] for seat in range(12)), ["A"] * 9]


def test_of_twelve_who_take_one_offer_at_once_one_gets_it(sit):
    match, pupils = table_of(thirteen_hands(), deck=None)
    *takers, maker = sockets = [sit(match, pupil) for pupil in pupils]
    start(sockets)
    maker.move({"do": "offer", "cards": [0]})
    tokens = [taker.send({"do": "take", "offer": 1, "cards": [0]}) for taker in takers]
    answers = [taker.answer_to(token) for taker, token in zip(takers, tokens, strict=True)]
    assert Counter(answers) == {"accepted": 1, "gone": 11}
    assert ["A" in hand_of(taker) for taker in takers] == [a == "accepted" for a in answers]


def test_thirteen_trade_at_full_speed_into_a_stop_and_end_up_at_the_same_table(sit):
    match, pupils = table_of(thirteen_hands(), deck=None, target="14")
    *traders, stopper = sockets = [sit(match, pupil) for pupil in pupils]
    start(sockets)
    together = Barrier(len(sockets))

    def trade(seat):
        together.wait()
        return trade_wildly(traders[seat], Random(seat))

    with ThreadPoolExecutor(len(traders)) as threads:
        results = threads.map(trade, range(len(traders)))
        together.wait()
        # The false STOPs and the offers alone come to more moves than this.
        stopper.catch_up(150)
        assert stopper.move({"do": "stop"}) == "accepted"
        takes = [take for result in results for take in result]
    for socket in sockets:
        while not socket.parts["outcome"]:
            socket.receive()

    position = position_of(match)
    if not position.result:
        position.append(position.end(position.last_at, Random()))
    check_record(position.record())
    happened = [event for entry in position.entries for event in entry.events]
    taken = [offer for offer, answer in takes if answer == "accepted"]
    assert len(set(taken)) == len(taken) == sum(isinstance(e, events.Swapped) for e in happened) > 0
    assert "gone" in {answer for _, answer in takes}
    for socket, seat in zip(sockets, position.state.seats, strict=True):
        shown = {handle: rank for rank, group in hand_of(socket).items() for handle in group}
        assert shown == {held.handle: RANKS[held.rank] for held in seat.hand}
        assert calls_heard_by(socket) == {}
    for part in ("outcome", "swap"):
        assert len({socket.parts[part] for socket in sockets}) == 1


def without_times(message):
    parts = re.sub(r'data-(from|until)="\d+"', "", str(message["parts"]))
    return message | {"now": None, "parts": parts}


@pytest.mark.parametrize("deck", [None, "linear"])
def test_a_browser_receives_the_same_whatever_the_other_hands_hold(sit, deck):
    first, pupils = table_of(["222233344", "222223333", "334444444"], deck=deck)
    second, strangers = table_of(["222233344", "444444422", "333333222"], deck=deck)
    redeal(second, forms=first.deal.forms, key=first.deal.key)

    def all_that_seat_0_receives(match, sitters, mixed):
        watcher, one, other = sockets = [sit(match, pupil) for pupil in sitters]
        start(sockets)
        one.move({"do": "offer", "cards": [0, 1]})
        assert other.move({"do": "take", "offer": 1, "cards": [2, 3]}) == "accepted"
        one.move({"do": "offer", "cards": mixed})
        other.move({"do": "stop"})
        other.move({"do": "offer", "cards": [9]})
        watcher.catch_up(6)
        return [without_times(message) | {"accepted": None} for message in watcher.received]

    received = all_that_seat_0_receives(first, pupils, mixed=[2, 8])
    assert len(received) == 7
    assert received == all_that_seat_0_receives(second, strangers, mixed=[8, 4])


def test_the_teacher_sees_a_pupils_swaps_mixed_offers_and_false_stops(sit, client):
    match, pupils = table_of(["222222233", "333333322"], deck="linear")
    pupil, other = sockets = [sit(match, pupil) for pupil in pupils]
    start(sockets)
    pupil.move({"do": "offer", "cards": [0, 8]})
    pupil.move({"do": "stop"})
    other.move({"do": "offer", "cards": [7, 8]})
    pupil.move({"do": "take", "offer": 1, "cards": [7, 8]})
    client.cookies.load(dict([session_cookie(Teacher.objects.get())]))
    page = client.get(reverse("reports:moves", args=[match.seats.get(number=0).pk])).text
    for words in ("mixed cards", "a false STOP", "Took an offer from <bdi>Sølvi</bdi>"):
        assert page.count(words) == 1
