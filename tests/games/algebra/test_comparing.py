import subprocess
import sys
from fractions import Fraction
from itertools import product

import pytest

from games.algebra import (
    Unreadable,
    check_value,
    combination_table,
    combine,
    counterexample,
    equivalent,
    parse,
    to_text,
)
from tests.games.algebra.oracle import value


def same(pair, **options):
    left, right = pair.split(" = ")
    return equivalent(parse(left), parse(right), **options)


@pytest.mark.parametrize(
    "pair",
    [
        "x/x = 1",
        "(a^2-9)/(a+3) = a-3",
        "(1-y)^-1 = -1/(y-1)",
        "(a+b+c)^12 = (c+b+a)^5(a+c+b)^7",
        "10^1000 = 100^500",
        "1/(2+√3) = 2-√3",
        "√12+√27 = 5√3",
        "27^(2/3) = 9",
        "√(7+4√3) = 2+√3",
        "x√(9-4√5) = x√5-2x",
        "(√5+2)^(1/3)-(√5-2)^(1/3) = 1",
        "√(1009·1013)√(1009·1019) = 1009√(1013·1019)",
        "√a√b = √(ab)",
        "√(x^4) = x^2",
        "√(x^2-4) = √(x-2)√(x+2)",
        "√((x^2+x+1)^2) = x^2+x+1",
        "√((x+1)^20) = (x+1)^10",
        "√(x√x) = x^0,75",
        "1/(√x+2) = (√x-2)/(x-4)",
        "√(a+b+2√(ab)) = √a+√b",
        "√(a-b)√(b-c)√((a-c)^2) = √(a-b)√(b-c)(a-c)",
        "-p/2+√((p/2)^2-q) = (√(p^2-4q)-p)/2",
        "√(-5000-x) = √(-20000-4x)/2",
        "9^n = 3^(2n)",
        "a^m/a^n = a^(m-n)",
        "(ab)^n = a^n b^n",
        "(-1)^n = (-1)^(2-n)",
        "√(x^n)^2 = x^n",
        "(a^m)^n = (a^n)^m",
        "(3^√2)^√2 = 9",
        "2^(1/√2) = √2^√2",
    ],
)
def test_equal(pair):
    assert same(pair)


@pytest.mark.parametrize(
    "pair",
    [
        "0,333 = 1/3",
        "10^-40 = 0",
        "(a+b)^2 = a^2+b^2",
        "√(10^40+1) = 10^20",
        "√(7-4√3) = √3-2",
        "√(x^6) = x^3",
        "√((x-7000)^2) = 7000-x",
        "√((x-y-7000)^2) = 7000+y-x",
        "√(x-7000) = √(x-7001)",
        "√(a+b) = √a+√b",
        "√(x^3-x^2)+√((x-1)^2) = √(x^3-x^2)+x-1",
        "√(x^2y)+√(y^2) = √(x^2y)+y",
        "2^x = x^2",
        "(-2)^n = -2^n",
        "2^√2 = 2,665144142690225",
        "x^0,3333333 = x^(1/3)",
    ],
)
def test_different(pair):
    assert not same(pair)


@pytest.mark.parametrize("pair", ["√(x^2) = x", "√(4a^2b) = 2a√b", "(a^m)^n = a^(mn)"])
def test_some_rules_hold_only_for_positive_letters(pair):
    assert same(pair, positive_letters=True)
    assert not same(pair)


@pytest.mark.parametrize(
    ("code", "texts"),
    [
        (
            "no-value",
            "1/0 x/(x-x) 0^0 (x-x)^0 0^-1 sqrt(-4) √(-1-x^2) 1/(√(7+4√3)-2-√3) (-8)^(1/3)",
        ),
        (
            "limit",
            "9^9^9 x^(1/10^40) (x+y+z)^500 x^1001 (x^100)^100 (10^1000)^5 (x+1)^1000 "
            + "x^" * 29
            + "x",
        ),
        ("undecided", "(-2)^√2"),
    ],
)
def test_what_has_no_value_or_is_too_large_is_refused(code, texts):
    for text in texts.split():
        with pytest.raises(Unreadable) as refused:
            check_value(parse(text))
        assert refused.value.code == code, text
        with pytest.raises(Unreadable):
            same(f"{text} = {text}")


def test_sides_that_never_both_have_a_value_are_not_called_equal():
    with pytest.raises(Unreadable, match="different numbers"):
        same("√(x-5) = √(3-x)")


def test_an_identity_that_is_not_proved_is_refused():
    with pytest.raises(Unreadable) as refused:
        same("√((x^2+xy+y^2)^2) = x^2+xy+y^2")
    assert refused.value.code == "undecided"


def test_the_table_is_what_arithmetic_gives():
    values = [parse(text) for text in ["0", "1", "-1", "2", "x", "2x", "-x", "x+1", "1-x", "x^2"]]
    point = {"x": Fraction(1009, 17)}
    numbers = [value(expr, point) for expr in values]
    expected = {}
    for left, op, right in product(range(len(values)), "+-*/", range(len(values))):
        if op != "/" or numbers[right]:
            result = value(combine(values[left], op, values[right]), point)
            if result in numbers:
                expected[left, op, right] = numbers.index(result)
    assert combination_table(values) == expected


def test_the_table_knows_roots_and_positive_letters():
    values = [parse(text) for text in ["√2", "√8", "2", "x", "√(x^2)", "2x"]]
    table = combination_table(values)
    assert (table[0, "+", 0], table[0, "*", 0], table[1, "/", 0]) == (1, 2, 2)
    assert (3, "+", 4) not in table
    assert combination_table(values, positive_letters=True)[3, "+", 4] == 5


@pytest.mark.parametrize(
    ("left", "right", "shown"),
    [
        ("x+x", "x^2", "x=3: 6, 9"),
        ("1/2+1/3", "2/5", ": 5/6, 2/5"),
        ("√(x^2)", "x", "x=-1: 1, -1"),
        ("√x", "x/2", "x=16: 4, 8"),
        ("a-(b+1)", "a-b+1", "a=3 b=2: 0, 2"),
        ("1/√2+√3", "√24", ": (sqrt(2)+2sqrt(3))/2, 2sqrt(6)"),
    ],
)
def test_a_counterexample_has_friendly_numbers(left, right, shown):
    found = counterexample(parse(left), parse(right))
    letters = " ".join(f"{name}={to_text(number)}" for name, number in found.letters)
    assert f"{letters}: {to_text(found.left)}, {to_text(found.right)}" == shown


def test_equal_sides_have_no_counterexample():
    assert counterexample(parse("√(x^2)"), parse("x"), positive_letters=True) is None


def test_sympy_is_not_loaded_for_reading_showing_or_plain_algebra():
    script = """
import sys
from games.algebra import *
expr = parse("(x+1)^2/√8")
to_mathml(expr), to_speech(expr, str), extent(expr), equivalent(expr, parse(to_text(expr)))
sys.exit("sympy" in sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)
