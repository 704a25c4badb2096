"""What a kind does with a face: the face's part comes first, and the kind's own after it."""

# mypy: disable-error-code="safe-super"

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple, TypeVar, cast

from games.algebra import Extent, Operator, Unreadable, Verdict
from games.kinds.faces import showing, typed
from games.kinds.faces.face import Design, Face
from games.kinds.faces.reading import has_face, maths_of, read_face
from games.kinds.faces.typed import number_in
from games.kinds.kind import (
    Check,
    DeckKind,
    FaultyStep,
    Index,
    Key,
    Maths,
    Notation,
    Step,
    WrongAnswer,
)
from games.messages import Message
from games.messages import gettext_noop as _

KindClass = TypeVar("KindClass", bound=type[DeckKind])

# In characters. A choice that is much longer than the deck's values would fool nobody.
_LONGER_THAN_THE_VALUES = 1


@dataclass(frozen=True)
class FacedMaths:
    """What a kind reads a face's text into."""

    text: str
    design: Design = field(compare=False)
    face: Face = field(compare=False)
    maths: Maths = field(compare=False)


class _FirstStep(NamedTuple):
    expr: Maths
    rule: str


def reads_faces(kind: KindClass) -> KindClass:
    """Decorates a kind, whose own methods then never meet a face."""
    about = {"__module__": kind.__module__, "__doc__": kind.__doc__}
    return cast(KindClass, type(kind.__name__, (_WithFaces, kind), about))


def bare(maths: Maths) -> Maths:
    return maths.maths if isinstance(maths, FacedMaths) else maths


class _WithFaces(DeckKind):
    def parse(self, text: str) -> Maths:
        if not has_face(text):
            return super().parse(text)
        stored, design, face = read_face(text)
        if face.kind_id in ("", self.id):
            with suppress(Unreadable):
                return FacedMaths(stored, design, face, super().parse(face.maths))
        problem = _("This picture or phrase belongs in another kind of deck.")
        raise Unreadable("syntax", Message(problem))

    def parse_beside(self, text: str, other: Maths) -> Maths:
        return self.parse(text) if has_face(text) else super().parse_beside(text, bare(other))

    def check_value(self, maths: Maths, work: int) -> None:
        super().check_value(bare(maths), work)

    def to_text(self, maths: Maths) -> str:
        return maths.text if isinstance(maths, FacedMaths) else super().to_text(maths)

    def as_meant(self, answer: str, card: str, simplest: str) -> str:
        answer = typed.without_name_and_unit(answer, card)
        return super().as_meant(answer, _beside_an_answer(card), maths_of(simplest))

    def read_answer(self, answer: str, card: str, simplest: str) -> Maths:
        answer = typed.without_name_and_unit(answer, card)
        typed.refuse_what_is_near(answer, card, simplest)
        typed.refuse_a_minus_for_a_fall(answer, card, simplest)
        # A face's maths is not printed on it, so to write that is not to copy the card.
        shown = _with_x_and_y(simplest) if has_face(card) else card
        return super().read_answer(answer, shown, simplest)

    def unit_asked_for(self, card: str, simplest: str) -> str:
        return super().unit_asked_for(maths_of(card), maths_of(simplest))

    def keys(self, card: Maths) -> Sequence[Key]:
        if isinstance(card, FacedMaths):
            card = self.parse(_beside_an_answer(card.text))
        return super().keys(card)

    def alike(self, one: Maths, other: Maths) -> bool:
        return super().alike(bare(one), bare(other))

    def judge(self, answer: Maths, simplest: Maths) -> Verdict:
        if isinstance(answer, FacedMaths):
            return Verdict.UNSIMPLIFIED if self.alike(answer, simplest) else Verdict.WRONG
        return super().judge(answer, bare(simplest))

    def is_simplified(self, maths: Maths) -> bool:
        return not isinstance(maths, FacedMaths) and super().is_simplified(maths)

    def may_stay_unsimplified(self, maths: Maths) -> bool:
        return not isinstance(maths, FacedMaths) and super().may_stay_unsimplified(maths)

    def needs_work(self, form: Maths, value: Maths) -> bool:
        return isinstance(form, FacedMaths) or super().needs_work(form, bare(value))

    def index_of(self, values: Sequence[Maths | None]) -> Index:
        return _Index(super().index_of([bare(value) for value in values]), self)

    def combine(self, left: str, op: Operator, right: str) -> str:
        return super().combine(maths_of(left), op, maths_of(right))

    def combinations(self, values: Sequence[Maths]) -> dict[tuple[int, str, int], int]:
        return super().combinations([bare(value) for value in values])

    def simplest(self, maths: Maths) -> Maths:
        return super().simplest(bare(maths))

    def steps(self, form: Maths, *goal: Maths) -> Sequence[Step]:
        steps = super().steps(bare(form), *map(bare, goal))
        if isinstance(form, FacedMaths):
            return (_FirstStep(form.maths, form.design.rule.id), *steps)
        return steps

    def skills(self, form: Maths) -> tuple[str, ...]:
        """A wrong answer to a face says little of the arithmetic behind it."""
        return (form.design.rule.skill,) if isinstance(form, FacedMaths) else super().skills(form)

    def mistakes_behind(self, form: Maths, answer: Maths) -> Iterator[str]:
        yield from self._misreadings_behind(form, answer)
        yield from super().mistakes_behind(bare(form), bare(answer))

    def faulty_step(self, form: Maths, answer: Maths, mistake: str) -> FaultyStep | None:
        if mistake in self._misreadings_behind(form, answer):
            line = self.to_text(_misreadings(form, self)[mistake])
            return FaultyStep("", "" if line == self.to_text(answer) else line)
        step = super().faulty_step(bare(form), bare(answer), mistake)
        if step and isinstance(form, FacedMaths):
            return FaultyStep(step.before or self.to_text(form.maths), step.after)
        return step

    def observation(self, form: Maths, answer: Maths) -> str | None:
        return super().observation(bare(form), bare(answer))

    def slips(self, form: Maths) -> dict[str, str]:
        own = self._misread_answers(form) if isinstance(form, FacedMaths) else {}
        return own | super().slips(bare(form))

    def has_letters(self, maths: Maths) -> bool:
        return super().has_letters(bare(maths))

    def check(self, form: Maths, answer: Maths) -> Check | None:
        return super().check(bare(form), bare(answer))

    def wrong_answers(self, form: str, right: str, values: tuple[str, ...]) -> list[WrongAnswer]:
        if not has_face(form):
            return super().wrong_answers(form, right, values)
        card, index = self.parse(form), self.index_of([*map(self.parse, values)])
        longest = max(map(len, values)) + _LONGER_THAN_THE_VALUES
        misread = self._misread_answers(card, self.unit_asked_for(form, right)).values()
        outside = [
            text
            for text in dict.fromkeys(misread)
            if len(text) <= longest and index.place_of(self.parse(text)) is None
        ]
        # Given as values, they come back written in the manner of the right answer.
        answers = super().wrong_answers(maths_of(form), right, (*values, *outside))
        found = []
        for answer in answers:
            maths = self.parse(answer.text)
            twins = [text for text in outside if self.surely_alike(maths, self.parse(text))]
            outside = [text for text in outside if text not in twins]
            if self._misreadings_behind(card, maths):
                is_a_value = answer.is_a_value and not twins
                is_telling = not answer.stands_out
                found.append(WrongAnswer(answer.text, True, is_telling, is_a_value, not is_telling))
            # A slip in the arithmetic gives such chances as 36, which fool nobody.
            elif answer.is_a_value or self.skills(card) != ("probability",):
                found.append(answer)
        return found + [WrongAnswer(text, True, True, False, False) for text in outside]

    def typeset(self, maths: Maths, notation: Notation, *, spoken: bool = True) -> str:
        if isinstance(maths, FacedMaths):
            return showing.to_html(maths.face, notation, spoken=spoken)
        return super().typeset(maths, notation, spoken=spoken)

    def typeset_draft(self, typed: str, notation: Notation) -> str:
        try:
            return super().typeset_draft(typed, notation)
        except Unreadable:
            return super().typeset_draft(number_in(typed), notation)

    def typeset_steps(
        self, form: Maths, goal: Maths | None, notation: Notation
    ) -> list[tuple[str, str]]:
        steps = super().typeset_steps(bare(form), bare(goal), notation)
        if isinstance(form, FacedMaths):
            return [(self.typeset(form.maths, notation), form.design.rule.name), *steps]
        return steps

    def typeset_first_step(
        self, form: Maths, goal: Maths | None, notation: Notation
    ) -> tuple[str, str] | None:
        if not isinstance(form, FacedMaths):
            return super().typeset_first_step(form, bare(goal), notation)
        is_the_answer = self.is_simplified(form.maths) or not self.steps(form.maths)
        return "" if is_the_answer else self.typeset(form.maths, notation), form.design.rule.name

    def extent(self, maths: Maths) -> Extent:
        if isinstance(maths, FacedMaths):
            return showing.extent(maths.face)
        return super().extent(maths)

    def _misreadings_behind(self, form: Maths, answer: Maths) -> list[str]:
        found = _misreadings(form, self) if isinstance(form, FacedMaths) else {}
        return [mistake for mistake, wrong in found.items() if self.surely_alike(wrong, answer)]

    def _misread_answers(self, form: FacedMaths, unit: str = "") -> dict[str, str]:
        found = {}
        for mistake, wrong in _misreadings(form, self).items():
            with suppress(Unreadable):
                asked = self.parse(f"{self.to_text(wrong)} = ? {unit}") if unit else wrong
                found[mistake] = self.to_text(self.simplest(asked))
        return found


class _Index(NamedTuple):
    of_bare_maths: Index
    kind: DeckKind

    def place_of(self, form: Maths) -> int | None:
        return self.of_bare_maths.place_of(bare(form))

    def exposes_a_mistake(self, form: Maths) -> bool:
        if not isinstance(form, FacedMaths):
            return self.of_bare_maths.exposes_a_mistake(form)
        wrong = _misreadings(form, self.kind).values()
        return any(self.place_of(answer) is not None for answer in wrong)


@lru_cache(maxsize=1024)
def _misreadings(form: FacedMaths, kind: DeckKind) -> dict[str, Maths]:
    """Those that have a value, and a wrong one: a square's area can equal its perimeter."""
    found = {}
    for mistake, text in form.face.misreadings.items():
        with suppress(Unreadable):
            if not kind.alike(wrong := kind.parse(text), form):
                found[mistake.id] = wrong
    return found


def _beside_an_answer(card: str) -> str:
    return _with_x_and_y(maths_of(card)) if has_face(card) else card


def _with_x_and_y(maths: str) -> str:
    """A keypad without x would tell that a line is level."""
    return "y=x" if maths.startswith("y=") else maths
