"""Marks a typed simplest form."""

from enum import StrEnum

from games.algebra.comparing.equivalence import equivalent
from games.algebra.comparing.simplified import is_simplified
from games.algebra.comparing.terms import outline
from games.algebra.tree import Expr


class Verdict(StrEnum):
    RIGHT = "right"
    UNSIMPLIFIED = "unsimplified"
    WRONG = "wrong"


def judge(answer: Expr, simplest: Expr, *, positive_letters: bool = False) -> Verdict:
    if not equivalent(answer, simplest, positive_letters=positive_letters):
        return Verdict.WRONG
    # A deck may count `2^10` or `(x+1)^2` as simplest, and then so does the marking.
    if outline(answer) == outline(simplest) or is_simplified(answer):
        return Verdict.RIGHT
    return Verdict.UNSIMPLIFIED
