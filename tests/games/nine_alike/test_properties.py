from collections import Counter
from contextlib import suppress
from itertools import islice

from hypothesis import given, settings
from hypothesis import strategies as st

from games.messages import Refusal
from games.nine_alike import NINE_ALIKE, moves
from tests.games.bot_matches import bots_play, random_match
from tests.games.nine_alike.record_referee import check_record


def careless_move(state, seat, chance):
    """Own cards and real offers, with no regard for what is alike."""
    handles = [held.handle for held in state.seats[seat].hand]
    offer = chance.choice(state.seats).offer
    if offer:
        return moves.Take(offer.number, tuple(chance.sample(handles, len(offer.cards))))
    cards = tuple(chance.sample(handles, chance.randint(1, 3)))
    return chance.choice([moves.Offer(cards), moves.Stop(), moves.Withdraw()])


def check_position(state):
    hands = [seat.hand for seat in state.seats]
    assert sorted(held.card for hand in hands for held in hand) == list(range(9 * len(hands)))
    for seat in state.seats:
        assert len({held.handle for held in seat.hand}) == len(seat.hand) == 9
        assert max(Counter((held.rank, held.face) for held in seat.hand).values()) == 1
        if seat.offer:
            offered = seat.held(seat.offer.cards)
            assert len(offered) == len(seat.offer.cards) <= state.deal.rules.max_swap
            assert len({held.rank for held in offered}) == 1


@settings(max_examples=20)
@given(st.randoms(use_true_random=True))
def test_nine_cards_each_fair_swaps_and_true_scores_under_any_rules(chance):
    match, seats = random_match(NINE_ALIKE, chance)
    for _ in islice(bots_play(match, seats, chance), 600):
        check_position(match.state)
        if chance.random() < 0.2:
            seat = chance.choice(seats)
            with suppress(Refusal):
                move = careless_move(match.state, seat, chance)
                match.append(match.decide(seat, move, match.last_at, chance))
            check_position(match.state)
    if match.state.phase == "sorting":
        match.append(match.expire(match.deadline, chance))
    if not match.result:
        match.append(match.end(match.last_at, chance))
    record = match.record()
    check_record(record)
    assert tuple(record["totals"]) == match.result.points
