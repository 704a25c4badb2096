import pytest

from games.algebra import Verdict, is_simplified, judge, parse

# The simplest form, the answers that are right, and those that can be simplified further.
ANSWERS = [
    ("1/2", "0,5|0,50|50%|½|(1/2)", "2/4|1-1/2|2^-1|0,5/1|1/4·2|(1/4):(1/2)|-1/-2"),
    ("3/2", "1 1/2|1,5|150 %", "1 2/4|1+1/2|6/4"),
    ("-1/2", "(-1)/2|-0,5", "1/-2|-2/4"),
    ("0", "0|0,0", "x-x|0x|0/2|-0"),
    ("1", "1|+1|100%", "x/x|1/1|x^0|1·1|--1|√1"),
    ("8", "8", "2^3|√64|4·2|8/1|8+0"),
    ("x", "x", "1x|x+0|x^1|x/1|2x/2|x^2/x|-(-x)|√x√x"),
    ("2x", "2·x|x·2", "x+x|3x-x|4x/2|2·1·x"),
    ("x/2", "0,5x|½x|(1/2)x|1/2·x|x:2", "2x/4|x/4+x/4|1x/2"),
    ("3x/2", "3·x/2|(3/2)x|1,5x|1½x", "3·(1/2)x|x+x/2"),
    ("1-x", "-x+1", "-(x-1)|2-x-1|(1-x)+0"),
    ("2x+2", "2+2x", "2(x+1)|x+x+2|(4x+4)/2|2x+1+1"),
    ("x^2+2x+1", "1+2x+x²", "(x+1)^2|x·x+2x+1|x(x+2)+1"),
    ("x^-2", "1/x^2|x⁻²", "(1/x)^2|x/x^3|1/(x·x)"),
    ("6a^2b", "6ba^2|b·6·a²", "2a·3ab|6aab"),
    ("4x^2", "4x²", "(2x)^2|2^2x^2|4/x^-2"),
    ("(x+2)/3", "x/3+2/3|(2+x)/3", "(2x+4)/6|(x+1)/3+1/3|(x/2+1)/1,5"),
    ("1/(x+1)", "(x+1)^-1", "(x-1)/(x^2-1)|2/(2x+2)|x/(x^2+x)"),
    ("1/(x^2+x)", "1/(x(x+1))", "1/x-1/(x+1)"),
    ("2√2", "√2·2|2·2^(1/2)", "√8|√2+√2|4/√2|√2^3"),
    ("√6", "6^0,5", "√2√3|√(2·3)|√(12/2)|√24/2"),
    ("√2/2", "1/√2|0,5√2", "√(1/2)|√0,5|√8/4"),
    ("√2-1", "-1+√2", "1/(1+√2)|(2-√2)/√2|√(3-2√2)"),
    ("x√x", "x^(3/2)|x^1,5", "√(x^3)|x^(6/4)|x^2/√x"),
    ("2^(n+1)", "2^(1+n)", "2^(n+2-1)|2^(2n)/2^(n-1)"),
    ("(x+1)^2", "(1+x)^2|x^2+2x+1", "(x+1)(x+1)"),
    ("2√(x+1)", "2(1+x)^(1/2)", "√(4x+4)|√(x+1)+√(1+x)"),
    ("1/(x+2)", "1/(2+x)", "1-(x+1)/(x+2)|(x+3)/(x+2)-1"),
    ("2^10", "2^10|1024", "4^5"),
]


@pytest.mark.parametrize(("simplest", "right", "unsimplified"), ANSWERS)
def test_an_equal_answer_is_right_only_when_nothing_is_left_to_do(simplest, right, unsimplified):
    expected = dict.fromkeys(right.split("|"), Verdict.RIGHT)
    expected |= dict.fromkeys(unsimplified.split("|"), Verdict.UNSIMPLIFIED)
    assert {answer: judge(parse(answer), parse(simplest)) for answer in expected} == expected


def test_another_value_is_wrong():
    assert judge(parse("2x+1"), parse("2x+2")) is Verdict.WRONG
    assert judge(parse("√(x^2)"), parse("x")) is Verdict.WRONG
    assert judge(parse("√(x^2)"), parse("x"), positive_letters=True) is Verdict.UNSIMPLIFIED


def test_what_has_no_value_is_not_simplified():
    assert not any(is_simplified(parse(text)) for text in ("1/0", "√(-2)", "9^9^9"))
