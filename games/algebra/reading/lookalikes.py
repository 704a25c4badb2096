"""Text that would pass as algebra but was probably meant as something else: `3E-5`, `rot(4)`.

Spaces take the doubt away, so that every expression can still be written: `3E - 5`, `r o t(4)`.
All functions here take text that has been through `characters.plain`.
"""

import re
import unicodedata
from collections.abc import Collection, Iterator
from typing import NamedTuple

from games.algebra.reading.characters import is_letter
from games.algebra.reading.numbers import two_readings
from games.algebra.reading.words import is_word
from games.algebra.unreadable import Unreadable
from games.messages import Message
from games.messages import gettext_noop as _

ROOT_AS_POWER = Message(_("Write this root as a power, as in 8^(1/3)."))

_ACCENTED = "À-ÖØ-öø-ɏḀ-ỿ"
_LETTER = f"[A-Za-z{_ACCENTED}]"
PI = re.compile(f"(?<!{_LETTER})(?:pi|Pi|PI)(?!{_LETTER})")

_RUN = re.compile(rf"(?<!\\)(?<!{_LETTER}){_LETTER}{{2,}}")
_UNIT = re.compile(
    "(?:(?<=[0-9])(?:cm|kg|kr|dl|ml)|(?<=[0-9] )(?:[mcdk]m|[mhk]g|[dcm]l|kr|st))"
    rf"(?!{_LETTER})|(?<!\S)av(?= +[\w(√])"
)
# m, h and s are usual letters in algebra, and these two are not.
_GRAMS_OR_LITRES = re.compile("(?<=[0-9] )[gl](?= *$)")
_NUMBER = re.compile("[0-9., ]+")
_DEAD_KEY = re.compile(rf"(?<=[\w)\]}}])[{_ACCENTED}]")
_POWER_OF_TEN = re.compile(
    r"(?<![0-9.,])([0-9.,]*[0-9]) ?([eE])([+-]?)([0-9]+)(?![0-9.,]*[A-Za-z(])"
)
_CALL = re.compile(rf"(?<!{_LETTER})[fgh]\((?:[a-z]|-?[0-9]+)\)")
_DATE = re.compile(r" *(?:19|20)[0-9]{2}-(?:0[1-9]|1[012])-[0-3][0-9] *")
_SQUARE_ROOT = re.compile("(?:kvadrat|square)?(?:ro+t|rota|roten)|sqr|sqt|sqtr|srqt|squrt")
_OTHER_ROOT = re.compile("cbrt|nroot|(?:kubikk?|tredje|cube)ro+t(?:a|en)?")
_LONGEST_QUOTE = 30


class Lookalike(NamedTuple):
    start: int
    end: int
    spaced: str
    """What to write instead, where it is meant as algebra."""
    message: Message
    code: str = "syntax"

    def refusal(self) -> Unreadable:
        return Unreadable(self.code, self.message, self.start)


def refuse_lookalikes(text: str) -> None:
    for found in _lookalikes(text):
        raise found.refusal()


def refuse_power_of_ten(text: str) -> None:
    """For where `e` is not a letter in use, so that even `2e-5` is a calculator's number."""
    for found in _powers_of_ten(text, is_e_a_letter=False):
        raise found.refusal()


def spaced_out(text: str, letters: Collection[str] | None = None) -> str:
    """So that it is read as algebra: all of it, or what is made of these letters only."""
    while True:
        for found in _with_pi(text):
            used = filter(is_letter, text[found.start : found.end])
            if letters is None or all(letter in letters for letter in used):
                text = text[: found.start] + found.spaced + text[found.end :]
                break
        else:
            return text


def _with_pi(text: str) -> Iterator[Lookalike]:
    yield from _lookalikes(text)
    yield from map(_word, PI.finditer(text))


def _lookalikes(text: str) -> Iterator[Lookalike]:
    if _DATE.fullmatch(text):
        problem = _("This looks like a date. For a subtraction, put spaces round the signs.")
        yield Lookalike(0, len(text), text.replace("-", " - "), Message(problem), "ambiguous")
    for found in _DEAD_KEY.finditer(text):
        if (bare := unicodedata.normalize("NFD", found[0]))[1:] == "\u0302":
            problem = _("^ and %(letter)s have become %(typed)s. Press the space bar after ^.")
            message = Message(problem, letter=bare[0], typed=found[0])
            yield Lookalike(*found.span(), f" {found[0]}", message)
    for found in _RUN.finditer(text):
        if is_word(found[0], has_coefficient=text[: found.start()][-1:].isdigit()):
            yield _word(found)
    yield from map(_word, _UNIT.finditer(text))
    if (unit := _GRAMS_OR_LITRES.search(text)) and _NUMBER.fullmatch(text[: unit.start()]):
        yield _word(unit)._replace(start=unit.start() - 1)
    yield from _powers_of_ten(text, is_e_a_letter=True)
    for found in _CALL.finditer(text):
        problem = _("%(name)s looks like a function. Write only its expression.")
        spaced = found[0].replace("(", " (")
        yield Lookalike(*found.span(), spaced, Message(problem, name=found[0][:_LONGEST_QUOTE]))


def _word(found: re.Match[str]) -> Lookalike:
    word = found[0]
    if _SQUARE_ROOT.fullmatch(word.lower()):
        message = Message(_("Write a square root as sqrt(4) or √4."))
    elif _OTHER_ROOT.fullmatch(word.lower()):
        message = ROOT_AS_POWER
    else:
        problem = _(
            "%(name)s can't be used here. Write numbers and signs instead of words and units. "
            "For a product of letters, put · between them."
        )
        message = Message(problem, name=word[:_LONGEST_QUOTE])
    return Lookalike(*found.span(), " ".join(word), message)


def _powers_of_ten(text: str, *, is_e_a_letter: bool) -> Iterator[Lookalike]:
    numbers = list(_POWER_OF_TEN.finditer(text))
    for found in numbers:
        digits, letter, sign, exponent = found.groups()
        if text.count(letter) > sum(other[2] == letter for other in numbers):
            continue
        # `2e-5` is how a textbook writes 2e minus 5. It never writes `1e-5` or `2e-05`.
        is_textbook = sign and digits.isdigit() and digits != "1" and exponent[0] != "0"
        if letter == "e" and is_e_a_letter and is_textbook:
            continue
        power = exponent.lstrip("0") or "0"
        as_power = f"{digits}*10^(-{power})" if sign == "-" else f"{digits}*10^{power}"
        spaced = f"{digits}{letter} {sign or '*'} {exponent}"
        message = two_readings(as_power[-_LONGEST_QUOTE:], spaced[-_LONGEST_QUOTE:])
        # Without a sign it is no algebra either, and must stay refused.
        kept = spaced if sign else f"{digits}{letter} {exponent}"
        yield Lookalike(*found.span(), kept, message, "ambiguous")
