from random import Random

from classroom.practice.warm_up import puzzles
from games.algebra import equivalent, parse


def test_each_puzzle_has_two_equal_cards_and_one_that_differs_in_any_place():
    made = [puzzle for seed in range(5) for puzzle in puzzles(Random(seed))]
    for puzzle in made:
        one, twin, odd = sorted(puzzle, key=lambda option: option.is_odd)
        assert one.text != twin.text
        assert equivalent(parse(one.text), parse(twin.text))
        assert not equivalent(parse(one.text), parse(odd.text))
        assert all(equivalent(parse(option.text), parse(option.simplest)) for option in puzzle)
    assert {[option.is_odd for option in puzzle].index(True) for puzzle in made} == {0, 1, 2}
