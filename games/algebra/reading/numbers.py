"""Decimals, thousands, mixed numbers and fraction signs."""

import re
from fractions import Fraction

from games.algebra.reading.characters import FRACTION_SIGNS, lowered
from games.algebra.tree import Expr, Mixed, Number, Quotient
from games.algebra.unreadable import Unreadable
from games.messages import Message
from games.messages import gettext_noop as _

_GROUP = "(?: [0-9]{3}(?![0-9]))"
_WHOLE = f"[0-9]+{_GROUP}*"
_DECIMAL = re.compile(f"({_WHOLE})?[.,]((?:[0-9]{{3}}{_GROUP}+)|[0-9]+)|({_WHOLE})")
_FRACTION_SIGN = re.compile(f"(?:({_WHOLE}) *)?([{FRACTION_SIGNS}])")
_MIXED = re.compile(f"({_WHOLE}) +([1-9][0-9]*) */ *([0-9]+)(?![0-9.,]|{_GROUP})")
_LATEX_MIXED = re.compile(rf"({_WHOLE}) *\\frac *\{{ *([0-9]+) *\}} *\{{ *([0-9]+) *\}}")


def read_number(text: str, start: int) -> tuple[Expr, int] | None:
    """The number that begins at `start`, and where it ends."""
    if found := _FRACTION_SIGN.match(text, start):
        numerator, denominator = map(int, lowered(found[2]).split("/"))
        if found[1]:
            return Mixed(_whole(found[1]), numerator, denominator), found.end()
        return Quotient(Number(numerator), Number(denominator)), found.end()
    if (found := _MIXED.match(text, start)) and int(found[2]) < int(found[3]):
        return _mixed(found), found.end()
    # Three digits after a space go on the number, as in 2 500/4.
    if (found and len(found[2]) != 3) or (found := _LATEX_MIXED.match(text, start)):
        return _proper_mixed(found), found.end()
    if found := _DECIMAL.match(text, start):
        return _decimal(found), found.end()
    return None


def _mixed(found: re.Match[str]) -> Mixed:
    whole, numerator, denominator = found.groups()
    if len(numerator) == 3:
        raise Unreadable(
            "ambiguous",
            two_readings(f"{whole}{numerator}/{denominator}", f"{whole}+{numerator}/{denominator}"),
            found.start(2),
        )
    return Mixed(_whole(whole), int(numerator), int(denominator))


def _proper_mixed(found: re.Match[str]) -> Mixed:
    whole, numerator, denominator = map(_whole, found.groups())
    if not 0 < numerator < denominator:
        fraction = f"{numerator}/{denominator}"
        readings = two_readings(f"{whole}*{fraction}", f"{whole}+{fraction}")
        raise Unreadable("ambiguous", readings, found.start())
    return Mixed(whole, numerator, denominator)


def _decimal(found: re.Match[str]) -> Number:
    if found.string.startswith((".", ","), found.end()):
        raise Unreadable(
            "syntax",
            Message(_("A number has one decimal sign, with digits after it, as in 1 234,5.")),
            found.end(),
        )
    if found[3]:
        return Number(_whole(found[3]))
    decimals = len(found[2].replace(" ", ""))
    return Number(Fraction(_whole((found[1] or "") + found[2]), 10**decimals), decimals)


def _whole(digits: str) -> int:
    return int(digits.replace(" ", ""))


def two_readings(first: str, second: str) -> Message:
    return Message(
        _("This can be read in two ways. Write %(first)s or %(second)s."),
        first=first,
        second=second,
    )
