"""What a pupil may write around the number that a face asks for, and how near it must be."""

import math
import re
from contextlib import suppress
from fractions import Fraction

from games.algebra import Unreadable, parse
from games.algebra.comparing.terms import outline
from games.algebra.limits import MAX_LENGTH
from games.algebra.reading.characters import plain
from games.kinds.faces.designs import DESIGNS
from games.kinds.faces.reading import reading_of
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

_NAMED = re.compile(r"^\s*([a-z](\([^()]*\)|_?(n|[0-9]+)|ₙ)?\s*)?[=≈]", re.IGNORECASE)
_FUNCTION = re.compile(r"^\s*[a-z]\(x\)(?=\s*=)", re.IGNORECASE)
_ABOUT = re.compile(r"^(~|(ca\.?|cirka|ungefär|omtrent|about) ) ?(?=[0-9])", re.IGNORECASE)
_PERCENT = re.compile(r"(?<=[0-9]) ?(pro[cs]ent|per ?cent)$", re.IGNORECASE)
_OUT_OF = re.compile(r"^([0-9]+) (?:av|of|out of) ([0-9]+)$", re.IGNORECASE)
_AFTER_A_FACTOR = re.compile(r"([^()]+?)\*?\(([^()]+)\)")
_NUMBER = re.compile(r"\s*([0-9]{1,9}(?:[.,]([0-9]{1,12}))?)\s*(%|[a-z]+(?:[²³]|\^?[23])?)?\s*")
_FRACTION = re.compile(r"[0-9]+/[1-9][0-9]*")
_ANY_UNIT = "|".join(dict.fromkeys(design.unit for design in DESIGNS.values() if design.unit))
_PI = "3.14"
_SKILLS_WITH_SHARES = ("probability", "reading-figures")


def without_name_and_unit(answer: str, card: str) -> str:
    """`v = 70°` is 70. A line's equation keeps its `y =`."""
    reading = reading_of(card)
    if not reading or len(answer) > MAX_LENGTH:
        return answer
    if "=" in reading.face.maths:
        return _FUNCTION.sub("y", answer)
    answer = number_in(answer, reading.design.unit)
    return _without_factor(answer, reading.face.factor) if reading.face.factor else answer


def number_in(answer: str, unit: str = _ANY_UNIT) -> str:
    """A preview does not know its card, so any face's unit is left out of it."""
    answer = _ABOUT.sub("", _NAMED.sub("", answer).strip())
    answer = _OUT_OF.sub(r"\1/\2", _PERCENT.sub("%", answer))
    return re.sub(rf"(?<=[0-9)⁰¹²³⁴-⁹]) ?({unit})$", "", answer, flags=re.IGNORECASE)


def _without_factor(answer: str, factor: str) -> str:
    """`3(2x+3)` gives the bracket that was asked for."""
    if found := _AFTER_A_FACTOR.fullmatch(plain(answer).replace(" ", "")):
        with suppress(Unreadable):
            if outline(parse(found[1])) == outline(parse(factor)):
                return found[2]
    return answer


def refuse_a_minus_for_a_fall(answer: str, card: str, simplest: str) -> None:
    """-20 % says the same as a fall of 20 %."""
    reading = reading_of(card)
    if reading and reading.design.id == "change-down" and len(answer) <= MAX_LENGTH:
        typed = plain(answer).replace(" ", "").replace(",", ".")
        if typed in (f"-{simplest}", f"-{simplest}".removesuffix("%")):
            raise Refusal("answer", Message(_("Write how large the fall is, without a minus.")))


def refuse_what_is_near(answer: str, card: str, simplest: str) -> None:
    """A rounded share is not wrong, and neither is an answer made with a calculator's π."""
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
    elif reading.design.rule.skill in _SKILLS_WITH_SHARES and _FRACTION.fullmatch(simplest):
        if given == 100 * Fraction(simplest) and reading.design.face != "number-line":
            raise Refusal("answer", Message(_("Write the percent sign too.")))
        if 0 < abs(given - Fraction(simplest)) < last_digit <= Fraction(1, 100):
            raise Refusal("answer", Message(_("That is rounded. Write it exactly, as a fraction.")))
