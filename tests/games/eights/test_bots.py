from collections import Counter
from itertools import pairwise
from random import Random

import pytest

from games.cards.card import Suit
from games.eights import EIGHTS, moves
from games.engine.autoplay import Autoplay
from games.engine.match import Match
from games.engine.players import Player, Strength
from tests.fixed_decks import fixed_deck
from tests.games.bot_matches import bots_play
from tests.games.eights.position import OTHER_HAND, eights

WEAK, MEDIUM, STRONG = Strength


def matches(strengths, count, **variants):
    chosen, deck, chance = EIGHTS.choose(variants), fixed_deck("linear"), Random(1)
    for _ in range(count):
        match = Match(EIGHTS, EIGHTS.deal(chosen, deck, [Player()] * len(strengths), chance))
        for _ in bots_play(match, range(len(strengths)), chance, strengths):
            pass
        yield match


def records(strengths, count, **variants):
    return map(Match.record, matches(strengths, count, **variants))


def strong_move(match):
    return EIGHTS.bot(match.view(0), match.deal.key, STRONG, 0, Random(0)).move


@pytest.mark.parametrize(
    ("better", "worse", "least"),
    [(STRONG, WEAK, 0.7), (STRONG, MEDIUM, 0.55), (MEDIUM, WEAK, 0.55)],
)
def test_the_stronger_bot_wins_more_often(better, worse, least):
    wins = sum(match.result.places[0] == 1 for match in matches([better, worse], 200))
    assert wins / 200 > least


def test_seats_are_fair():
    wins = Counter(match.result.places.index(1) for match in matches([MEDIUM] * 4, 400))
    # 100 each, give or take three and a half standard deviations.
    assert all(70 <= wins[seat] <= 130 for seat in range(4))


def test_the_pace_is_human():
    for record in records([WEAK, MEDIUM, STRONG], 30):
        turns = [
            move
            for move in record["moves"]
            if move["do"] in ("play", "wrong", "draw", "pass", "decline")
            or move.get("right") is False
        ]
        for before, move in pairwise(turns):
            least = 900 if before["do"] in ("draw", "solve") else 2000
            assert least <= move["ms"] - before["ms"] <= 11_000


def test_bots_keep_within_the_shortest_timer():
    for record in records([WEAK, MEDIUM, STRONG], 30, timer="10"):
        assert not any(move.get("timed_out") for move in record["moves"])


def test_a_strong_bot_is_never_wrong_or_caught_and_a_weak_one_is_both():
    lapses = {
        (move["do"], move.get("target", move["seat"]))
        for record in records([STRONG, WEAK, STRONG], 60, combinations="all")
        for move in record["moves"]
        if move["do"] in ("wrong", "catch")
    }
    assert lapses == {("wrong", 1), ("catch", 1)}


def test_a_strong_bot_saves_its_eight():
    match = eights(top="5♠ 2x", hand=["8♠ 1", "3♥ x+x", "4♦ 2"])
    assert strong_move(match).card == match.handle("3♥")


def test_a_strong_bot_names_its_longest_suit():
    assert strong_move(eights(hand=["8♥ 1", "3♥ 2", "4♦ 2", "6♦ 1"])).suit == Suit.DIAMONDS


def test_a_strong_bot_sheds_two_cards_when_it_can():
    match = eights(top="5♠ x+1", hand=["2♠ 7", "3♥ x", "4♦ 1"], combinations="+")
    assert isinstance(strong_move(match), moves.Combine)


def test_bots_leave_a_sleeping_table_asleep():
    match = eights(timer=30).time_out().time_out()
    assert Autoplay(match, {0: STRONG, 1: STRONG}, Random(0)).due(match.now) is None


def test_a_bot_that_has_overlooked_a_missing_call_does_not_look_again_until_something_happens():
    match = eights(hand=["2♠ 1", "3♥ 2"], others=[OTHER_HAND] * 2).play("2♠")
    tables = [Autoplay(match, {2: WEAK}, Random(seed)) for seed in range(20)]
    first = [table.due(0) for table in tables]
    assert None in first
    assert all([table.due(0) for table in tables] == first for _ in range(10))
