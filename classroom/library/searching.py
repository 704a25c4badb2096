"""Matching what a teacher types against a deck's words, whatever their endings and accents."""

import re
import unicodedata
from collections.abc import Iterable

from django.utils.translation import gettext as _

LONGEST_SEARCH = 100
SHORTEST_STEM, LONG_WORD = 4, 12
# Of plurals and definite forms, in the four languages.
ENDING = re.compile(r"(?<=\w{4})(?:[aeo]rna|[ae]ne|[aeo]r|e[nst]|ing|[aens])$")
# Neighbours' letters, and letters that have no accent to take off.
SAME_AS = str.maketrans("æø", "ao")


def plain(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().translate(SAME_AS))
    return " ".join(re.findall(r"\w+", "".join(c for c in letters if not unicodedata.combining(c))))


def _stem(typed: str) -> str:
    # In a long word more than the ending may change, as from "-regeln" to "-reglerna".
    return typed[:-4] if len(typed) >= LONG_WORD else ENDING.sub("", typed)


class Search:
    def __init__(self, typed: str, *, in_compounds: bool = False) -> None:
        """With `in_compounds`, "potensuppgifter" finds "potens" too."""
        words = plain(typed.replace("%", " " + _("Percent") + " ")).split()
        # Translators: words that a search leaves out.
        fillers = plain(_("and or with of the a in to year years grade")).split()
        self._words = [w for w in words if w not in fillers and not w.isdigit()] or words
        self._in_compounds = in_compounds

    def is_in(self, texts: Iterable[str]) -> bool:
        """Whether each word is in one of the texts."""
        words = plain(" ".join(texts)).split()
        return all(any(self._fits(typed, word) for word in words) for typed in self._words)

    def begins(self, title: str) -> bool:
        return plain(title).startswith(tuple(map(_stem, self._words[:1])))

    def _fits(self, typed: str, word: str) -> bool:
        # A few letters would be found inside all sorts of words.
        if len(typed) < SHORTEST_STEM:
            return word.startswith(typed)
        if _stem(typed) in word:
            return True
        stem = ENDING.sub("", word)
        return self._in_compounds and len(stem) >= SHORTEST_STEM and typed.startswith(stem)
