import random
from contextlib import suppress
from itertools import combinations
from xml.etree import ElementTree

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from games.algebra import (
    Unreadable,
    check_value,
    equivalent,
    is_simplified,
    parse,
    to_mathml,
    to_text,
)
from games.algebra.explaining import diagnose, simplest, slips, step_mathml, steps

LEAVES = ["0", "1", "2", "3", "6", "x", "x", "y", "2x", "x^2", "0.5", "25%", "1 1/2", "sqrt(8)"]
SHAPES = [
    *["({})+({})", "({})-({})", "({})*({})", "({})({})", "({})/({})", "({}):({})"],
    *["-({})", "({})^2", "({})^0", "({})^-1"],
]
WILD_SHAPES = [*SHAPES, "sqrt({})", "({})^({})", "({})^(2/3)", "({})%"]


def joined(parts):
    return st.builds(str.format, st.sampled_from(SHAPES), parts, parts)


@st.composite
def school_expressions(draw):
    expr = parse(draw(joined(st.recursive(st.sampled_from(LEAVES), joined, max_leaves=3))))
    try:
        check_value(expr)
    except Unreadable:
        assume(False)
    # A root beside a letter in a denominator is past school algebra.
    assume("sqrt" not in to_text(expr) or not set("xy") & set(to_text(expr)))
    return expr


def symbols(mathml):
    return "".join(ElementTree.fromstring(mathml).itertext())


@settings(max_examples=150)
@given(school_expressions())
def test_each_step_reads_back_as_equivalent_and_the_last_is_simplified(expr):
    line = expr
    for step in steps(expr):
        after = parse(to_text(step.expr))
        assert equivalent(line, after)
        assert to_text(line) != to_text(after)
        assert 'class="changed"' in step_mathml(step)
        assert symbols(step_mathml(step)) == symbols(to_mathml(step.expr))
        line = after
    assert is_simplified(line)
    assert steps(simplest(expr)) == ()


@given(school_expressions())
def test_no_right_answer_is_diagnosed(expr):
    for answer in [expr, *(step.expr for step in steps(expr))]:
        assert diagnose(expr, answer) is None


@settings(max_examples=60)
@given(school_expressions())
def test_slips_are_wrong_simplified_distinct_and_diagnosed_as_themselves(expr):
    found = slips(expr)[:5]
    for slip in found:
        assert is_simplified(slip.answer)
        assert diagnose(expr, slip.answer) == slip.mistake
    assert not any(equivalent(one.answer, other.answer) for one, other in combinations(found, 2))


def wild(chance, depth):
    if depth == 0 or chance.random() < 0.2:
        return chance.choice(LEAVES)
    return chance.choice(WILD_SHAPES).format(wild(chance, depth - 1), wild(chance, depth - 1))


def test_any_expression_is_explained_rightly_or_refused():
    chance, explained = random.Random(5), 0
    for _ in range(100):
        expr, answer = parse(wild(chance, 3)), parse(wild(chance, 1))
        options = {"positive_letters": chance.random() < 0.5}
        with suppress(Unreadable):
            slips(expr, **options)
            diagnose(expr, answer, **options)
        with suppress(Unreadable):
            assert all(equivalent(expr, step.expr, **options) for step in steps(expr, **options))
            explained += 1
    assert explained > 60
