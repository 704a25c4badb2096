"""An answer that is asked for again costs nothing, and says nothing of the other card's."""

from itertools import product

import pytest

from games.messages import Refusal
from tests.games.eights.position import eights

ANSWERS = {
    "4♥": {"right": "2x", "wrong": "x^2", "unsimplified": "3x-x", "answer": "2x+"},
    "3♦": {"right": "2", "wrong": "1", "unsimplified": "3-1", "answer": ""},
}


@pytest.mark.parametrize("kinds", list(product(ANSWERS["4♥"], repeat=2)), ids="-".join)
def test_a_refusal_names_the_card_that_it_is_about(kinds):
    hand = ["4♥ x+x", "3♦ 1+1", "2♦ 7"]
    match = eights(top="5♠ 2x+2", hand=hand, combinations="+", show_work="type")
    given = dict(zip(ANSWERS, kinds, strict=True))
    answers = [ANSWERS[corner][kind] for corner, kind in given.items()]
    again = [(k, match.handle(c)) for c, k in given.items() if k not in ("right", "wrong")]
    if again:
        with pytest.raises(Refusal) as refusal:
            match.combine("4♥ + 3♦", answers=answers)
        assert (refusal.value.code, refusal.value.card, match.entries) == (*again[0], [])
    else:
        played = match.combine("4♥ + 3♦", answers=answers).history(0)[0]
        assert [one.is_wrong for one in played.detail.tried] == [k == "wrong" for k in kinds]
