"""Numbers that may not be what they seem: `1,125` can be thousands, and a PDF's `32` can be 3²."""

import re
from collections.abc import Callable

from games.cards.card_text import card_or_none
from games.cards.worksheets.findings import EXPONENTS, POWER, THOUSANDS, Findings
from games.cards.worksheets.layout import Entry
from games.kinds import EXPRESSIONS

_WITH_A_SIGN = re.compile(r"[0-9]+(?:[.,][0-9]+)+")
_JOINED = re.compile(r"(?<![0-9.,^])([2-9]|10)([2-9])(?![0-9.,a-z(%]| %| [0-9])")
_ABOUT_POWERS = re.compile(r"potens|power|e(?:x|ks)ponent|indices|pyth?agoras", re.IGNORECASE)
_AN_EXPONENT = re.compile(r"[\^²³⁴-⁹⁻]|\*\*")
# With fewer, it is chance that every long number could be a square or a cube.
_ENOUGH_TO_DOUBT = 3


def settle_thousands(entries: list[Entry], findings: Findings) -> None:
    """Nothing is asked where other numbers show that the sign is a decimal sign."""
    numbers = _WITH_A_SIGN.findall(" ".join(f"{one.text} {one.answer}" for one in entries))
    for sign, name in ((",", "comma"), (".", "point")):
        grouped = re.compile(rf"[1-9][0-9]{{0,2}}(?:[{sign}][0-9]{{3}})+(?:[^{sign}0-9][0-9]+)?")
        own = [number for number in numbers if sign in number]
        doubtful = [number for number in own if grouped.fullmatch(number)]
        # A decimal seldom ends in two zeros.
        if not doubtful or (doubtful != own and not any(one.endswith("00") for one in doubtful)):
            continue
        is_likely = any(len(re.findall("[.,]", number)) > 1 for number in doubtful)
        if findings.ask(THOUSANDS.about(name), doubtful[0], suggested=is_likely):
            whole = {number: number.replace(sign, "") for number in doubtful}
            for one in entries:
                one.text, one.answer = _respelt(one.text, whole), _respelt(one.answer, whole)


def _respelt(text: str, numbers: dict[str, str]) -> str:
    return _WITH_A_SIGN.sub(lambda found: numbers.get(found[0], found[0]), text)


class Powers:
    """Puts back the exponents that have joined their numbers."""

    def __init__(self, entries: list[Entry], title: str, findings: Findings) -> None:
        self._findings = findings
        typed = " ".join(f"{one.text} {one.answer}" for one in entries)
        headings = " ".join([title, *(f"{one.topic} {one.instruction}" for one in entries)])
        has_none = not _AN_EXPONENT.search(typed)
        self._are_expected = has_none and bool(_ABOUT_POWERS.search(headings))
        long = re.findall("[0-9]{2,}", " ".join(one.text for one in entries))
        are_all_alike = len(set(long)) >= _ENOUGH_TO_DOUBT and all(
            _JOINED.fullmatch(number) and number[-1] in "23" for number in long
        )
        dropped = findings.asked.get(EXPONENTS.id)
        self._are_possible = (has_none and are_all_alike) or bool(dropped and dropped.answer)

    def put_back(self, text: str, answers: tuple[str, ...]) -> tuple[str, tuple[str, ...]]:
        """An answer that fits only one reading settles it. Otherwise the teacher does."""
        if not _JOINED.search(text) or (answers and _are_equal(text, answers[-1])):
            return text, answers
        raised = _raised(text, lambda found: True)
        if not (answers and _are_equal(raised, _fitting(answers[-1], raised))):
            raised = _raised(text, self._is_meant)
        return raised, answers if raised == text else tuple(_fitting(a, raised) for a in answers)

    def _is_meant(self, found: re.Match[str]) -> bool:
        before, after = found.string[: found.start()], found.string[found.end() :]
        is_a_whole_side = not after and re.search("[=<>≤≥] ?$", before)
        if is_a_whole_side or not (self._are_expected or (self._are_possible and found[2] <= "5")):
            return False
        return self._findings.ask(POWER.about(found[0]), found[0], suggested=self._are_expected)


def _raised(text: str, is_meant: Callable[[re.Match[str]], bool]) -> str:
    return _JOINED.sub(lambda at: f"{at[1]}^{at[2]}" if is_meant(at) else at[0], text)


def _fitting(answer: str, text: str) -> str:
    """An answer's exponent may have joined its number too."""
    raised = _raised(answer, lambda found: True)
    return raised if _are_equal(text, raised) else answer


def _are_equal(*texts: str) -> bool:
    one, other = (card_or_none(text, EXPRESSIONS) for text in texts)
    return one is not None and other is not None and EXPRESSIONS.surely_alike(one, other)
