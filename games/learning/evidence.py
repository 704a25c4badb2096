"""A moment that shows whether a pupil can simplify a form."""

from enum import StrEnum
from functools import lru_cache

from msgspec import Struct

from games import algebra
from games.algebra import explaining
from games.learning.diagnosis import Diagnosis


class Kind(StrEnum):
    TYPED = "typed"
    CHOSEN = "chosen"
    MATCHED = "matched"
    """Played or offered as equal to another card, with no work shown."""


class Evidence(Struct, frozen=True):
    text: str
    kind: Kind
    right: bool
    skills: tuple[str, ...]
    diagnosis: Diagnosis | None = None
    took: int | None = None
    """How long the pupil thought about the whole move. The engine fills it in."""


def solved(text: str, kind: Kind, positive_letters: bool) -> Evidence:
    return Evidence(text, kind, True, skills_of(text, positive_letters))


def missed(diagnosis: Diagnosis, kind: Kind) -> Evidence:
    """A named mistake counts against its own skill alone."""
    skills = skills_of(diagnosis.text, diagnosis.positive_letters)
    mistake = explaining.MISTAKES.get(diagnosis.mistake or "")
    if mistake and (mistake.skill in skills or not skills):
        skills = (mistake.skill,)
    return Evidence(diagnosis.text, kind, False, skills, diagnosis)


@lru_cache(maxsize=8192)
def skills_of(text: str, positive_letters: bool) -> tuple[str, ...]:
    try:
        return explaining.skills(algebra.parse(text), positive_letters=positive_letters)
    except algebra.Unreadable:
        return ()
