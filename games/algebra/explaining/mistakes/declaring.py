"""How a mistake is declared, and the families that it can belong to."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Any, NamedTuple, TypeAlias, TypedDict, Unpack

from games.algebra.tree import Expr
from games.messages import gettext_noop as _

FaultyRule: TypeAlias = Callable[[Any], Iterator[Expr]]
Shapes: TypeAlias = type | tuple[type, ...]


class Rank(IntEnum):
    """Of two rules that give the same answer, that of the lower rank is the likelier."""

    TYPICAL = 0
    """Decks and wrong choices are made with these, so each one adds to the time of a deal."""
    SPECIFIC = 1
    GENERAL = 2
    """It can be made nearly anywhere, and so fits by chance more often."""


class Fault(NamedTuple):
    """A faulty rule, and where it is tried."""

    mistake: str
    shapes: tuple[type, ...]
    use: FaultyRule
    rank: Rank = Rank.SPECIFIC
    as_written: bool = False
    """A misreading of the question, which a pupil doesn't make of their own steps."""
    on_detours: bool = False
    """It is also tried on the right steps of `detours.py`."""
    whole_line: bool = False
    """It is not tried on a part of a line."""
    when: Callable[[Expr, Any], bool] | None = None
    """Given the question and the part, whether it is tried."""
    literal: bool = False
    """Where it gives a single number, an answer must be written just so: 7 % is not 0.07."""


class Options(TypedDict, total=False):
    rank: Rank
    as_written: bool
    on_detours: bool
    whole_line: bool
    when: Callable[[Expr, Any], bool]
    literal: bool


class Example(NamedTuple):
    expression: str
    wrong: str


@dataclass(frozen=True, slots=True, eq=False)
class Mistake:
    id: str
    family: str
    skill: str
    name: str
    hint: str
    """For a second try. It gives nothing away."""
    advice: str
    """What probably happened and what is right, for the pupil."""
    remedy: str
    """What the teacher can do about it."""
    examples: tuple[Example, ...]
    faults: list[Fault] = field(default_factory=list)

    def also(self, on: Shapes, **options: Unpack[Options]) -> Callable[[FaultyRule], FaultyRule]:
        """Decorates a further rule that makes the same mistake."""

        def add(rule: FaultyRule) -> FaultyRule:
            shapes = on if isinstance(on, tuple) else (on,)
            self.faults.append(Fault(self.id, shapes, rule, **options))
            return rule

        return add


@dataclass(frozen=True, slots=True)
class Family:
    id: str
    name: str

    def mistake(
        self,
        mistake_id: str,
        *,
        on: Shapes,
        skill: str,
        examples: str,
        name: str,
        hint: str,
        advice: str,
        remedy: str,
        **options: Unpack[Options],
    ) -> Callable[[FaultyRule], Mistake]:
        """Decorates a faulty rule. `examples` are written `3-8 → 5; 2x-7x → 5x`."""
        shown = tuple(Example(*example.split(" → ")) for example in examples.split("; "))

        def declare(rule: FaultyRule) -> Mistake:
            mistake = Mistake(mistake_id, self.id, skill, name, hint, advice, remedy, shown)
            mistake.also(on, **options)(rule)
            return mistake

        return declare


SIGNS = Family("signs", _("Signs"))
ORDER = Family("order", _("Order of operations"))
OTHER_OPERATION = Family("other-operation", _("Another operation"))
PLACE_VALUE = Family("place-value", _("Place value"))
FRACTIONS = Family("fractions", _("Fractions"))
CONVERTING = Family("converting", _("Between fractions, decimals and percent"))
PERCENT = Family("percent", _("Percent of an amount"))
LIKE_TERMS = Family("like-terms", _("Like and unlike terms"))
LOST_LETTER = Family("lost-letter", _("A letter lost"))
BRACKETS = Family("brackets", _("Brackets"))
POWERS = Family("powers", _("Powers and roots"))
