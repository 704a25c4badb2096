from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from classroom.play.dealing.seating import divide, table_sizes
from games.registry import TABLE_GAMES

EIGHTS = range(2, 6)


@pytest.mark.parametrize("game", TABLE_GAMES.values(), ids=TABLE_GAMES)
def test_every_class_divides_evenly_with_nobody_left_over(game):
    for pupils in range(2, 201):
        for wanted in game.players:
            sizes = table_sizes(pupils, wanted, game.players)
            assert sum(sizes) == pupils
            assert set(sizes) <= set(game.players)
            assert max(sizes) - min(sizes) <= 1
            assert pupils % wanted or set(sizes) == {wanted}


def test_nobody_needs_no_table_and_a_lone_pupil_gets_one():
    assert divide([], 4, EIGHTS, set()) == []
    assert divide([7], 4, EIGHTS, set()) == [[7]]


def test_neighbours_in_level_sit_together_or_are_spread():
    assert divide(range(8), 4, EIGHTS, set()) == [[0, 1, 2, 3], [4, 5, 6, 7]]
    assert divide(range(8), 4, EIGHTS, set(), mix=True) == [[0, 3, 4, 7], [1, 2, 5, 6]]


def test_a_pair_is_parted_by_a_swap_or_else_by_one_more_table():
    pair = {frozenset((0, 1))}
    assert [len(table) for table in divide(range(8), 4, EIGHTS, pair)] == [4, 4]
    assert [len(table) for table in divide(range(4), 4, EIGHTS, pair)] == [2, 2]
    assert divide(range(2), 4, EIGHTS, pair) == [[0], [1]]


@given(
    st.integers(1, 32),
    st.sampled_from(EIGHTS),
    st.sets(st.frozensets(st.integers(0, 11), min_size=2, max_size=2), max_size=15),
    st.booleans(),
)
def test_no_pair_that_is_kept_apart_shares_a_table(pupils, wanted, apart, mix):
    tables = divide(range(pupils), wanted, EIGHTS, apart, mix=mix)
    assert sorted(pupil for table in tables for pupil in table) == list(range(pupils))
    for table in tables:
        assert 1 <= len(table) <= 5
        assert not apart & set(map(frozenset, combinations(table, 2)))
