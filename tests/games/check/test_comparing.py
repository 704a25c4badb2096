from itertools import product
from random import Random

import pytest

from games.check.chance import FEWEST_DIFFERENCES, change_in
from games.check.comparing import Outcome, Pair, of_mistakes
from tests.games.check.simulation import measure

CHANCE = frozenset(["slip"])
CARDS = {
    "+": Outcome((), True, True, (), CHANCE),
    "-": Outcome((), True, False, ("slip",), CHANCE),
    " ": Outcome((), False, False),
    "o": Outcome((), True, True),
}


def test_the_rule_agrees_with_trying_every_sign():
    chance = Random(0)
    for _ in range(60):
        found = [chance.randint(-2, 5) for _ in range(8)]
        totals = [sum(signed) for signed in product(*[(one, -one) for one in found])]
        is_rare = sum(abs(total) >= abs(sum(found)) for total in totals) < len(totals) / 20
        assert (change_in(found) == "up") == is_rare
    assert change_in([12] * (FEWEST_DIFFERENCES - 1)) == "too-small"
    assert change_in([-1] * FEWEST_DIFFERENCES) == "down"


@pytest.mark.parametrize(
    ("after", "fate", "without_a_chance"),
    [
        ("++++++++", "gone", 0),
        ("+++++++-", "rarer", 0),
        ("+++++++ ", "rarer", 1),
        ("+++     ", "unseen", 5),
        ("++------", "too-small", 0),
        ("        ", "no-chance", 8),
        ("oooooooo", "no-chance", 8),
    ],
)
def test_a_mistake_goes_away_only_where_it_could_have_been_made(after, fate, without_a_chance):
    """Eight pupils made it before. After, a space is a blank and `o` a card that rules it out."""
    (found,) = of_mistakes([Pair([CARDS["-"]], [CARDS[mark]]) for mark in after])
    assert (found.fate, found.without_a_chance) == (fate, without_a_chance)


def test_simulated_classes_seldom_change_by_chance_and_a_real_gain_is_seen():
    none, real = measure(0, 80), measure(1.25, 15)
    assert max(none[name] for name in ("class", "any skill", "pupil", "mistake")) <= 0.1
    assert real["class"] > 0.9
