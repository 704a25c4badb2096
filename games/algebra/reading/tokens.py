"""Cuts text into numbers, letters and signs."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from games.algebra.reading.characters import (
    FUNCTION_NAME,
    ROOT_NAME,
    SUPERSCRIPTS,
    is_letter,
    lowered,
    plain,
)
from games.algebra.reading.numbers import read_number
from games.algebra.tree import Expr, Letter, Mixed
from games.algebra.unreadable import Unreadable
from games.messages import Message
from games.messages import gettext_noop as _

_SIGNS = "+-*/:^%‰√()[]{}"
_RAISED = re.compile(f"[{SUPERSCRIPTS}]+")
_ANOTHER_POWER = re.compile(rf" *(\^|\*\*|[{SUPERSCRIPTS}])")


class Token(NamedTuple):
    """`kind` is the sign itself, `number`, `mixed` (written with a slash), `letter` or `end`."""

    kind: str
    position: int
    leaf: Expr | None = None


def tokens(text: str) -> list[Token]:
    return [*_scan(plain(text)), Token("end", len(text.rstrip()))]


def _scan(text: str) -> Iterator[Token]:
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
            slashed = isinstance(leaf, Mixed) and "/" in text[start:end]
            yield Token("mixed" if slashed else "number", start, leaf)
        elif found := _RAISED.match(text, start):
            yield from _exponent(found)
            end = found.end()
        elif found := ROOT_NAME.match(text, start):
            yield Token("√", start)
            end = found.end()
        elif found := FUNCTION_NAME.match(text, start):
            problem = _("%(name)s can't be used here. Write a product of letters with · between.")
            raise Unreadable("syntax", Message(problem, name=found[0]), start)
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
    yield from _scan(" " * start + lowered(raised[0]))
    yield Token(")", end - 1)


def _advice_on(character: str) -> Message:
    if character in "=<>≤≥≠≈":
        return Message(_("Write only the expression, without %(sign)s."), sign=character)
    if character in ".,":
        return Message(_("A decimal sign needs digits after it, as in 0,5. For times, write *."))
    if character in "∛∜":
        return Message(_("Write this root as a power, as in 8^(1/3)."))
    return Message(
        _("%(sign)s can't be used here. Use numbers, letters, brackets and + - * / ^ √."),
        sign=character if character.isprintable() else f"U+{ord(character):04X}",
    )
