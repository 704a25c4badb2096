from random import Random

import pytest
import sympy
from sympy.parsing.sympy_parser import T, convert_xor, parse_expr, rationalize

from games.algebra import Unreadable, Verdict
from games.cards.builtin import builtin_deck
from games.cards.topics import TOPICS
from games.kinds import EQUATIONS, Notation
from games.kinds.books import RULES
from games.kinds.equations.mistakes import MISTAKES
from games.kinds.kind import Check
from games.messages import Refusal
from tests.games.cards.solutions import have_the_same_solutions

parse = EQUATIONS.parse
NOTATION = Notation(",", "/", str)
DECKS = ["first-equations", "equations", "quadratic-equations", "inequalities"]
X = sympy.Symbol("x", real=True)


def alike(one, other):
    return EQUATIONS.alike(parse(one), parse(other))


def lines(text):
    return [EQUATIONS.to_text(step.expr) for step in EQUATIONS.steps(parse(text))]


def named(card, answer):
    return next(EQUATIONS.mistakes_behind(parse(card), parse(answer)), None)


def marked(answer, card):
    simplest = EQUATIONS.simplest(parse(card))
    text = EQUATIONS.to_text(simplest)
    typed = EQUATIONS.read_answer(EQUATIONS.as_meant(answer, card, text), card, text)
    return EQUATIONS.judge(typed, simplest)


@pytest.mark.parametrize(
    ("card", "answers"),
    [
        ("3x+5=17", "x=4 | 4=x | 4 | x = 4,0 | $x=4$ | x＝4"),
        ("2x=5", "x=2,5 | 2.5 | x=5/2 | x=2 1/2"),
        ("x^2=49", "x=±7 | x=+-7 | ±7 | +/-7 | x=-7 or x=7 | x=7;-7 | x=\\pm 7 | x1,2=±7"),
        ("(x-2)(x+3)=0", "x=2 eller x=-3 | x1=2, x2=-3 | x₁=-3 x₂=2 | 2, -3 | x=2ellerx=−3"),
        ("(2x-5)(x+3)=0", "x1=2,5, x2=-3 | x=-3 och x=2,5 | x=2,5,x=-3"),
        ("x^2-2x=1", "x=1±√2"),
        ("-2x>=6", "x≤-3 | x<=-3 | x=<-3 | -3≥x | x\\le -3"),
        ("2x-y=-1", "y=2x+1 | y=1+2x | 2x+1=y"),
        (
            "x+1=x",
            "no solution | Ingen lösning | saknar lösning | ingen løsning | inga løysing | ∅",
        ),
        ("2(x+1)=2x+2", "all numbers | alla tal | alle tall | alle reelle tal | x∈ℝ"),
    ],
)
def test_a_solution_is_right_however_a_pupil_writes_it(card, answers):
    for answer in answers.split(" | "):
        assert marked(answer, card) == Verdict.RIGHT, answer
        assert alike(EQUATIONS.to_text(parse(EQUATIONS.as_meant(answer, card, ""))), card)


@pytest.mark.parametrize(
    ("card", "answer"),
    [("3x+5=17", "3x=12"), ("3x+5=17", "12/3"), ("2x-y=-1", "x=(y-1)/2"), ("x^2=9", "x=±√9")],
)
def test_a_right_line_is_not_yet_the_solution(card, answer):
    assert marked(answer, card) == Verdict.UNSIMPLIFIED


@pytest.mark.parametrize(
    ("card", "answer"),
    [
        ("2x>6", "3"),
        ("2x-y=-1", "2x+1"),
        ("2x=8", "y=4"),
        ("2x=8", "x=8/2=4"),
        ("2x=8", "x≈4"),
        ("2x=8", "x="),
        ("2x=5", "x=2, 5"),
        ("(x-2)(x-3)=0", "x=2,3"),
        ("(x-2)(x-3)=0", "x-2=0"),
        ("x^2-2x=1", "x=1+-√2"),
    ],
)
def test_what_may_be_meant_in_another_way_is_asked_for_again(card, answer):
    with pytest.raises(Refusal):
        marked(answer, card)


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("x=4", "y=4", False),
        ("x=x+1", "y=y+1", False),
        ("x=1/3", "x=0,333", False),
        ("x>2", "x>=2", False),
        ("x^2=49", "x=7", False),
        ("x^2=2", "x=1,414", False),
        ("y=2x+1", "x=2y+1", False),
        ("y=2+-5", "y=-3", True),
        ("x√2=2", "x=√2", True),
        ("x/(x-2)=2/(x-2)", "no solution", True),
        ("x*x/x=0", "x=0", False),
        ("x/x=1", "all numbers", False),
        ("x/x=1", "2x/x=2", True),
        ("x+y=y+4", "x=4", True),
        ("x^2>4", "x>2", None),
        ("1/x>1", "x<1", None),
        ("√x=2", "x=4", None),
        ("2^x=8", "x=3", None),
        ("xy=1", "y=1/x", None),
        ("y>x", "x<y", None),
        ("x=1/0", "no solution", None),
        ("1<x<3", "x>1", None),
        ("x=2, y=3", "x=2", None),
        ("(x+1)^900=1", "x=0", None),
    ],
)
def test_comparing_refuses_what_it_cannot_decide(one, other, expected):
    if expected is None:
        with pytest.raises(Unreadable):
            alike(one, other)
    else:
        assert alike(one, other) == expected


def by_sympy(text):
    """The real solutions of ASCII that `to_text` gives."""
    if text in ("no solution", "all numbers"):
        return sympy.S.Reals if text == "all numbers" else sympy.S.EmptySet
    if "=+-" in text:
        text = f"{text.replace('+-', '')} or {text.replace('+-', '-')}"
    if " or " in text:
        return sympy.Union(*map(by_sympy, text.split(" or ")))
    sign = next(sign for sign in ("<=", ">=", "<", ">", "=") if sign in text)
    left, right = (
        parse_expr(side, {"x": X}, transformations=(*T[:6], convert_xor, rationalize))
        # Python would read 0x as the start of a hexadecimal number.
        for side in text.replace("0x", "0 x").split(sign)
    )
    top, bottom = sympy.fraction(sympy.together(left - right))
    if not sympy.expand(top).has(X):
        holds = sympy.Rel(sympy.expand(top), 0, "==" if sign == "=" else sign)
        return sympy.S.Reals if holds else sympy.S.EmptySet
    roots = [r for r in sympy.roots(top, X) if r.is_real and bottom.subs(X, r) != 0]
    if sign == "=":
        return sympy.FiniteSet(*map(sympy.expand, roots))
    [end] = roots
    is_above = sympy.Rel((left - right).subs(X, end + 1), 0, sign)
    ends = (end, sympy.oo) if is_above else (-sympy.oo, end)
    return sympy.Interval(*ends, "=" not in sign, "=" not in sign)


def test_sympy_agrees_on_random_equations_and_on_each_of_their_steps():
    chance, solved = Random(1), {}
    linear = ["{}x+({})", "{}({}-x)", "(x+({}))/3+({})", "{}x/2-({})", "0.5x*({})+({})"]
    for _ in range(60):
        sign = chance.choice(["=", "=", "=", "<", ">="])
        shapes = linear + ["(x+({}))(x+({}))", "{}x^2+({})"] * (sign == "=")
        sides = (chance.choice(shapes).format(*chance.choices(range(-3, 4), k=2)) for _ in "lr")
        text = sign.join(sides)
        solved[text] = by_sympy(text)
        assert by_sympy(EQUATIONS.to_text(EQUATIONS.simplest(parse(text)))) == solved[text], text
        assert all(alike(line, text) for line in lines(text)), text
    pairs = [(one, other) for one in solved for other in solved if one < other]
    assert any(solved[one] == solved[other] for one, other in pairs)
    for one, other in pairs:
        assert alike(one, other) == (solved[one] == solved[other]), (one, other)


@pytest.mark.parametrize(
    ("card", "steps"),
    [
        ("3x+5=17", "3x+5-5=17-5 | 3x=12 | 3x/3=12/3 | x=4"),
        ("7<x+2", "7-2<x+2-2 | 5<x | x>5"),
        ("-2x>6", "(-2x)/(-2)<6/(-2) | x<-3"),
        ("x/2+x/3=5", "6*(x/2)+6*(x/3)=6*5 | 3x+2x=30 | 5x=30 | 5x/5=30/5 | x=6"),
        ("x^2=5x", "x^2-5x=0 | x(x-5)=0 | x=0 or x-5=0 | x=5 or x=0"),
        ("x^2=-4", "no solution"),
        ("y-3=2(x-1)", "y-3=2x-2 | y-3+3=2x-2+3 | y=2x+1"),
        ("x/(x-2)=2/(x-2)", "(x-2)*(x/(x-2))=(x-2)*(2/(x-2)) | x=2 | no solution"),
    ],
)
def test_the_steps_do_the_same_to_both_sides(card, steps):
    assert " | ".join(lines(card)) == steps


@pytest.mark.parametrize("mistake", MISTAKES.values(), ids=MISTAKES)
def test_each_mistake_is_named_for_its_examples(mistake):
    assert {named(*example) for example in mistake.examples} == {mistake.id}


@pytest.mark.parametrize(
    ("card", "answer", "mistake"),
    [
        ("3(x+2)=17", "x=5", "distribute-first-only"),
        ("9-(x+2)=3", "9-x+2=3", "minus-bracket"),
        ("x=8/-4", "x=2", "sign-of-product"),
        ("x=-13/3", "x=4,333", "sign-of-product"),
        ("x=-13/3", "x=4,3", None),
        ("x=-13/3", "x=-4,333", None),
        ("3x+5=17", "x=101", None),
        ("3x+5=17", "3x=12", None),
    ],
)
def test_a_mistake_inside_a_side_is_named_and_none_is_guessed(card, answer, mistake):
    assert named(card, answer) == mistake


@pytest.mark.parametrize(
    ("card", "answer", "observation"),
    [
        ("3x=1", "x=0,33", "rounded"),
        ("2x>6", "x>=3", "boundary"),
        ("2x>6", "x=3", "not-an-inequality"),
        ("(x-2)(x+3)=0", "x=2", "solution-missing"),
        ("2x-y=-1", "y=2x+7", "intercept"),
        ("3x=1", "3x=2", None),
    ],
)
def test_an_observation_says_how_a_solution_differs(card, answer, observation):
    assert EQUATIONS.observation(parse(card), parse(answer)) == observation


def test_the_check_puts_the_answer_into_both_sides():
    def check(card, answer):
        return EQUATIONS.check(parse(card), parse(answer))

    assert check("3x+5=17", "x=3") == Check((("x", "3"),), "14", "17")
    assert check("2x>6", "x>1") == Check((("x", "2"),), "4", "6")
    assert check("2x-y=-1", "y=x") == Check((("x", "1"), ("y", "1")), "1", "-1")
    assert check("x^2=49", "x=7") is None


def test_it_is_typeset_and_spoken():
    assert 'aria-label="x equals plus or minus 7"' in EQUATIONS.typeset(parse("x=+-7"), NOTATION)
    shown = EQUATIONS.typeset(parse("x<2.5"), NOTATION, spoken=False)
    assert "<mi>x</mi><mo>&lt;</mo><mrow><mn>2,5</mn></mrow>" in shown


@pytest.mark.parametrize("card", ["x^2=-4", "-x=7", "x=8/2", "x^2=7"])
def test_a_hint_does_not_show_the_solution(card):
    hint = EQUATIONS.typeset_first_step(parse(card), None, NOTATION)
    assert not hint or not hint[0]


def test_the_wrong_choices_have_the_typical_mistake_and_no_two_are_alike():
    values = ("x<-3", "x>2", "x>=5", "x<4")
    found = {one.text: one for one in EQUATIONS.wrong_answers("-2x>6", "x<-3", values)}
    assert found["x>-3"].is_telling
    texts = ["x<-3", *found]
    assert not any(alike(one, other) for one in texts for other in texts if one < other)


@pytest.mark.parametrize("deck_id", DECKS)
def test_a_built_in_deck_has_steps_to_each_value_and_every_level_in_every_section(deck_id):
    deck = builtin_deck(deck_id)
    cards = [(form, value.simplest) for value in deck.values for form in value.forms]
    places = {(form.section, form.level) for form, _simplest in cards}
    assert len(places) == 4 * len(TOPICS[deck_id].chapters)
    for form, simplest in Random(0).sample(cards, 25):
        steps = EQUATIONS.steps(parse(form.text))
        assert {step.rule for step in steps} <= RULES.keys()
        assert all(EQUATIONS.alike(step.expr, parse(simplest)) for step in steps), form.text
        assert by_sympy(form.text) == by_sympy(simplest), form.text


@pytest.mark.parametrize(
    ("form", "simplest"),
    [
        ("3x+5=17", "x=5"),
        ("x^2=49", "x=7"),
        ("x^2=4", "no solution"),
        ("-2x>6", "x>-3"),
        ("2x>6", "x>=3"),
        ("2x-y=1", "y=2x+1"),
    ],
)
def test_the_decks_oracle_can_disagree(form, simplest):
    assert not have_the_same_solutions(form, simplest)


def test_multiplying_by_a_denominator_is_not_called_wrong():
    card = "(x^2-4)/(x-2)=5"
    with pytest.raises(Refusal, match="Right so far"):
        marked("x^2-4=5(x-2)", card)
    assert marked("x=3", card) == Verdict.RIGHT
    assert marked("x=2 or x=3", card) == marked("x^2-4=6(x-2)", card) == Verdict.WRONG
