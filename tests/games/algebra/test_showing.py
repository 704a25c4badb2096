import re
from itertools import product

import pytest

from games.algebra import combine, extent, parse, to_mathml, to_speech, to_text
from games.algebra.tree import Letter, Power, Quotient, Root


def inside(text, **options):
    return re.fullmatch("<math [^>]*>(.*)</math>", to_mathml(parse(text), **options))[1]


@pytest.mark.parametrize(
    ("written", "text"),
    [
        ("2 500,50 − x⁻¹", "2500.50-x^(-1)"),
        ("1½·√2 ÷ 3", "(1 1/2)*sqrt(2):3"),
        ("x--y", "x-(-y)"),
        ("5‰", "0.5%"),
        ("s i n", "s i n"),
    ],
)
def test_text_is_ascii(written, text):
    assert to_text(parse(written)) == text


@pytest.mark.parametrize(
    ("left", "op", "right", "text"),
    [
        ("x+1", "-", "x-1", "x+1-(x-1)"),
        ("-x", "+", "-2", "-x+(-2)"),
        ("x+1", "*", "2x", "(x+1)*2x"),
        ("x+1", "/", "-2", "(x+1)/(-2)"),
    ],
)
def test_a_combination_gets_its_brackets(left, op, right, text):
    assert to_text(combine(parse(left), op, parse(right))) == text


def test_mathml_has_school_signs():
    assert inside("0.5*x-12345", decimal_sign=",") == (
        "<mn>0,5</mn><mo>⋅</mo><mi>x</mi><mo>−</mo><mn>12\u202f345</mn>"
    )
    assert (
        inside("(x+1)/2") == "<mfrac><mrow><mi>x</mi><mo>+</mo><mn>1</mn></mrow><mn>2</mn></mfrac>"
    )
    assert inside("8÷2") == "<mn>8</mn><mo>∶</mo><mn>2</mn>"


def test_a_prefix_minus_comes_first_in_its_row():
    assert "<mrow><mo>−</mo><mn>3</mn></mrow>" in inside("2(-3)")


def test_brackets_stretch_only_round_fractions():
    assert inside("(x^2+1)").count('stretchy="false"') == 2
    assert "stretchy" not in inside("(x+1/2)")


def test_the_label_is_escaped():
    mathml = to_mathml(parse("x"), label='"<x>')
    assert mathml.startswith('<math translate="no"')
    assert 'aria-label="&quot;&lt;x&gt;"' in mathml


@pytest.mark.parametrize(
    ("text", "speech"),
    [
        ("-2x^2+0.5", "minus 2 times x squared plus 0,5"),
        ("x-(x+1)", "x minus open bracket, x plus 1, close bracket"),
        ("1/x+1", "1 over x, plus 1"),
        ("1/(x+1)", "fraction, numerator 1, denominator x plus 1, end fraction"),
        ("2^(n+1)", "2 with the exponent n plus 1, end exponent"),
        ("√(x+1)", "the square root of the expression x plus 1, end root"),
        ("√X:5%", "the square root of capital X, divided by 5 percent"),
        ("1½", "1 and 1 over 2"),
    ],
)
def test_speech_says_where_each_part_ends(text, speech):
    assert to_speech(parse(text), str, decimal_sign=",") == speech


def every_tree(operations):
    if not operations:
        return [Letter("x")]
    trees = [Root(body) for body in every_tree(operations - 1)]
    for to_the_left in range(operations):
        for a, b in product(every_tree(to_the_left), every_tree(operations - 1 - to_the_left)):
            trees += [combine(a, "-", b), combine(a, "*", b), Quotient(a, b), Power(a, b)]
    return trees


def test_no_two_expressions_sound_the_same_even_without_pauses():
    heard = {}
    for tree in (tree for operations in range(5) for tree in every_tree(operations)):
        words, written = to_speech(tree, str).replace(",", ""), to_text(tree)
        assert heard.setdefault(words, written) == written, words


def test_speech_is_translated():
    swedish = {"%(base)s squared": "%(base)s i kvadrat"}
    assert to_speech(parse("x²"), swedish.get) == "x i kvadrat"


@pytest.mark.parametrize(
    ("text", "width", "height"),
    [
        ("2x-1", 2.71, 0.67),
        ("(x+1)(x-1)-x^2", 7.98, 1.06),
        ("√(9+16)", 3.86, 1.28),
        ("(3x^2)^2/(9x^3)", 2.61, 2.41),
        ("(2/3)^(-2)", 2.72, 2.41),
    ],
)
def test_the_extent_is_near_what_chromium_measured(text, width, height):
    estimate = extent(parse(text))
    assert estimate.width == pytest.approx(width, rel=0.05)
    assert estimate.height == pytest.approx(height, rel=0.15)
