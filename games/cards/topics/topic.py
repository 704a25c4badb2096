"""How a built-in deck is declared. The package's docstring has the steps."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from games.algebra import Extent
from games.cards.card_text import CORNER
from games.kinds import EXPRESSIONS, DeckKind


class Pattern:
    """Exercises with gaps, such as `{a}(x±{b})`, and what goes into the gaps.

    A gap is a collection of numbers or texts, or a function of other gaps. `where` and `answer`
    may be such functions too. `±` is each sign in turn, which `answer` can't know of.
    """

    def __init__(
        self,
        *texts: str,
        where: Callable[..., Any] | None = None,
        answer: str | Callable[..., Any] | None = None,
        **gaps: Iterable[Any] | Callable[..., Any],
    ) -> None:
        self.texts = texts
        self.where = where
        self.answer = answer
        self.gaps = {name: gap if callable(gap) else tuple(gap) for name, gap in gaps.items()}


@dataclass(frozen=True)
class Chapter:
    """What one section of the deck is made from."""

    id: str
    title: str
    levels: Mapping[int, Sequence[Pattern]]
    may_cancel: bool = False
    """Whether a whole kind of term may go away, as the x does in (x+3)²-6x."""


@dataclass(frozen=True, kw_only=True)
class Topic:
    id: str
    title: str
    years: tuple[int, ...]
    area: str
    samples: tuple[str, ...]
    """A few cards to show in a list of decks."""
    chapters: tuple[Chapter, ...]
    kind: DeckKind = EXPRESSIONS
    answers: Sequence[str] = ()
    """The only simplest forms that may become values, the most wanted first. Empty allows any."""
    values: int = 26
    """The most that a section has."""
    forms: int = 10
    """About how many a value gets at a level, over all the sections."""
    fewest_forms: int = 9
    """A value with fewer in the whole deck is left out. Nine Alike deals nine."""
    room: Extent = CORNER


TWO_BRACKETS = Extent(width=8.2, height=CORNER.height)
"""The room that 3(x+2)-2(x-1) needs."""


def decimals(texts: str) -> list[Decimal]:
    return [Decimal(text) for text in texts.split()]


def steps_of(step: str, counts: Iterable[int]) -> list[Decimal]:
    """`steps_of("0.1", range(1, 10))` is the tenths."""
    return [Decimal(step) * count for count in counts]
