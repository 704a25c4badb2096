"""What a class is likely to be called next year."""

import re
from collections.abc import Iterable
from datetime import timedelta

from django.utils import timezone, translation

from classroom.roster.models import LONGEST_CLASS_NAME, SchoolClass
from classroom.roster.names import NORWEGIAN

LAST_IN_SWEDEN, LAST_IN_NORWAY = 9, 10
# A low number counts only at the start, as in 1STA. In "Group 2" it is no year.
YEAR = re.compile(r"(?<!\d)(?:10|[4-9]|^[1-3])(?!\d)")
# From the end of one year until well into the next, so that no class is moved up twice.
STILL_NEW = timedelta(days=150)


def is_in_new_year(school_class: SchoolClass) -> bool:
    return bool(school_class.year_began and timezone.now() - school_class.year_began < STILL_NEW)


def next_names(classes: Iterable[SchoolClass]) -> dict[SchoolClass, str | None]:
    """None for a class that leaves. Archived classes only show how far the school goes."""
    years = {one: _year_in(one.name) for one in classes}
    names: dict[SchoolClass, str | None] = {}
    for one, year in years.items():
        language = one.language or translation.get_language() or ""
        has_a_tenth = language.startswith(NORWEGIAN) or LAST_IN_NORWAY in years.values()
        if year is None or is_in_new_year(one):
            names[one] = one.name
        elif year >= (LAST_IN_NORWAY if has_a_tenth else LAST_IN_SWEDEN):
            names[one] = None
        else:
            names[one] = YEAR.sub(str(year + 1), one.name)[:LONGEST_CLASS_NAME]
    return names


def archived_name(name: str) -> str:
    """With the year, since another class may take the name over."""
    year = f" ({timezone.localdate().year})"
    return name.removesuffix(year)[: LONGEST_CLASS_NAME - len(year)] + year


def _year_in(name: str) -> int | None:
    found = YEAR.findall(name)
    return int(found[0]) if len(found) == 1 else None
