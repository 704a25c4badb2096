import pytest

from games.algebra import parse
from games.algebra.explaining import OBSERVATIONS, observe
from games.cards.answer_key import AnswerKey
from games.learning.diagnosis import diagnose

CASES = {
    "sign": ["4+5 → -9", "2(x+3) → -2x-6"],
    "rounded": ["1/3+1/3 → 0.67", "2/3 → 0.66", "2/3 → 67%", "sqrt(2) → 1.41", "-7/3 → -2"],
    "sign-and-rounded": ["-2/3 → 0.667"],
    "factor-of-ten": ["0.3*0.2 → 0.006", "2/3 → 6.67", "x+x → 200x"],
    "upside-down": ["1/2+1/3 → 6/5", "x^2*x → 1/x^3", "7/3 → 0.43"],
    "sign-of-term": ["3(x+2) → 3x-6", "(x-7)/8 → (x+7)/8"],
    "missing-term": ["(x+1)(x+2) → x^2+3x", "2(x+3) → 6"],
    "lost-letter": ["2a*3b → 7a", "x+x → 17"],
    "extra-term": ["x+x → 2x+5"],
    "extra-letter": ["x-x+2 → 7x"],
    "one-term": ["4(x+3) → 4x+13", "(x+5)^2 → x^2+11x+25"],
    "coefficient": ["3x+2x → 7x", "x/2+x/4 → x/3"],
    "exponent": ["x^3*x^5 → x^9"],
    "one-part-of-fraction": ["2/7+3/7 → 6/7", "2/7+3/7 → 5/9"],
    "one-digit": ["1188/4 → 287"],
    None: [
        *["3(x+2) → 6+3x", "3(x+2) → 17x-40", "7-3 → 5", "0.3+0.4 → 0.8", "2/3 → 0.68"],
        *["1/3 → 0", "2-2 → 5", "1/2*1/3 → 1/7", "sqrt(x^2) → 2x", "2/3 → -0.5"],
    ],
}


@pytest.mark.parametrize("observation", [*OBSERVATIONS, None])
def test_an_observation_is_made_only_where_it_is_true(observation):
    found = {case: observe(*map(parse, case.split(" → "))) for case in CASES[observation]}
    assert found == dict.fromkeys(found, observation)


def test_an_observation_is_no_mistake_and_is_given_only_where_none_fits():
    seen, named = (diagnose(text, "-9", AnswerKey()) for text in ("4+5", "(-3)^2"))
    assert (seen.mistakes, seen.observation) == ((), "sign")
    assert (named.mistake, named.observation) == ("minus-squared", None)
