"""Two thousand matches under random variants, player counts and strengths."""

import re
from contextlib import suppress
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from games.eights import EIGHTS
from games.messages import Refusal
from tests.games.bot_matches import bots_play, random_match, random_move, reloaded

ALL_HANDLES = list(range(52))
CARD_IN_JSON = re.compile(rb'\[(\d+),"(?:spades|hearts|clubs|diamonds)"')


@pytest.mark.parametrize("first_seed", range(0, 2000, 100))
def test_bot_matches_keep_their_cards_and_secrets_and_end(first_seed):
    for seed in range(first_seed, first_seed + 100):
        chance = Random(seed)
        match, seats = random_match(EIGHTS, chance)
        for _ in bots_play(match, seats, chance):
            assert handles_in(match.state) == ALL_HANDLES, seed
            if chance.random() < 0.1:
                check_secrets(match, chance.choice(seats), chance)
        assert reloaded(match).state == match.state, seed


@pytest.mark.parametrize("first_seed", range(0, 60, 30))
def test_blind_moves_and_time_outs_lose_no_card(first_seed):
    for seed in range(first_seed, first_seed + 30):
        chance = Random(seed)
        match, seats = random_match(EIGHTS, chance)
        for _ in range(1000):
            if not match.result:
                blunder(match, chance.choice(seats), chance)
                assert handles_in(match.state) == ALL_HANDLES, seed
        check_secrets(match, 0, chance)
        assert reloaded(match).record() == match.record()


def blunder(match, seat, chance):
    if match.deadline is not None and chance.random() < 0.02:
        match.append(match.expire(max(match.deadline, match.last_at), chance))
        return
    with suppress(Refusal):
        match.append(match.decide(seat, random_move(EIGHTS, chance), match.last_at + 500, chance))


def handles_in(state):
    held = [card.handle for seat in state.seats for card in seat.hand]
    return sorted([*held, *(card.handle for card in state.pile), *state.stock])


def check_secrets(match, seat, chance):
    state, view = match.state, match.view(seat)
    hands = [other.hand for other in state.seats] if view.rules.open_hands else []
    seen = {card.handle for cards in (state.seats[seat].hand, state.pile, *hands) for card in cards}
    # Feedback keeps an earlier top card, which may since have been shuffled and drawn.
    unexplained = replace(view, feedback=None)
    shown = {int(handle) for handle in CARD_IN_JSON.findall(msgspec.json.encode(unexplained))}
    assert state.top.handle in shown
    assert shown <= seen
    if view.feedback:
        assert {tried.card.handle for tried in view.feedback.tried} <= seen
    assert replace(EIGHTS.view(with_other_secrets(state, seat, chance), seat), feedback=None) == (
        unexplained
    )


def with_other_secrets(state, viewer, chance):
    """Other values, other stock and other hands: a view that tells of none stays the same."""
    deal, key = state.deal, state.deal.key
    values = {t: v if t in key.simplest else chance.randrange(13) for t, v in key.values.items()}
    hidden = [] if deal.rules.open_hands else [i for i in range(len(state.seats)) if i != viewer]
    pool = [*state.stock, *(card.handle for i in hidden for card in state.seats[i].hand)]
    chance.shuffle(pool)
    seats = tuple(
        replace(seat, hand=tuple(deal.card(pool.pop(), i) for _ in seat.hand), miss=None)
        if i in hidden
        else seat
        for i, seat in enumerate(state.seats)
    )
    other_key = replace(key, values=values, combinations={})
    return replace(state, deal=replace(deal, key=other_key), seats=seats, stock=tuple(pool))
