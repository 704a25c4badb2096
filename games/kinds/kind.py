"""What every kind of deck does: it reads, compares, explains and typesets."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any, ClassVar, NamedTuple, Protocol, TypeAlias

from msgspec import Struct

from games.algebra import Extent, Operator, Unreadable, Verdict
from games.algebra.explaining import Family, Mistake, Rule, Skill
from games.messages import gettext_noop as _

Maths: TypeAlias = Any
"""What a kind reads a text into. It is hashable, and only that kind looks inside it."""


class Notation(NamedTuple):
    """How the reader's language writes maths and says it."""

    decimal_sign: str
    division_sign: str
    translate: Callable[[str], str]


class Check(Struct, frozen=True):
    """Numbers for the letters, and the two different values that they give."""

    letters: tuple[tuple[str, str], ...]
    value: str
    other: str


class FaultyStep(NamedTuple):
    """Two lines of a pupil's working, between which a mistake was made."""

    before: str
    """The last right line. It is empty if that is the card itself."""
    after: str
    """It is empty if that is the answer itself."""


class WrongAnswer(NamedTuple):
    text: str
    is_a_mistake: bool
    is_telling: bool
    """It comes of a mistake in the very skill that the form is there to train."""
    is_a_value: bool
    stands_out: bool
    """It has a letter or a root that the form lacks, or is not written like the right answer."""


class Key(NamedTuple):
    """A key that a card adds to the keypad."""

    text: str
    """What it types and shows. Words are translated."""
    name: str = ""
    """For a screen reader, where the text will not do. It is not yet translated."""


class Step(Protocol):
    @property
    def expr(self) -> Maths: ...

    @property
    def rule(self) -> str: ...


class Observation(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def hint(self) -> str: ...

    @property
    def advice(self) -> str: ...


class Book(NamedTuple):
    """What a kind declares. It may use what another has declared, too."""

    skills: Collection[Skill]
    rules: Collection[Rule]
    families: Collection[Family]
    mistakes: Collection[Mistake]
    observations: Collection[Observation]


class Index(Protocol):
    """A deck's values, for looking many forms up among them."""

    def place_of(self, form: Maths) -> int | None: ...

    def exposes_a_mistake(self, form: Maths) -> bool:
        """Whether a typical mistake on the form gives another of the values."""


class DeckKind(ABC):
    """A kind is immutable and hashable. What it can't read or work out raises `Unreadable`."""

    id: ClassVar[str]
    book: ClassVar[Book]
    combines: ClassVar[bool] = False
    """Whether two cards can be added, and so on, to make a third."""
    works_in_lines: ClassVar[bool] = False
    """Whether what is right but not yet simplest is kept as a line of the pupil's working."""
    alike_sign: ClassVar[str] = "="
    unlike_sign: ClassVar[str] = "≠"
    asks_to_type: ClassVar[str] = _("Write its simplest form")
    asks_to_choose: ClassVar[str] = _("What is its simplest form?")
    example: ClassVar[str] = "2(x+1)\n3x-x"
    """Two exercises, as a teacher would type them."""
    says_check: ClassVar[str] = _(
        "With %(letters)s, the expression is %(right)s but the answer is %(wrong)s."
    )
    """A `Check`, on the command line."""

    @property
    def note(self) -> str:
        """What a player has to be told about the cards, if anything. It is not yet translated."""
        return ""

    # Reading

    @abstractmethod
    def parse(self, text: str) -> Maths: ...

    def parse_beside(self, text: str, other: Maths) -> Maths:
        """Where what it is compared with can show that it was meant in another way."""
        return self.parse(text)

    @abstractmethod
    def check_value(self, maths: Maths, work: int) -> None:
        """Refuses what has no value, or takes more than this much work to tell."""

    @abstractmethod
    def to_text(self, maths: Maths) -> str:
        """ASCII that `parse` reads."""

    def as_meant(self, answer: str, card: str, simplest: str) -> str:
        """A typed answer as it is judged and stored."""
        return answer

    def read_answer(self, answer: str, card: str, simplest: str) -> Maths:
        """Raises `Refusal` for what is probably a slip of the finger, too."""
        return self.parse(answer)

    def unit_asked_for(self, card: str, simplest: str) -> str:
        """What the panel shows after the answer's place. It must not give the value away."""
        return ""

    def keys(self, card: Maths) -> Sequence[Key]:
        return ()

    # Comparing

    @abstractmethod
    def alike(self, one: Maths, other: Maths) -> bool: ...

    def surely_alike(self, one: Maths, other: Maths) -> bool:
        try:
            return self.alike(one, other)
        except Unreadable:
            return False

    @abstractmethod
    def judge(self, answer: Maths, simplest: Maths) -> Verdict: ...

    @abstractmethod
    def is_simplified(self, maths: Maths) -> bool: ...

    def may_stay_unsimplified(self, maths: Maths) -> bool:
        """Whether a teacher may well want it as the answer, although it is not simplified."""
        return False

    def needs_work(self, form: Maths, value: Maths) -> bool:
        return not self.is_simplified(form)

    def index_of(self, values: Sequence[Maths | None]) -> Index:
        """`None` keeps the place of a value that can't be read."""
        return _PlainIndex(values, self)

    def combine(self, left: str, op: Operator, right: str) -> str:
        raise NotImplementedError("Only a kind that `combines` is asked.")

    def combinations(self, values: Sequence[Maths]) -> dict[tuple[int, str, int], int]:
        """For each `(left place, op, right place)` that makes one of the values, its place."""
        return {}

    # Explaining

    @abstractmethod
    def simplest(self, maths: Maths) -> Maths: ...

    @abstractmethod
    def steps(self, form: Maths) -> Sequence[Step]: ...

    @abstractmethod
    def skills(self, form: Maths) -> tuple[str, ...]: ...

    def skills_of_rewriting(self, form: Maths, simplest: Maths) -> tuple[str, ...]:
        """For a form such as 0.25, which has no steps but those to a simplest form such as 1/4."""
        return ()

    @abstractmethod
    def mistakes_behind(self, form: Maths, answer: Maths) -> Iterator[str]:
        """The id of each mistake that gives the answer, the likeliest first."""

    def faulty_step(self, form: Maths, answer: Maths, mistake: str) -> FaultyStep | None:
        """How that mistake leads to the answer, if it does."""
        return FaultyStep("", "") if mistake in self.mistakes_behind(form, answer) else None

    def observation(self, form: Maths, answer: Maths) -> str | None:
        """The id of an observation on how the answer differs from the right one."""
        return None

    @abstractmethod
    def slips(self, form: Maths) -> dict[str, str]:
        """By the id of each mistake on the form, its answer. Several may give the same."""

    def has_letters(self, maths: Maths) -> bool:
        return False

    def check(self, form: Maths, answer: Maths) -> Check | None:
        """Numbers that show a pupil that the answer is wrong."""
        return None

    @abstractmethod
    def wrong_answers(self, form: str, right: str, values: tuple[str, ...]) -> list[WrongAnswer]:
        """The form's typical mistakes and the deck's other values. No two are alike."""

    # Typesetting

    @abstractmethod
    def typeset(self, maths: Maths, notation: Notation, *, spoken: bool = True) -> str:
        """MathML, with a label for screen readers if it is `spoken`."""

    def typeset_draft(self, typed: str, notation: Notation) -> str:
        """Text that is still being typed."""
        return self.typeset(self.parse(typed), notation)

    @abstractmethod
    def typeset_steps(
        self, form: Maths, goal: Maths | None, notation: Notation
    ) -> list[tuple[str, str]]:
        """Each step's MathML and the untranslated name of its rule, ending as `goal` is written."""

    @abstractmethod
    def typeset_first_step(
        self, form: Maths, goal: Maths | None, notation: Notation
    ) -> tuple[str, str] | None:
        """As the first of `typeset_steps`, but with nothing in it that gives the answer away."""

    @abstractmethod
    def extent(self, maths: Maths) -> Extent: ...


class _PlainIndex:
    def __init__(self, values: Sequence[Maths | None], kind: DeckKind) -> None:
        self.values = [(place, value) for place, value in enumerate(values) if value is not None]
        self.kind = kind

    def place_of(self, form: Maths) -> int | None:
        alike = (place for place, value in self.values if self.kind.surely_alike(form, value))
        return next(alike, None)

    def exposes_a_mistake(self, form: Maths) -> bool:
        answers = map(self.kind.parse, self.kind.slips(form).values())
        return any(self.place_of(answer) is not None for answer in answers)
