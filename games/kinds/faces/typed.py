"""What a pupil may write around the number that a face asks for, and how near it must be."""

import math
import re
from fractions import Fraction

from games.algebra.limits import MAX_LENGTH
from games.kinds.faces.reading import reading_of
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

_NAMED = re.compile(r"^\s*[a-z](\([^()]*\))?\s*[=≈]", re.IGNORECASE)
_NUMBER = re.compile(r"\s*([0-9]{1,9}(?:[.,]([0-9]{1,12}))?)\s*(%|[a-z]+(?:[²³]|\^?[23])?)?\s*")
_FRACTION = re.compile(r"[0-9]+/[1-9][0-9]*")
_PI = "3.14"


def without_name_and_unit(answer: str, card: str) -> str:
    """`v = 70°` is 70. A line's equation keeps its `y =`."""
    reading = reading_of(card)
    if not reading or "=" in reading.face.maths or len(answer) > MAX_LENGTH:
        return answer
    answer = _NAMED.sub("", answer).strip()
    if unit := reading.design.unit:
        return re.sub(rf"(?<=[0-9]) ?({unit})$", "", answer, flags=re.IGNORECASE)
    return answer


def refuse_what_is_near(answer: str, card: str, simplest: str) -> None:
    """A rounded chance is not wrong, and neither is an answer made with a calculator's π."""
    reading, typed = reading_of(card), _NUMBER.fullmatch(answer)
    if not (reading and typed):
        return
    scale = 100 if typed[3] == "%" else 1
    given = Fraction(typed[1].replace(",", ".")) / scale
    last_digit = Fraction(1, 10 ** len(typed[2] or "")) / scale
    if f"{_PI}*" in reading.face.maths and (right := _NUMBER.fullmatch(simplest)):
        exact = Fraction(right[1])
        nearest = min(abs(given - exact), abs(given - exact / Fraction(_PI) * Fraction(math.pi)))
        if given != exact and nearest <= last_digit / 2:
            raise Refusal("answer", Message(_("Use 3.14 for π, and don't round the answer.")))
    elif reading.design.rule.skill == "probability" and _FRACTION.fullmatch(simplest):
        if given == 100 * Fraction(simplest):
            raise Refusal("answer", Message(_("Write the percent sign too.")))
        if 0 < abs(given - Fraction(simplest)) < last_digit <= Fraction(1, 100):
            raise Refusal("answer", Message(_("That is rounded. Write it exactly, as a fraction.")))
