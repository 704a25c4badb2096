from collections import Counter
from itertools import permutations
from random import Random

import pytest

from classroom.play.dealing import shuffling
from classroom.play.dealing.shuffling import DealersChance


@pytest.fixture
def dealers(monkeypatch):
    monkeypatch.setattr(shuffling.os, "urandom", Random(0).randbytes)
    return DealersChance()


def test_every_order_is_as_likely(dealers):
    orders = Counter(tuple(dealers.sample("abc", 3)) for _ in range(6000))
    assert set(orders) == set(permutations("abc"))
    assert all(900 < count < 1100 for count in orders.values())


def test_fractions_fill_the_unit_interval_and_none_comes_twice(dealers):
    fractions = {dealers.random() for _ in range(5000)}
    tenths = Counter(int(10 * fraction) for fraction in fractions)
    assert len(fractions) == 5000
    assert set(tenths) == set(range(10))
    assert all(430 < count < 570 for count in tenths.values())
