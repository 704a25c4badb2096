"""How much is read and worked out. Each limit is checked before the work that it guards."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fractions import Fraction

from games.algebra.unreadable import PastLimit
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

MAX_LENGTH = 1000
MAX_DEPTH = 30
MAX_EXPONENT = 1000
MAX_EXPONENT_DIGITS = 40
MAX_DIGITS = 4000
MAX_TERMS = 2000
MAX_WORK = 150_000
# For tasks of many questions, in the same unit.
MAX_WORK_FOR_AN_ANSWER = 60_000
MAX_WORK_FOR_A_DECK = 6_000_000
# A new card that takes more than this to simplify is no exercise.
MAX_WORK_FOR_A_NEW_CARD = 20_000

MAX_BITS = MAX_DIGITS * 3322 // 1000


class TooMuchWork(Refusal):
    """Not `Unreadable`, so it passes code that goes on to the next expression, and its caches."""


class SharedBudget:
    def __init__(self, work: int, each: int) -> None:
        self.left = work
        self.each = each

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise TooMuchWork("limit", too_large().message)


_shared: ContextVar[SharedBudget | None] = ContextVar("shared_budget", default=None)


@contextmanager
def shared_budget(work: int, each: int = MAX_WORK) -> Iterator[SharedBudget]:
    """For a task of many questions: a `Budget` made within has at most `each`, and draws on it."""
    token = _shared.set(shared := SharedBudget(work, each))
    try:
        yield shared
    finally:
        _shared.reset(token)


class Budget:
    """The work left for one question, counted in products of two small terms."""

    def __init__(self, work: int = MAX_WORK) -> None:
        self._shared = _shared.get()
        self.left = min(work, self._shared.each) if self._shared else work
        self._paid_for: set[Hashable] = set()

    def spend(self, work: int) -> None:
        if work > self.left:
            raise too_large()
        self.left -= work
        if self._shared:
            self._shared.spend(work)

    def spend_once(self, task: Hashable, work: int) -> None:
        """For work whose result is cached."""
        if task not in self._paid_for:
            self.spend(work)
            self._paid_for.add(task)


def too_large() -> PastLimit:
    return PastLimit(
        Message(_("This is too large to work out. Use smaller powers or fewer terms."))
    )


def check_bits(bits: int) -> None:
    if bits > MAX_BITS:
        raise PastLimit(
            Message(_("This gives a number of more than %(limit)s digits."), limit=MAX_DIGITS)
        )


def check_exponent(size: int | Fraction) -> None:
    if size > MAX_EXPONENT:
        raise PastLimit(Message(_("An exponent can be at most %(limit)s."), limit=MAX_EXPONENT))
