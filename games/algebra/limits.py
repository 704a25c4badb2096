"""How much is read and worked out. Each limit is checked before the work that it guards."""

from collections.abc import Hashable
from fractions import Fraction

from games.algebra.unreadable import PastLimit
from games.messages import Message
from games.messages import gettext_noop as _

MAX_LENGTH = 1000
MAX_DEPTH = 30
MAX_EXPONENT = 1000
MAX_EXPONENT_DIGITS = 40
MAX_DIGITS = 4000
MAX_TERMS = 2000
MAX_WORK = 150_000

MAX_BITS = MAX_DIGITS * 3322 // 1000


class Budget:
    """The work left for one question, counted in products of two small terms."""

    def __init__(self) -> None:
        self.left = MAX_WORK
        self._paid_for: set[Hashable] = set()

    def spend(self, work: int) -> None:
        if work > self.left:
            raise too_large()
        self.left -= work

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
