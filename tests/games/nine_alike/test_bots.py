import json
from itertools import pairwise
from random import Random
from statistics import mean

import pytest
from msgspec.structs import replace

from games.engine.match import Match
from games.engine.players import Player, Strength
from games.engine.simulation import play_out
from games.nine_alike import NINE_ALIKE
from tests.fixed_decks import fixed_deck
from tests.games.nine_alike.position import nine_alike
from tests.games.nine_alike.record_referee import check_record


def played(players, seed, deck=None, strengths=None, **rules):
    chance = Random(seed)
    deal = NINE_ALIKE.deal(NINE_ALIKE.choose(rules), deck, [Player()] * players, chance)
    *_, match = play_out(Match(NINE_ALIKE, deal), strengths or [Strength.MEDIUM] * players, chance)
    return match


@pytest.mark.parametrize("seed", range(5))
def test_bots_that_hoard_the_same_ranks_give_way(seed):
    # Two collect fives and two collect fours, and none would ever part with them by choice.
    table = nine_alike("555552233", "555522333", "444442233", "444422233", seed=seed)
    for match in play_out(table.match, [Strength.STRONG] * 4, table.chance):
        assert match.last_at < 300_000
        if match.state.scored:
            break
    assert match.state.scored.why == "stop"


@pytest.mark.parametrize(("players", "deck"), [(2, None), (5, None), (13, None), (4, "linear")])
def test_a_target_of_ten_minutes_takes_bots_about_that(players, deck):
    deck = deck and fixed_deck(deck)
    minutes = (
        mean(played(players, seed, deck, target="10-minutes").last_at for seed in range(8)) / 60_000
    )
    assert 5 < minutes < 15


def test_bots_move_no_faster_than_a_pupil_could():
    match = played(5, 0, strengths=[Strength.STRONG] * 5)
    times = [entry.at for entry in match.entries if entry.seat == 0]
    assert min(later - earlier for earlier, later in pairwise(times)) > 800


@pytest.mark.parametrize("sorting_time", ["work", "10"])
def test_a_weak_bot_mixes_up_expressions_and_a_strong_one_does_not(sorting_time):
    bots = [Strength.WEAK, Strength.STRONG] * 2
    match = played(4, 0, fixed_deck("linear"), bots, target="20", sorting_time=sorting_time)
    erred = [any(step.right is False for step in match.history(seat)) for seat in range(4)]
    assert erred == [True, False, True, False]


@pytest.mark.parametrize("deck", ["plain", "linear"])
def test_simulated_records_can_be_followed_card_by_card(kortlek, deck):
    options = ["--players", 4, "--matches", 3, "--rule", "target=12", "--rule", f"deck={deck}"]
    status, out, _ = kortlek("simulate", "nine-alike", *options)
    records = [json.loads(line) for line in out.splitlines()]
    assert (status, len(records)) == (0, 3)
    for record in records:
        check_record(record)
        assert (record["target"], record["ending"]) == (12, "target")
        assert ("text" in record["rounds"][0]["hands"][0][0]) == (deck != "plain")


def test_a_bot_that_has_tried_the_only_other_value_of_a_deck_answers_rightly():
    whole = fixed_deck("linear")
    deck = replace(whole, values=whole.values[:2])
    assert played(2, 0, deck, [Strength.WEAK] * 2, level="2").result
