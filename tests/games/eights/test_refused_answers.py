"""An answer that is asked for again costs nothing, and the refusal names its card."""

from itertools import product

import pytest

from games.messages import Refusal
from tests.games.eights.position import eights

ANSWERS = {
    "4♥": {"right": "2x", "wrong": "x^2", "unsimplified": "3x-x", "answer": "2x+"},
    "3♦": {"right": "2", "wrong": "1", "unsimplified": "3-1", "answer": "(2"},
}


@pytest.mark.parametrize("kinds", list(product(ANSWERS["4♥"], repeat=2)), ids="-".join)
def test_a_refusal_names_the_card_that_it_is_about(kinds):
    hand = ["4♥ x+x", "3♦ 1+1", "2♦ 7"]
    match = eights(top="5♠ 2x+2", hand=hand, combinations="+", show_work="type")
    given = dict(zip(ANSWERS, kinds, strict=True))
    answers = [ANSWERS[corner][kind] for corner, kind in given.items()]
    # The cards are judged in order, as far as the first that is not right.
    corner, kind = next(((c, k) for c, k in given.items() if k != "right"), ("", "right"))
    if kind in ("right", "wrong"):
        assert match.combine("4♥ + 3♦", answers=answers).history(0)[-1].right == (kind == "right")
    else:
        with pytest.raises(Refusal) as refusal:
            match.combine("4♥ + 3♦", answers=answers)
        assert (refusal.value.code, refusal.value.card) == (kind, match.handle(corner))
        assert match.entries == []
