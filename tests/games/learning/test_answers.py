from contextlib import suppress
from random import Random

import pytest

from games.algebra import parse, to_mathml
from games.algebra.limits import Budget
from games.cards.answer_key import AnswerKey
from games.learning.answers import is_right, is_written_as
from games.learning.diagnosis import diagnose
from games.messages import Refusal

CARDS = {
    "x+2x": "3x",
    "10^3": "1000",
    "9/8+0": "1.125",
    "e+e-5": "2e-5",
    "E+2E-2-3": "3E - 5",
    "p*i+i*p": "2p i",
    "3/10^5": "0.00003",
}
KEY = AnswerKey(tuple(CARDS.values()), {card: place for place, card in enumerate(CARDS)})


def marked(answer, card, decimal_sign=","):
    return is_right(
        KEY.kind.as_meant(answer, card, CARDS[card]), card, KEY, decimal_sign=decimal_sign
    )


@pytest.mark.parametrize(
    ("answer", "card", "sign", "says"),
    [
        ("3X", "x+2x", ",", "Did you mean x?"),
        ("3x+y-y", "x+2x", ",", "no y on the card"),
        ("1ooo", "10^3", ",", "no o on the card"),
        ("3e-5", "3/10^5", ",", "3*10^(-5)"),
        ("1,000", "10^3", ".", "Write 1000 or 1.000"),
        ("1,125", "9/8+0", ".", "Write 1125 or 1.125"),
        ("(x+1)^999", "x+2x", ",", "too large"),
    ],
)
def test_an_unclear_answer_is_asked_for_again(answer, card, sign, says):
    with pytest.raises(Refusal) as refused:
        marked(answer, card, sign)
    assert refused.value.code == "answer"
    assert says in str(refused.value)


def test_a_comma_is_a_decimal_sign_where_it_can_be_nothing_else():
    assert not marked("1,000", "10^3")
    assert marked("1,125", "9/8+0")
    assert marked("0,00003", "3/10^5", ".")
    assert not marked("0,125", "9/8+0", ".")


@pytest.mark.parametrize(
    ("answer", "card"), [("2e-5", "e+e-5"), ("3E-5", "E+2E-2-3"), ("2pi", "p*i+i*p")]
)
def test_a_cards_own_letters_are_letters(answer, card):
    assert marked(answer, card)
    assert parse(KEY.kind.as_meant(answer, card, CARDS[card])) == parse(CARDS[card])


def test_a_heavy_answer_is_refused_after_little_work(monkeypatch):
    budgets, start = [], Budget.__init__

    def note(budget, *work):
        start(budget, *work)
        budgets.append((budget, budget.left))

    monkeypatch.setattr(Budget, "__init__", note)
    with pytest.raises(Refusal):
        marked("(x+1)^999", "x+2x")
    assert 0 < sum(given - budget.left for budget, given in budgets) <= 12_000


def test_whatever_is_accepted_can_be_diagnosed_and_shown():
    chance = Random(1)

    def typed(depth):
        if not depth:
            return chance.choice(["x", "x", "0", "2", "98", "0,5", "9" * 150, "98^998", "x^999"])
        shape = chance.choice(["{}+{}", "({})({})", "({})/({})", "({})^({})", "√({})-{}"])
        return shape.format(typed(chance.randrange(depth)), typed(chance.randrange(depth)))

    checks = []
    for answer in ["98^998", *(typed(chance.randint(1, 3)) for _ in range(150))]:
        with suppress(Refusal):
            if not marked(answer, "x+2x"):
                checks.append(diagnose("x+2x", answer, KEY).check)
    assert checks[0] is None
    shown = [to_mathml(parse(text)) for c in checks if c for text in (c.value, c.other)]
    assert len(shown) > 40
    assert max(map(len, shown)) < 1000


@pytest.mark.parametrize(
    ("answer", "simplest"), [(" 2x − 1 ", "2x-1"), ("x² + 1", "x^2+1"), ("0,5", "0.5")]
)
def test_spaces_and_the_keyboards_signs_take_no_algebra(answer, simplest):
    assert is_written_as(answer, simplest)


@pytest.mark.parametrize(
    ("answer", "simplest"), [("1 1/2", "11/2"), ("2 3", "23"), ("x²3", "x^23"), ("x²²", "x^2")]
)
def test_what_may_mean_something_else_is_left_to_the_algebra(answer, simplest):
    assert not is_written_as(answer, simplest)
