"""Matches under random variants, player counts and strengths, checked at each move."""

from contextlib import suppress
from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from games.eights import EIGHTS
from games.engine.match import Match
from games.engine.model_pupil import ModelPupil, Way
from games.engine.players import Player
from games.engine.thinking import think_out
from games.messages import Refusal
from tests.fixed_decks import fixed_deck
from tests.games.bot_matches import random_match, random_move, reloaded
from tests.games.eights.invariants import ALL_HANDLES, check_secrets, handles_in, play_and_check


@pytest.mark.parametrize("first_seed", range(0, 200, 100))
def test_bot_matches_keep_their_cards_and_secrets_and_end(first_seed):
    for seed in range(first_seed, first_seed + 100):
        chance = Random(seed)
        play_and_check(*random_match(EIGHTS, chance), chance)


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


@pytest.mark.parametrize("way", Way)
def test_model_pupils_always_have_work_also_with_the_smallest_deck(way):
    linear, chance = fixed_deck("linear"), Random(way)
    values = tuple(replace(value, forms=value.forms[-3:]) for value in linear.values)
    chosen = EIGHTS.choose({"ending": "all-but-one", "timer": "10"})
    deal = EIGHTS.deal(chosen, replace(linear, values=values), [Player()] * 3, chance)
    pupils = [ModelPupil(right=0.5, think_ms=1000, way=way), *[ModelPupil(right=0.9)] * 2]
    for match in islice(think_out(Match(EIGHTS, deal), pupils, chance), 300):
        assert handles_in(match.state) == ALL_HANDLES
        assert match.result or all(match.view(seat).tasks for seat in range(3))
        assert all(task.stage != "shown" for task in tasks_in_hands(match.state))
    assert reloaded(match).state == match.state


def tasks_in_hands(state):
    tasks = (seat.sheet.task_for(card.text) for seat in state.seats for card in seat.hand)
    return filter(None, tasks)
