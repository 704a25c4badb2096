"""The wrong answers that mistakes give, and the mistakes behind a wrong answer."""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from math import isclose, isnan

from games.algebra.brackets import with_needed_brackets
from games.algebra.comparing.equivalence import check_value, equivalent
from games.algebra.comparing.simplified import is_simplified
from games.algebra.estimates import estimate, rounded, surely_differ
from games.algebra.explaining.derivation import setting_for
from games.algebra.explaining.mistakes.attempts import Attempt, attempts
from games.algebra.explaining.plain.factors import identity
from games.algebra.explaining.plain.tidying import plain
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


@dataclass(frozen=True, slots=True)
class FaultyStep:
    mistake: str
    before: Expr | None
    """The last right line, unless that is the question itself."""
    after: Expr


def slips(expr: Expr, *, positive_letters: bool = False) -> tuple[Slip, ...]:
    """Each wrong answer once, with the mistake that `diagnose` names for it."""
    answers = _Answers(expr, positive_letters)
    found: dict[Hashable, Slip] = {}
    for attempt in attempts(expr, positive_letters):
        if len(found) < MAX_SLIPS and (answer := answers.of(attempt)):
            key = identity(answer) if isnan(attempt.estimate) else _key(attempt)
            found.setdefault(key, Slip(attempt.mistake, answer))
    return tuple(found.values())


def slip_of_each(expr: Expr, *, positive_letters: bool = False) -> dict[str, Expr]:
    """The likeliest answer of each mistake that can be made, also where two give the same."""
    answers = _Answers(expr, positive_letters)
    found: dict[str, Expr] = {}
    for attempt in attempts(expr, positive_letters):
        if attempt.mistake not in found and (answer := answers.of(attempt)):
            found[attempt.mistake] = answer
    return found


def diagnose(expr: Expr, answer: Expr, *, positive_letters: bool = False) -> str | None:
    """The likeliest mistake. None if the answer is right, or if no one mistake gives it."""
    steps = faulty_steps(expr, answer, positive_letters=positive_letters)
    return next((step.mistake for step in steps), None)


def faulty_steps(
    expr: Expr, answer: Expr, *, positive_letters: bool = False
) -> Iterator[FaultyStep]:
    """One for each mistake that gives the answer, the likeliest first."""
    if equivalent(expr, answer, positive_letters=positive_letters):
        return
    found: set[str] = set()
    near = (one for one in _near(expr, answer, positive_letters) if one.mistake not in found)
    for attempt in islice(near, MAX_EXACT_CHECKS):
        if _gives(attempt, answer, positive_letters):
            found.add(attempt.mistake)
            before = None if attempt.line == plain(expr) else with_needed_brackets(attempt.line)
            yield FaultyStep(attempt.mistake, before, with_needed_brackets(plain(attempt.expr)))


def _near(expr: Expr, answer: Expr, positive_letters: bool) -> Iterator[Attempt]:
    value = estimate(answer)
    can_be_estimated = not isnan(value + estimate(expr))
    for attempt in attempts(expr, positive_letters):
        has_no_value = can_be_estimated and isnan(attempt.estimate)
        if not has_no_value and not surely_differ(attempt.estimate, value):
            yield attempt


def _gives(attempt: Attempt, answer: Expr, positive_letters: bool) -> bool:
    if attempt.literal:
        return plain(attempt.expr) == plain(answer)
    try:
        return equivalent(attempt.expr, answer, positive_letters=positive_letters)
    except Unreadable:
        return False


def _key(attempt: Attempt) -> Hashable:
    return attempt.expr if isnan(attempt.estimate) else rounded(attempt.estimate)


class _Answers:
    """Simplifies the attempts on one question, each value once and all on one budget."""

    def __init__(self, expr: Expr, positive_letters: bool) -> None:
        check_value(expr, positive_letters=positive_letters)
        self.expr, self.right = expr, estimate(expr)
        self.setting = setting_for(expr, positive_letters)
        self.known: dict[Hashable, Expr | None] = {}
        self.checks = 0

    def of(self, attempt: Attempt) -> Expr | None:
        """None if it is right, has no value or is past a limit."""
        key = _key(attempt)
        if attempt.literal:
            is_an_answer = surely_differ(attempt.estimate, self.right) and is_simplified(
                attempt.expr
            )
            return attempt.expr if is_an_answer else None
        if key not in self.known and len(self.known) < MAX_SLIPS:
            self.known[key] = None
            with suppress(Unreadable):
                if self._is_wrong(attempt):
                    self.known[key] = worked_out(attempt.expr, self.setting)
        return self.known.get(key)

    def _is_wrong(self, attempt: Attempt) -> bool:
        if surely_differ(attempt.estimate, self.right):
            return True
        if isclose(attempt.estimate, self.right, rel_tol=_ROUNDING):
            return False
        self.checks += 1
        return self.checks <= MAX_EXACT_CHECKS and not equivalent(
            attempt.expr, self.expr, positive_letters=self.setting.positive_letters
        )
