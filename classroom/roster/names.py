"""Sorting pupils' names, shortening them and telling them apart."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import count

from django.utils import translation

from classroom.roster.lists.cells import name_key
from classroom.roster.models import Student

# The letters after z, each with its twin from across the border. Both count ü as y.
SWEDISH_ORDER = str.maketrans("åäæöøü", "{||}}y")
NORWEGIAN_ORDER = str.maketrans("æäøöåü", "{{||}y")
NORWEGIAN = ("nb", "nn", "no")
STROKED_LETTERS = str.maketrans("đðłŋŧ", "ddlnt")
NAMESAKE_NUMBER = re.compile(r" \(\d+\)$")


def in_name_order(students: Iterable[Student]) -> list[Student]:
    return sorted(students, key=lambda student: (sort_key(student.name), student.pk))


def sort_key(name: str) -> str:
    is_norwegian = (translation.get_language() or "").startswith(NORWEGIAN)
    letters = unicodedata.normalize("NFC", name).casefold().translate(STROKED_LETTERS)
    letters = letters.translate(NORWEGIAN_ORDER if is_norwegian else SWEDISH_ORDER)
    unaccented = unicodedata.normalize("NFD", letters)
    return "".join(letter for letter in unaccented if not unicodedata.combining(letter))


def short_names(students: Iterable[Student]) -> dict[int, str]:
    """By id, the shortest names that tell these pupils apart: Åsa, Ali K., Ali O., Elin (2)."""
    names = {student.pk: student.name for student in students}
    forms = {pk: list(_forms(name)) for pk, name in names.items()}
    bearers = Counter(form for own in forms.values() for form in set(map(name_key, own)))
    short: dict[int, str] = {}
    for pk, name in names.items():
        own = (form for form in forms[pk] if bearers[name_key(form)] == 1)
        best = min(own, key=len, default=name)
        short[pk] = told_apart(best, short.values())
    return short


def told_apart(name: str, taken: Iterable[str]) -> str:
    """The name, with a number if someone else has it."""
    used = set(map(name_key, taken))
    if name_key(name) not in used:
        return name
    numbered = (f"{NAMESAKE_NUMBER.sub('', name)} ({number})" for number in count(2))
    return next(form for form in numbered if name_key(form) not in used)


def _forms(name: str) -> Iterator[str]:
    plain = NAMESAKE_NUMBER.sub("", name)
    given, *rest = plain.split() or [plain]
    yield given
    if plain != name:
        yield given + name.removeprefix(plain)
    elif rest:
        family = rest[-1]
        yield f"{given} {family}"
        yield from (f"{given} {family[: end + 1]}." for end in range(len(family)))
    yield name
