"""The wrong answers that typical mistakes give, and the mistake behind a wrong answer."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from games.algebra.brackets import with_needed_brackets
from games.algebra.comparing.equivalence import check_value, equivalent
from games.algebra.explaining.derivation import setting_for
from games.algebra.explaining.mistakes.attempts import attempts
from games.algebra.explaining.mistakes.estimate import are_close, estimate, surely_differ
from games.algebra.explaining.plain.tidying import plain
from games.algebra.explaining.working import simplest
from games.algebra.tree import Expr
from games.algebra.unreadable import Unreadable

MAX_EXACT_CHECKS = 40


@dataclass(frozen=True, slots=True)
class Slip:
    mistake: str
    answer: Expr


def slips(expr: Expr, *, positive_letters: bool = False) -> tuple[Slip, ...]:
    """Each wrong answer once, with the mistake that `diagnose` names for it."""
    check_value(expr, positive_letters=positive_letters)
    found: list[Slip] = []
    seen, checks = [estimate(expr)], 0
    for mistake, wrong in attempts(plain(expr), setting_for(expr, positive_letters)):
        value = estimate(wrong)
        if any(are_close(value, earlier) for earlier in seen):
            continue
        seen.append(value)
        if (checks := checks + 1) > MAX_EXACT_CHECKS:
            break
        with suppress(Unreadable):
            answer = simplest(with_needed_brackets(wrong), positive_letters=positive_letters)
            if not equivalent(answer, expr, positive_letters=positive_letters):
                found.append(Slip(mistake, answer))
    return tuple(found)


def diagnose(expr: Expr, answer: Expr, *, positive_letters: bool = False) -> str | None:
    """None if the answer is right, or if no one mistake gives it."""
    if equivalent(expr, answer, positive_letters=positive_letters):
        return None
    value = estimate(answer)
    every = attempts(plain(expr), setting_for(expr, positive_letters))
    near = (attempt for attempt in every if not surely_differ(estimate(attempt.expr), value))
    for mistake, wrong in islice(near, MAX_EXACT_CHECKS):
        with suppress(Unreadable):
            if equivalent(wrong, answer, positive_letters=positive_letters):
                return mistake
    return None
