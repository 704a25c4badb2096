"""Finding one's own name, and as few others as possible."""

import unicodedata
from collections.abc import Callable

from classroom.play.models import Lesson
from classroom.roster.lists.cells import name_key
from classroom.roster.names import NAMESAKE_NUMBER, STROKED_LETTERS, in_name_order, short_names

FEWEST_LETTERS = 2
UNMARKED = STROKED_LETTERS | str.maketrans(
    {"ø": "o", "æ": "ae", "\N{LATIN SMALL LETTER DOTLESS I}": "i"}
)


def beginning_with(lesson: Lesson, typed: str) -> dict[int, str]:
    """Short names by id. Family names are not searched, or they could be spelt out."""
    start = next(iter(_words(typed)), "")

    def matches(given: str) -> bool:
        return given.startswith(start) if _says_enough(start) else given == start

    return _with_a_given_name(lesson, matches)


def in_other_letters(lesson: Lesson) -> dict[int, str]:
    """For those whose names the school's keyboard cannot type."""
    return _with_a_given_name(lesson, lambda given: not given[0].isascii())


def _with_a_given_name(lesson: Lesson, matches: Callable[[str], bool]) -> dict[int, str]:
    pupils = in_name_order(lesson.school_class.students.only("name"))
    names = short_names(pupils)
    return {one.pk: names[one.pk] for one in pupils if any(map(matches, _given_names(one.name)))}


def _given_names(name: str) -> list[str]:
    *given, last = NAMESAKE_NUMBER.sub("", name).split() or [name]
    # A name without a letter or a digit is still listed among those in other letters.
    return _words(" ".join(given)) or _words(last) or ["\N{REPLACEMENT CHARACTER}"]


def _says_enough(start: str) -> bool:
    """In Chinese, one character is a whole word."""
    return len(start) >= FEWEST_LETTERS or any(
        unicodedata.east_asian_width(letter) == "W" for letter in start
    )


def _words(text: str) -> list[str]:
    """Without accents, vowel marks and apostrophes."""
    letters = unicodedata.normalize("NFKD", name_key(text)).translate(UNMARKED)
    return "".join(letter for letter in letters if letter.isalnum() or letter == " ").split()
