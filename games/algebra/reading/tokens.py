"""Cuts text into numbers, letters and signs."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from games.algebra.reading.characters import (
    FRACTION_SIGNS,
    LATEX_FRACTION,
    SUPERSCRIPTS,
    is_letter,
    lowered,
)
from games.algebra.reading.lookalikes import PI, ROOT_AS_POWER, refuse_lookalikes
from games.algebra.reading.numbers import read_number
from games.algebra.tree import Expr, Letter, Mixed
from games.algebra.unreadable import Unreadable
from games.messages import Message
from games.messages import gettext_noop as _

_SIGNS = "+-*/:^%‰√()[]{}〖〗"
_COMMAND = re.compile(r"\\[A-Za-z]{1,30}")
_RAISED = re.compile(f"[{SUPERSCRIPTS}]+")
_ANOTHER_POWER = re.compile(rf" *(\^|\*\*|[{SUPERSCRIPTS}])")

_ROOT_WITH_INDEX = re.compile(
    rf"√ *\[[^\]]*\] *(?![{SUPERSCRIPTS}])[\w({{\\]"
    rf"|(?<![\w)\]}}])[{SUPERSCRIPTS}]+ *√"
)


class Token(NamedTuple):
    """`kind` is the sign itself, `number`, `mixed` (written with a slash), `letter` or `end`."""

    kind: str
    position: int
    leaf: Expr | None = None


def tokens(text: str) -> list[Token]:
    """Of text that has been through `characters.plain`."""
    refuse_lookalikes(text)
    if found := _ROOT_WITH_INDEX.search(text):
        raise Unreadable("syntax", ROOT_AS_POWER, found.start())
    return [*scan(text), Token("end", len(text))]


def scan(text: str) -> Iterator[Token]:
    start = 0
    while start < len(text):
        character, end = text[start], start + 1
        if text.startswith("**", start):
            yield Token("^", start)
            end += 1
        elif character in _SIGNS:
            yield Token(character, start)
        elif number := read_number(text, start):
            leaf, end = number
            slashed = isinstance(leaf, Mixed) and text[end - 1] not in FRACTION_SIGNS
            yield Token("mixed" if slashed else "number", start, leaf)
        elif found := _RAISED.match(text, start):
            yield from _exponent(found)
            end = found.end()
        elif found := PI.match(text, start):
            yield Token("letter", start, Letter("π"))
            end = found.end()
        elif found := _COMMAND.match(text, start):
            if found[0] != LATEX_FRACTION:
                raise Unreadable("syntax", _advice_on(found[0]), start)
            yield Token(LATEX_FRACTION, start)
            end = found.end()
        elif is_letter(character):
            yield Token("letter", start, Letter(character))
        elif character != " ":
            raise Unreadable("syntax", _advice_on(character), start)
        start = end


def _exponent(raised: re.Match[str]) -> Iterator[Token]:
    start, end = raised.span()
    if _ANOTHER_POWER.match(raised.string, end):
        problem = _("Use brackets for a power of a power: (x^2)^3 or x^(2^3).")
        raise Unreadable("ambiguous", Message(problem), end)
    yield Token("^", start)
    yield Token("(", start)
    yield from scan(" " * start + lowered(raised[0]))
    yield Token(")", end - 1)


def _advice_on(character: str) -> Message:
    is_visible = character.isprintable() and not unicodedata.combining(character[0])
    if character in "=<>≤≥≠≈":
        return Message(_("Write only the expression, without %(sign)s."), sign=character)
    if character in ".,":
        return Message(_("A decimal sign needs digits after it, as in 0,5. For times, write *."))
    if character in "∛∜":
        return ROOT_AS_POWER
    return Message(
        _("%(sign)s can't be used here. Use numbers, letters, brackets and + - * / ^ √."),
        sign=character if is_visible else f"U+{ord(character):04X}",
    )
