import pytest

from games.algebra import Unreadable, parse, to_text
from games.algebra.explaining import RULES, SKILLS, simplest, skills, steps

# Each line is a board: the question, then each rule and what it gives.
BOARDS = """
3(x+2) | distribute 3x+6
2(x+1)+3(x+4) | distribute 2x+2+3x+12 | collect-like-terms 5x+14
5-3(x-2) | distribute 5-(3x-6) | minus-bracket 5-3x+6 | collect-like-terms 11-3x
(x+1)+(x+2) | plus-bracket x+1+x+2 | collect-like-terms 2x+3
(x+1)+y | tidy x+1+y
(x+2)(x+3) | multiply-brackets x^2+3x+2x+6 | collect-like-terms x^2+5x+6
(2x-3)^2 | square-rule (2x)^2-2*2x*3+3^2 | work-out-terms 4x^2-12x+9
(3+x)(x-3) | conjugate-rule x^2-3^2 | power x^2-9
(a+b)^3 | split-power (a+b)(a+b)^2 | square-rule (a+b)(a^2+2ab+b^2) \
| multiply-brackets a^3+2a^2b+ab^2+a^2b+2ab^2+b^3 | collect-like-terms a^3+3a^2b+3ab^2+b^3
(-2x)(-3x) | multiply-signs 2x*3x | multiply-terms 6x^2
1x+0y | multiply-by-zero 1x+0 | multiply-by-one x+0 | add-zero x
20-12:4 | divide 20-3 | add 17
10-2*(-3) | multiply-signs 10-(-6) | two-signs 10+6 | add 16
-2*-3 | multiply-signs 6
(3-15)/(-4) | add-negative (-12)/(-4) | divide-signs 3
(-2)^2-2^2 | negative-base 4-2^2 | power 4-4 | add 0
2x^2*3x^4 | multiply 6*x^2*x^4 | multiply-powers 6x^6
2^3*2^4 | multiply-powers 2^7 | power 128
6x^5/(2x^2) | reduce-fraction 3x^5/x^2 | divide-powers 3x^3
x^5/x^-2 | divide-powers x^(5-(-2)) | two-signs x^(5+2) | add x^7
(2x^2)^3 | power-of-product 2^3*(x^2)^3 | power-of-power 2^3*x^6 | power 8x^6
(2/3)^-2 | negative-exponent (3/2)^2 | power-of-fraction 3^2/2^2 | power 9/4
3x^-2 | negative-exponent 3/x^2
x^0+x^1 | zero-exponent 1+x^1 | exponent-one 1+x
4*10^-2 | power-of-ten 4*0.01 | multiply-decimals 0.04
9^(1/2) | exponent-as-root sqrt(9) | square-root 3
24^(1/3) | take-out-power 2*3^(1/3)
4^(1/3)+0 | base-as-power (2^2)^(1/3)+0 | power-of-power 2^(2*(1/3))+0 \
| multiply-fractions 2^((2*1)/3)+0 | multiply 2^(2/3)+0 | add-zero 2^(2/3)
1 1/2+2 1/3 | mixed-to-fraction 3/2+7/3 | common-denominator 9/6+14/6 | add-fractions 23/6
(2/3):4 | divide-fractions (2/3)*(1/4) | multiply-fractions (2*1)/(3*4) | multiply 2/12 \
| reduce-fraction 1/6
2-(x+1)/3 | common-denominator 6/3-(x+1)/3 | add-fractions (6-(x+1))/3 \
| minus-bracket (6-x-1)/3 | collect-like-terms (5-x)/3
0.5+1/4 | fraction-to-decimal 0.5+0.25 | add-decimals 0.75
0.5+1/3 | decimal-to-fraction 5/10+1/3 | reduce-fraction 1/2+1/3 | common-denominator 3/6+2/6 \
| add-fractions 5/6
(0.5+0.5)/4 | add-decimals 1/4 | fraction-to-decimal 0.25
1.2/0.4 | divide-decimals 3
0.1/0.3 | clear-decimals 1/3
200*15% | percent-to-decimal 200*0.15 | multiply-decimals 30
25%+1/4 | percent-to-fraction 25/100+1/4 | reduce-fraction 1/4+1/4 | add-fractions 2/4 \
| reduce-fraction 1/2
(3x+6)/3 | divide-each-term 3x/3+6/3 | divide x+2
(4x+6)/8 | common-factor 2(2x+3)/8 | cancel (2x+3)/4
(x^2-9)/(2x+6) | factorise (x-3)(x+3)/(2(x+3)) | cancel (x-3)/2
(1-x)/(x-1) | factorise (-(x-1))/(x-1) | cancel -1
2/(2x+4)^2 | common-factor 2/(4(x+2)^2) | cancel 1/(2(x+2)^2)
(1+1/x)/(1-1/x) | add-fractions ((x+1)/x)/((x-1)/x) | divide-fractions ((x+1)/x)*(x/(x-1)) \
| multiply-fractions x(x+1)/(x(x-1)) | cancel (x+1)/(x-1)
sqrt(50)-sqrt(2) | find-square-factor sqrt(25*2)-sqrt(2) | take-out-square 5sqrt(2)-sqrt(2) \
| collect-like-terms 4sqrt(2)
sqrt(2)*sqrt(8) | multiply-roots sqrt(16) | square-root 4
sqrt(18)/sqrt(2) | divide-roots sqrt(18/2) | divide sqrt(9) | square-root 3
(sqrt(5))^2 | square-of-root 5
sqrt(1/2) | root-of-fraction 1/sqrt(2) | rationalise sqrt(2)/2
1/(1+sqrt(2)) | rationalise (sqrt(2)-1)/(2-1) | add (sqrt(2)-1)/1 | divide sqrt(2)-1
""".strip().splitlines()

# These end as the deck's simplest form is written, which is the last of each line.
BOARDS_WITH_A_GOAL = """
400000 | scientific-notation 4*10^5
35*10^(-4) | scientific-notation 3.5*10^(-3)
2*10^3*3*10^2 | multiply-powers 2*3*10^(3+2) | multiply 6*10^5
(2*10^5)/(4*10^(-2)) | divide-powers (2/4)*10^(5-(-2)) | divide 0.5*10^7 \
| scientific-notation 5*10^6
(4*10^6)/10^2 | divide-powers 4*10^(6-2) | add 4*10^4
4/100 | decimal-to-percent 4%
200*3000 | multiply 600000 | scientific-notation 6*10^5
3/4 | fraction-to-decimal 0.75 | decimal-to-percent 75%
""".strip().splitlines()


def board(text, **options):
    lines = (f"{step.rule} {to_text(step.expr)}" for step in steps(parse(text), **options))
    return " | ".join([text, *lines])


@pytest.mark.parametrize("expected", BOARDS, ids=lambda line: line.split(" | ")[0])
def test_the_steps_are_those_a_teacher_writes(expected):
    assert board(expected.split(" | ")[0]) == expected


@pytest.mark.parametrize("expected", BOARDS_WITH_A_GOAL, ids=lambda line: line.split(" | ")[0])
def test_the_steps_end_in_scientific_notation_or_percent_if_the_answer_does(expected):
    goal = parse(expected.split()[-1])
    assert board(expected.split(" | ")[0], goal=goal) == expected
    assert steps(goal, goal=goal) == ()


def test_every_rule_is_on_a_board_and_every_skill_has_a_rule():
    boards = BOARDS + BOARDS_WITH_A_GOAL
    assert {step.split()[0] for line in boards for step in line.split(" | ")[1:]} == set(RULES)
    assert {rule.skill for rule in RULES.values()} == set(SKILLS)


@pytest.mark.parametrize("text", ["7", "3+2x", "x*2", "(x)", "(x+1)/2", "1/x+1/y", "2.50", "-3/4"])
def test_what_is_already_simplest_has_no_steps(text):
    assert steps(parse(text)) == ()
    assert skills(parse(text)) == ()


@pytest.mark.parametrize(
    ("text", "expected"), [("x*2", "2x"), ("(1+2):4", "3/4"), ("(x+2)(3-x)", "-x^2+x+6")]
)
def test_the_simplest_form_is_written_in_the_usual_way(text, expected):
    assert to_text(simplest(parse(text))) == expected


@pytest.mark.parametrize(
    ("text", "if_positive"),
    [("sqrt(x^2)", "x"), ("sqrt(x^2+2x+1)", "x+1"), ("(a^m)^n", "a^(mn)"), ("(x^2)^(1/2)", "x")],
)
def test_a_letter_is_not_taken_to_be_positive_unless_it_is_said_to_be(text, if_positive):
    assert to_text(simplest(parse(text), positive_letters=True)) == if_positive
    assert if_positive not in [to_text(step.expr) for step in steps(parse(text))]
    with pytest.raises(Unreadable, match="known to be positive"):
        simplest(parse(text))


@pytest.mark.parametrize(
    ("goal", "expected"),
    [
        ("1/2", "50% | percent-to-fraction 50/100 | reduce-fraction 1/2"),
        ("0.5", "50% | percent-to-decimal 0.5"),
        ("1/2", "0.5 | decimal-to-fraction 5/10 | reduce-fraction 1/2"),
        ("0.75", "3/4 | fraction-to-decimal 0.75"),
    ],
)
def test_the_steps_end_in_the_notation_of_a_goal(goal, expected):
    assert board(expected.split(" | ")[0], goal=parse(goal)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("5-3(x-2)", ("distributing", "minus-bracket", "like-terms")),
        ("(x+3)^2", ("square-rules",)),
        ("3*(2/7)", ("multiplying-fractions",)),
        ("2+3*4", ("arithmetic",)),
    ],
)
def test_the_skills_are_those_of_the_rules_used(text, expected):
    assert skills(parse(text)) == expected


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("0*(1/0)", "no-value"),
        ("(x-x)^0", "no-value"),
        ("9^9^9", "limit"),
        ("0.5^1000", "limit"),
        ("(x+y+z)^12", "limit"),
        ("1/(1+2^(1/3))", "undecided"),
    ],
)
def test_what_cannot_be_explained_is_refused(text, code):
    with pytest.raises(Unreadable) as refusal:
        steps(parse(text))
    assert refusal.value.code == code
