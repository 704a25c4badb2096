from contextlib import suppress
from fractions import Fraction
from itertools import product
from random import Random
from xml.etree import ElementTree

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from games.algebra import (
    Unreadable,
    counterexample,
    equivalent,
    extent,
    is_simplified,
    parse,
    to_mathml,
    to_speech,
    to_text,
)
from games.algebra.tree import Number, Signed, Sum, map_children, walk
from tests.games.algebra.oracle import random_point, shown_trees, trees, value

TRUE_REWRITES = [
    ("A(B+C)", "AC+BA"),
    ("A-(B-C)", "C+A-B"),
    ("(A+B)^2", "A^2+2AB+B^2"),
    ("(A+B)(A-B)", "A^2-B^2"),
    ("A/B+C", "(A+BC)/B"),
    ("A:(B/C)", "AC/B"),
    ("(AB)^-2", "1/(B^2A^2)"),
]


def values_of(expr):
    chance = Random(1)
    try:
        return [value(expr, random_point(chance)) for _ in range(3)]
    except ArithmeticError:
        assume(False)


@settings(max_examples=300)
@given(shown_trees("xsinlpeEfâπ"))
def test_printing_and_reading_gives_the_same_tree(expr):
    assert parse(to_text(expr)) == expr


@given(trees())
def test_printing_a_tree_without_brackets_keeps_its_value(expr):
    assert values_of(parse(to_text(expr))) == values_of(expr)


@given(st.sampled_from(TRUE_REWRITES), st.tuples(*[trees(max_leaves=4)] * 3))
def test_a_true_rewrite_compares_equal(rule, parts):
    filled = {ord(name): f"({to_text(part)})" for name, part in zip("ABC", parts, strict=True)}
    left, right = (parse(side.translate(filled)) for side in rule)
    assert values_of(left) == values_of(right)
    assert equivalent(left, right)


@given(trees(), st.integers(0, 100))
def test_a_changed_coefficient_is_noticed_whenever_it_changes_the_value(expr, choice):
    expr = parse(to_text(Sum((Signed("+", expr), Signed("-", Number(3))))))
    numbers = [node for node in walk(expr) if isinstance(node, Number)]
    chosen = numbers[choice % len(numbers)]

    def change(node):
        if node is chosen:
            return Number(node.value + 1, node.decimals)
        return map_children(node, change)

    changed = change(expr)
    same_values = values_of(changed) == values_of(expr)
    assert equivalent(expr, changed) == same_values
    if not same_values:
        found = counterexample(expr, changed)
        point = {name: value(number, {}) for name, number in found.letters}
        assert value(expr, point) == value(found.left, {}) != value(changed, point)


def test_roots_of_squares_agree_with_arithmetic_on_both_sides_of_every_corner():
    chance = Random(2)
    points = [{"x": Fraction(n, 7)} for n in range(-30, 31)]
    lines = ["x", "-x", "x-1", "1-x", "x+2", "2x-5"]
    verdicts = set()
    for first, second in product(lines, repeat=2):
        left = parse(f"√(({first})^2({second})^2)+√(({first})^2)")
        for factor in (f"√(({first})^2)", f"({first})", f"√(({chance.choice(lines)})^2)"):
            right = parse(f"{factor}(√(({second})^2)+1)")
            expected = all(value(left, point) == value(right, point) for point in points)
            assert equivalent(left, right) == expected, to_text(right)
            verdicts.add(expected)
    assert verdicts == {True, False}


@given(shown_trees("xy"), shown_trees("xy"))
def test_any_two_trees_get_a_verdict_that_arithmetic_does_not_contradict(left, right):
    with suppress(Unreadable):
        assert equivalent(left, left)
        assert equivalent(left, right) == (counterexample(left, right) is None)


def test_random_text_is_read_or_refused():
    chance = Random(3)
    pieces = [*"xxyy1223 ++--*/:^^(())[]√%‰,²⁻½", "sqrt(", "999", "0", " 1/2", "\ud800", "="]
    read = 0
    for _ in range(10_000):
        with suppress(Unreadable):
            expr = parse("".join(chance.choices(pieces, k=chance.randint(1, 9))))
            read += 1
            assert ElementTree.fromstring(to_mathml(expr)).tag == "math"
            assert to_speech(expr, str)
            assert extent(expr).width > 0
            is_simplified(expr)
            assert equivalent(expr, parse(to_text(expr)))
    assert read > 500
