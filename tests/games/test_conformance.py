"""What holds for every game in the registry."""

import json
from functools import cache
from random import Random

import msgspec
import pytest

from games.cards.builtin import DEFAULT_DECK, builtin_deck
from games.engine.answer_entries import is_news_to_others
from games.engine.autoplay import Autoplay
from games.engine.match import Match
from games.engine.players import Strength
from games.engine.record import cards_in, rounds_of
from games.engine.settings import LEVEL
from games.engine.simulation import simulate
from games.messages import Refusal
from games.registry import GAMES
from tests.games.bot_matches import bots_play, random_match, random_move, reloaded

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
MATCHES = 16


def matches(game, count):
    for seed in range(count):
        chance = Random(seed)
        yield *random_match(game, chance), chance


@cache
def finished(game, seed):
    """Played once, for all the tests that only read it."""
    chance = Random(seed)
    match, seats = random_match(game, chance)
    for _ in bots_play(match, seats, chance):
        pass
    return match, seats


def each_position(game, count):
    for seed in range(count):
        played, seats = finished(game, seed)
        match = Match(game, played.deal)
        for entry in played.entries:
            match.append(entry)
            yield match, seats


def under_way(game, count):
    for number in range(count):
        played, seats = finished(game, number % MATCHES)
        chance = Random(number)
        match = Match(game, played.deal, played.entries[: chance.randrange(40)])
        if not match.result:
            yield match, seats, chance


def test_every_match_ends_and_its_stored_log_folds_to_the_same_state(game):
    for seed in range(MATCHES):
        match, seats = finished(game, seed)
        stored = reloaded(match)
        assert (stored.deal, stored.entries) == (match.deal, match.entries)
        assert stored.state == match.state
        assert json.dumps(stored.record()) == json.dumps(match.record())
        assert len(match.result.places) == len(match.result.points) == len(seats)
        assert (min(match.result.places), match.deadline) == (1, None)
        times = [entry.at for entry in match.entries]
        assert times == sorted(times)
        assert all({step.at for step in match.history(seat)} <= set(times) for seat in seats)


def test_the_teacher_can_end_a_match_at_any_point(game):
    chance = Random(0)
    for match, seats in each_position(game, 8):
        if not match.result:
            ended = match.state_after(match.end(match.last_at, chance))
            assert len(game.result(ended).places) == len(seats)


def test_a_match_can_be_ended_before_its_first_move_and_then_takes_no_more(game):
    for match, seats, chance in matches(game, 8):
        match.append(match.end(0, chance))
        assert match.result
        assert json.loads(json.dumps(match.record()))["game"] == game.id
        assert all(match.view(seat) for seat in seats)
        with pytest.raises(Refusal, match="over"):
            match.decide(0, random_move(game, chance), 0, chance)
        for again in (match.end, match.expire):
            with pytest.raises(Refusal, match="over"):
                again(0, chance)


def test_a_table_that_everyone_has_left_comes_to_rest(game):
    for match, _, chance in under_way(game, 30):
        for _ in range(2000):
            if match.deadline is not None:
                match.append(match.expire(match.deadline, chance))
        assert match.deadline is None
        assert reloaded(match).state == match.state


def test_views_are_hashable_and_their_rows_have_unique_keys(game):
    chance = Random(0)
    for match, seats in each_position(game, 8):
        seat = chance.choice(seats)
        view = match.view(seat)
        assert hash(view) == hash(match.view(seat))
        for part in msgspec.structs.astuple(view):
            if isinstance(part, tuple):
                assert len({row.key for row in part}) == len(part)


def test_an_answer_that_is_no_news_to_the_others_changes_no_view_of_theirs(game):
    unseen = 0
    for seed in range(MATCHES):
        played, seats = finished(game, seed)
        match = Match(game, played.deal)
        for entry in played.entries:
            before = match.state
            match.append(entry)
            if not is_news_to_others(game, entry, before, match.state):
                unseen += 1
                others = set(seats) - {entry.seat}
                assert all(game.view(before, seat) == match.view(seat) for seat in others)
    assert unseen > 50 or game.is_solo


def test_a_random_move_is_refused_or_proposed_and_changes_nothing(game):
    refused = 0
    for match, seats, chance in under_way(game, 60):
        stored = reloaded(match)
        for _ in range(200):
            move = random_move(game, chance)
            try:
                entry = match.decide(chance.choice(seats), move, match.last_at + 5000, chance)
            except Refusal as refusal:
                refused += bool(refusal.code and str(refusal))
            else:
                assert entry.events
                assert game.view(match.state_after(entry), entry.seat)
        assert (match.deal, match.entries) == (stored.deal, stored.entries)
        assert match.state == stored.state
    assert refused > 1000


@pytest.mark.parametrize("data", [None, 3, "draw", [], {}, {"do": 1}, {"do": "\ud800"}], ids=ascii)
def test_what_is_no_move_is_refused(game, data):
    match, _ = random_match(game, Random(0))
    with pytest.raises(Refusal, match="not a move"):
        match.read_move(data)


def test_bots_do_nothing_before_it_is_due(game):
    for match, seats, chance in matches(game, 8):
        autoplay = Autoplay(match, dict.fromkeys(seats, Strength.MEDIUM), chance)
        due = autoplay.due(0)
        assert autoplay.act(due - 1) is None
        assert autoplay.due(due - 1) == due
        assert autoplay.act(due).at == due


def test_the_record_has_what_the_exports_read(game):
    match, seats = finished(game, 0)
    times = {entry.at for entry in match.entries}
    for part in rounds_of(match.record()):
        assert len(part["hands"]) == len(seats)
        assert {move["seat"] for move in part["moves"] if move["do"]} <= set(seats)
        assert {move["ms"] for move in part["moves"]} <= times
        assert any(map(cards_in, part["moves"]))


def test_history_evidence_and_record_agree_on_what_was_right_and_wrong(game):
    wrong_plays = 0
    for seed in range(8):
        match, seats = finished(game, seed)
        has_maths = bool(game.answer_key(match.deal).simplest)
        evidence = list(match.evidence())
        moves = [move for part in rounds_of(match.record()) for move in part["moves"]]
        for seat in seats:
            steps = match.history(seat)
            assert [(s.move, seat, one) for s in steps for one in s.tries] == [
                found for found in evidence if found[1] == seat
            ]
            assert all(one.right == step.right for step in steps for one in step.tries)
            assert has_maths or not any(s.tries for s in steps)
            assert [(s.move, s.right) for s in steps if s.right is not None] == [
                (m["entry"], m["right"]) for m in moves if m["seat"] == seat and "right" in m
            ]
            wrong_plays += sum(step.right is False and bool(step.tries) for step in steps)
    assert wrong_plays


def test_it_has_what_practice_and_lessons_choose(game):
    assert LEVEL in game.settings
    assert "classic" in game.presets
    assert game.players.start <= 2


def test_each_preset_gives_a_valid_choice_for_each_setting(game):
    assert game.best_players in game.players
    for name, preset in game.presets.items():
        assert game.choose({}, name) == preset.chosen


def test_the_same_seed_gives_the_same_record(game):
    def record(preset, seed):
        bots = [Strength.MEDIUM] * game.best_players
        deck = builtin_deck(DEFAULT_DECK)
        return next(simulate(game, game.choose({}, preset), deck, bots, Random(seed)))

    for preset in game.presets:
        assert record(preset, 1) == record(preset, 1) != record(preset, 2)
