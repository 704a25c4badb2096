"""Which country's syllabus a page shows, and its years in words."""

from collections.abc import Iterable, Sequence

from django.utils import translation
from django.utils.translation import ngettext

from classroom.roster.models import SchoolClass
from games.learning.curriculum import Syllabus, syllabuses_for


def syllabuses_of(classes: Iterable[SchoolClass]) -> tuple[Syllabus, ...]:
    """By the class's language, or else the reader's. Where both are English, all of them."""
    return syllabuses_for(*(one.language for one in classes), translation.get_language())


def years_in_words(years: Sequence[int]) -> str:
    if not years:
        return ""
    is_a_run = len(years) > 1 and years[-1] - years[0] == len(years) - 1
    numbers = f"{years[0]}–{years[-1]}" if is_a_run else ", ".join(map(str, years))
    return ngettext("Year %(years)s", "Years %(years)s", len(years)) % {"years": numbers}
