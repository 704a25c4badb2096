import json
import os
import subprocess
import sys
from collections import Counter

import pytest

from tests.fixed_decks import fixed_deck
from tests.games.eights.record_referee import Referee

LESSON = {"show_work": "type", "ending": "first-out"}


@pytest.fixture
def simulate(kortlek):
    def run(options):
        status, output, errors = kortlek("simulate", "eights", *options.split())
        assert (status, errors) == (0, "")
        return [json.loads(line) for line in output.splitlines()]

    return run


@pytest.fixture
def small_deck(monkeypatch):
    """From a stock each match has new cards, and their algebra is most of the time."""
    monkeypatch.setattr("classroom.cli.commands.simulate.builtin_deck", fixed_deck)


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize(("preset", "variants"), [("--preset classic", {}), ("", LESSON)])
def test_records_follow_the_written_rules(simulate, players, preset, variants, request):
    if players != 3:
        request.getfixturevalue("small_deck")
    records = simulate(f"--players {players} --matches 12 --seed {players} {preset}")
    assert [(record["game"], len(record["hands"])) for record in records] == [
        ("eights", players)
    ] * 12
    for record in records:
        Referee(record, **variants).check()


@pytest.mark.parametrize(
    "variants",
    [
        {"combinations": "+-*/"},
        {"combinations": "-/", "show_work": "choose"},
        {"show_work": "type"},
        {"penalty": "none"},
        {"penalty": "lose-turn"},
        {"ending": "first-out"},
        {"ending": "2"},
        {"timer": "10", "open_hands": "on", "level": "3"},
    ],
    ids=str,
)
def test_records_follow_the_variants(simulate, small_deck, variants):
    rules = " ".join(f"--rule {name}={choice}" for name, choice in variants.items())
    records = simulate(f"--matches 12 --preset classic --bots weak,strong {rules}")
    for record in records:
        Referee(record, **variants).check()
    done = {move["do"] for record in records for move in record["moves"]}
    assert done >= {"play", "wrong", "draw", "pass", "call"}
    assert ("combine" in done) == ("combinations" in variants)


@pytest.mark.parametrize(
    ("do", "forged"),
    [
        ("play", {"seat": 9}),
        ("play", {"do": "pass"}),
        ("penalty", {"cards": []}),
        ("catch", {"ms": 0}),
    ],
)
def test_the_referee_objects_to_a_forged_record(simulate, small_deck, do, forged):
    (record,) = simulate("--players 5 --preset classic --bots weak,weak,weak,weak,strong")
    next(move for move in record["moves"] if move["do"] == do).update(forged)
    with pytest.raises(AssertionError):
        Referee(record).check()


@pytest.mark.parametrize("rules", ["", "--rule level=0", "--rule ending=all-but-one"])
def test_model_pupils_follow_the_rules_and_answer_at_their_own_pace(simulate, rules, request):
    if "ending" in rules:
        request.getfixturevalue("small_deck")
    records = simulate(f"--think 4,9,9,18 --matches 4 {rules}")
    for record in records:
        Referee(record, show_work="type", ending=record["rules"]["ending"]).check()
    minutes = sum(record["moves"][-1]["ms"] for record in records) / 60_000
    answers = Counter(m["seat"] for one in records for m in one["moves"] if m["do"] == "solve")
    for seat, seconds in enumerate((4, 9, 9, 18)):
        assert 0.6 < answers[seat] / minutes / (60 / seconds) <= 1


def test_model_pupils_have_nothing_to_work_out_in_classic(simulate):
    (record,) = simulate("--think 5,5 --right 100 --preset classic")
    Referee(record).check()
    assert len(record["hands"]) == 2


def test_points_add_up_over_matches_until_someone_has_the_target(simulate, small_deck):
    totals, finished = [0, 0, 0], 0
    for record in simulate("--players 3 --matches 20 --rule target=5"):
        totals = [total + won for total, won in zip(totals, record["points"], strict=True)]
        assert record["totals"] == totals
        if max(totals) >= 5:
            totals, finished = [0, 0, 0], finished + 1
    assert finished >= 2


def test_the_same_seed_gives_the_same_output_in_another_process():
    def output(seed, hash_seed):
        script = "from classroom.cli.main import main; main()"
        options = ["--matches", "3", "--seed", seed, "--rule", "combinations=all"]
        command = [sys.executable, "-c", script, "simulate", "eights", *options]
        return subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": hash_seed})

    assert output("7", "1") == output("7", "2") != output("8", "1")


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ([], "GAME"),
        (["poker"], "eights"),
        (["eights", "--players", "1"], "--players"),
        (["eights", "--players", "6"], "--players"),
        (["eights", "--players", "many"], "--players"),
        (["eights", "--matches", "-1"], "whole number"),
        (["eights", "--preset", "casino"], "classic"),
        (["eights", "--deck", "../nothing"], "There is no deck"),
        (["eights", "--deck", "plain"], "needs a maths deck"),
        (["eights", "--rule", "timer"], "NAME=VALUE"),
        (["eights", "--rule", "timer=5"], "from 10 to 300"),
        (["eights", "--rule", "timer=1\n2"], "from 10 to 300"),
        (["eights", "--rule", "target=0"], "from 1 to"),
        (["eights", "--rule", "combinations=^"], "any of + - * /"),
        (["eights", "--rule", "jokers=%s"], "There is no rule"),
        (["eights", "--bots", "genius"], "weak, medium, strong"),
        (["eights", "--think", "4,nan"], "seconds"),
        (["eights", "--think", "0"], "seconds"),
        (["eights", "--think", "4,9,9", "--players", "2"], "more numbers"),
        (["eights", "--think", "4", "--right", "101"], "per cent"),
        (["eights", "--right", "50"], "--think"),
    ],
)
def test_bad_input_gets_one_line(kortlek, arguments, said):
    status, output, errors = kortlek("simulate", *arguments)
    assert (status, output, errors.count("\n")) == (2, "", 1)
    assert said in errors
