"""The numbers and units in a face's text."""

import re
from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction

from games.algebra import Unreadable
from games.messages import Message
from games.messages import gettext_noop as _

_NUMBER = re.compile(r"-?[0-9]{1,7}(\.[0-9]{1,4})?(/[1-9][0-9]{0,2})?")
LENGTH_UNITS = ("mm", "cm", "dm", "m", "km")


class WrongData(Exception):
    """The data is not of the design's form. The reader is shown the design's example."""


def numbers(data: Sequence[str], fewest: int, most: int | None = None) -> list[Fraction]:
    if not fewest <= len(data) <= (most or fewest) or not all(map(_NUMBER.fullmatch, data)):
        raise WrongData
    parts = (text.partition("/") for text in data)
    return [Fraction(top) / int(bottom or 1) for top, _bar, bottom in parts]


def whole(number: Fraction, least: int, most: int) -> int:
    if number.denominator != 1 or not least <= number <= most:
        problem = _("%(number)s must be a whole number from %(least)s to %(most)s here.")
        raise Unreadable("limit", Message(problem, number=written(number), least=least, most=most))
    return int(number)


def need_possible(is_possible: bool) -> None:
    if not is_possible:
        raise Unreadable("no-value", Message(_("These numbers don't go together on this card.")))


def need_room(fits: bool) -> None:
    if not fits:
        problem = _("This doesn't fit on a card. Use fewer or smaller numbers.")
        raise Unreadable("limit", Message(problem))


def written(number: Fraction | int) -> str:
    """As a decimal, if it has a short one."""
    if 10**8 % number.denominator:
        return str(number)
    return f"{(Decimal(number.numerator) / number.denominator).normalize():f}"


def bracketed(number: Fraction | int) -> str:
    text = written(number)
    return f"({text})" if number < 0 or "/" in text else text


def line_text(slope: Fraction, intercept: Fraction) -> str:
    top, bottom = abs(slope).as_integer_ratio()
    size = f"{top}x/{bottom}" if "/" in written(slope) else f"{written(abs(slope))}x"
    term = "-" * (slope < 0) + re.sub("^1x", "x", size) if slope else ""
    if term and not intercept:
        return f"y={term}"
    return f"y={term}{'+' * bool(term and intercept > 0)}{written(intercept)}"
