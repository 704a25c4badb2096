"""A moment that shows whether a pupil can simplify a form."""

from collections.abc import Iterable
from enum import StrEnum
from functools import lru_cache

from msgspec import Struct

from games.algebra import Unreadable
from games.cards.answer_key import AnswerKey
from games.kinds import DeckKind
from games.kinds.books import MISTAKES
from games.learning.diagnosis import Diagnosis


class Kind(StrEnum):
    TYPED = "typed"
    CHOSEN = "chosen"
    MATCHED = "matched"
    """Played or offered as equal to another card, with no work shown."""


class Exercise(Struct, frozen=True):
    """A card that needs simplifying, with all that its steps take."""

    text: str
    simplest: str
    kind: DeckKind


class Evidence(Struct, frozen=True):
    text: str
    kind: Kind
    right: bool
    skills: tuple[str, ...]
    diagnosis: Diagnosis | None = None
    took: int | None = None
    """How long the pupil thought about the whole move. The engine fills it in."""
    shown: tuple[Exercise, ...] = ()
    """The cards whose simplest forms a wrong match gave away, the pupil's own first."""
    answer: str = ""
    """As the pupil typed or chose it. A match has none."""
    helped: bool = False
    """The pupil had just been shown the steps of a similar card, or had met this one before."""
    other_skills: tuple[str, ...] = ()
    """Those of the form that a named mistake does not count against."""


def solved(
    text: str, kind: Kind, key: AnswerKey, answer: str = "", *, helped: bool = False
) -> Evidence:
    skills = skills_of(text, key.kind, key.simplify(text) if text in key.values else "")
    return Evidence(text, kind, True, skills, answer=answer, helped=helped)


def missed(diagnosis: Diagnosis, kind: Kind, answer: str = "", *, helped: bool = False) -> Evidence:
    """A named mistake counts against its own skill alone."""
    needed = skills_of(diagnosis.text, diagnosis.kind, diagnosis.simplest)
    named = dict.fromkeys(MISTAKES[one].skill for one in diagnosis.mistakes if one in MISTAKES)
    skills = tuple(skill for skill in named if skill in needed or not needed) or needed
    return Evidence(
        diagnosis.text,
        kind,
        False,
        skills,
        diagnosis,
        answer=answer or ("" if kind == Kind.MATCHED else diagnosis.taken_for),
        helped=helped,
        other_skills=tuple(skill for skill in needed if skill not in skills),
    )


def undiagnosed(text: str, taken_for: str, key: AnswerKey) -> Diagnosis:
    """For a wrong play whose log names no mistake. None is looked for afterwards."""
    simplest = key.simplify(text) if text in key.values else ""
    return Diagnosis(text, taken_for, simplest=simplest).with_kind(key.kind)


def exercises(texts: Iterable[str], key: AnswerKey) -> tuple[Exercise, ...]:
    return tuple(
        Exercise(text, key.simplify(text), key.kind)
        for text in dict.fromkeys(texts)
        if key.simplify(text) != text
    )


@lru_cache(maxsize=8192)
def skills_of(text: str, kind: DeckKind, simplest: str = "") -> tuple[str, ...]:
    try:
        if not simplest:
            return kind.skills(kind.parse(text))
        found = skills_of(text, kind)
        return found or kind.skills_of_rewriting(kind.parse(text), kind.parse(simplest))
    except Unreadable:
        return ()
