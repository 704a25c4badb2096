"""The syllabuses that skills and decks are tied to. docs/curriculum.md gives the sources."""

from games.learning.curriculum.lgr22 import LGR22
from games.learning.curriculum.lk20 import LK20
from games.learning.curriculum.syllabus import Aim, Syllabus

__all__ = ["LGR22", "LK20", "SYLLABUSES", "Aim", "Syllabus", "syllabuses_for"]

SYLLABUSES = (LGR22, LK20)


def syllabuses_for(*languages: str) -> tuple[Syllabus, ...]:
    """That of the first language which tells a country. All of them, if none does."""
    told = (one for language in languages for one in SYLLABUSES if language in one.languages)
    return (first,) if (first := next(told, None)) else SYLLABUSES
