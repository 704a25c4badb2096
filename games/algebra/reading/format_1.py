"""The notation of deck files of format 1, and of what Kortlek 0.1.0 stored.

In it `/` and `:` bind alike, every letter is a variable whatever it spells, and a zero-width space
is a space. Stored cards get their value from it, so what it reads must never change.
"""

import re
import unicodedata
from functools import lru_cache

from games.algebra.limits import MAX_LENGTH
from games.algebra.reading.parser import Parser, parse
from games.algebra.reading.tokens import Token, scan
from games.algebra.showing.text import to_text
from games.algebra.tree import Expr, Quotient
from games.algebra.unreadable import Unreadable

_SPELLINGS = {
    "*": "·⋅×∙•∗✕",
    "/": "⁄∕",
    ":": "÷∶",
    "-": "−–—‐‑‒",
    "^": "ˆ",
    " ": "\u200b\u2060\ufeff",
}
_PLAIN = {variant: plain for plain, variants in _SPELLINGS.items() for variant in variants}
_REFUSED = re.compile(
    r"(?i:sin|cos|tan|(?:exp|abs|cbrt|root|cot|sec|csc|ln|lg)(?= *[(\[{0-9])"
    r"|log|(?:ln|lg)(?= +[a-z]))|[\\〖〗ᶜᵈᵉᶠᵍʰⁱʲˡᵖʳˢᵗᵘᵛʷᶻ]"
)


@lru_cache(maxsize=4096)
def respelled(text: str) -> str:
    """Text that `parse` reads as format 1 read this. Nearly always that is the text itself."""
    if (meant := _read(text)) is None:
        return text
    try:
        return text if parse(text) == meant else to_text(meant)
    except Unreadable:
        return to_text(meant)


def _read(text: str) -> Expr | None:
    if len(text) > MAX_LENGTH:
        return None
    plain = "".join(map(_plain_character, text))
    # The last letter of sqrt does not begin a name: `sqrtan` holds no tan.
    if _REFUSED.search(re.sub("(?i)sqrt", "qqqq", plain)):
        return None
    plain = re.sub("(?i)sqrt", "√", plain)
    try:
        # A space after each p, so that it does not begin `pi`.
        found = scan(re.sub("([pP])", r"\1 ", plain))
        return _Parser([*found, Token("end", len(plain))]).whole()
    except Unreadable:
        return None


def _plain_character(character: str) -> str:
    if character.isspace():
        return " "
    if unicodedata.decomposition(character).startswith(("<wide>", "<font>")):
        character = unicodedata.normalize("NFKC", character)[0]
    return _PLAIN.get(character, character)


class _Parser(Parser):
    def quotient(self) -> Expr:
        return self.divisions(self.side_by_side(), "/", ":", divisor=self.power)

    def refuse_percent_below(self, quotient: Quotient, below: Expr) -> None:
        pass

    def refuse_percent_under_root(self, body: Expr) -> None:
        pass
