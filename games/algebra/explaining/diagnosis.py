"""The wrong answers that typical mistakes give, and the mistake behind a wrong answer."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from math import isclose

from games.algebra.comparing.equivalence import check_value, equivalent
from games.algebra.estimates import estimate, surely_differ
from games.algebra.explaining.derivation import setting_for
from games.algebra.explaining.mistakes.attempts import Attempt, attempts
from games.algebra.explaining.plain.factors import identity
from games.algebra.explaining.working import worked_out
from games.algebra.tree import Expr
from games.algebra.unreadable import Unreadable

MAX_SLIPS = 40
MAX_EXACT_CHECKS = 12
_ROUNDING = 1e-12


@dataclass(frozen=True, slots=True)
class Slip:
    mistake: str
    answer: Expr


def slips(expr: Expr, *, positive_letters: bool = False) -> tuple[Slip, ...]:
    """Each wrong answer once, with the mistake that `diagnose` names for it."""
    check_value(expr, positive_letters=positive_letters)
    right = estimate(expr)
    # One budget is for all the answers together.
    setting = setting_for(expr, positive_letters)
    found: dict[Hashable, Slip] = {}
    checks = 0
    for (mistake, wrong), value in islice(_distinct(expr, positive_letters, right), MAX_SLIPS):
        with suppress(Unreadable):
            if not surely_differ(value, right):
                checks += 1
                if checks > MAX_EXACT_CHECKS or equivalent(
                    wrong, expr, positive_letters=positive_letters
                ):
                    continue
            answer = worked_out(wrong, setting)
            found.setdefault(identity(answer), Slip(mistake, answer))
    return tuple(found.values())


def diagnose(expr: Expr, answer: Expr, *, positive_letters: bool = False) -> str | None:
    """None if the answer is right, or if no one mistake gives it."""
    if equivalent(expr, answer, positive_letters=positive_letters):
        return None
    value = estimate(answer)
    every = _estimated(expr, positive_letters)
    near = (attempt for attempt, its_value in every if not surely_differ(its_value, value))
    for mistake, wrong in islice(near, MAX_EXACT_CHECKS):
        with suppress(Unreadable):
            if equivalent(wrong, answer, positive_letters=positive_letters):
                return mistake
    return None


@lru_cache(maxsize=1024)
def _estimated(expr: Expr, positive_letters: bool) -> list[tuple[Attempt, float]]:
    """Kept, since a table waits while each wrong play of a card is compared with all of them."""
    return [(attempt, estimate(attempt.expr)) for attempt in attempts(expr, positive_letters)]


def _distinct(expr: Expr, positive_letters: bool, right: float) -> Iterator[tuple[Attempt, float]]:
    seen = [right]
    for attempt in attempts(expr, positive_letters):
        value = estimate(attempt.expr)
        if not any(isclose(value, earlier, rel_tol=_ROUNDING) for earlier in seen):
            seen.append(value)
            yield attempt, value
