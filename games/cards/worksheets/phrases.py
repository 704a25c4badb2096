"""Exercises in words that a card can show in words too: see games/kinds/faces/words.py."""

import re

from games.cards.card_text import card_or_none
from games.cards.worksheets.words import OF, Task
from games.kinds import EXPRESSIONS
from games.kinds.quantities.units import SPELLINGS

_NUMBER = r"([0-9]+(?: [0-9]{3})*(?:[.,][0-9]+)?)"
_BY = rf"{_NUMBER}(?: kr)? (?:med|by) {_NUMBER} ?%\.?"
_CHANGES = {
    "rise": re.compile(rf"(?:öka|øk|auk|höj|increase) {_BY}", re.IGNORECASE),
    "fall": re.compile(rf"(?:minska|sänk|reduser|senk|decrease|reduce) {_BY}", re.IGNORECASE),
}
_PARTS = {
    "percent-of": re.compile(rf"{_NUMBER} ?%{re.escape(OF)}{_NUMBER}"),
    "fraction-of": re.compile(rf"([0-9]+/[0-9]+){re.escape(OF)}{_NUMBER}"),
}
_WHOLE_WITH_UNIT = re.compile(rf"[0-9.,/ %]+{re.escape(OF)}{_NUMBER} (?P<unit>[^\W\d_]+)")


def as_change(cell: str) -> str:
    """A face for `Öka 200 med 15 %`. Any other text is returned as it is."""
    return _by_pattern(_CHANGES, cell)


def without_unit_of_whole(text: str, answer: str) -> tuple[str, str]:
    """`25 % av 60 kg` is about percent, unless it asks for another unit."""
    found = _WHOLE_WITH_UNIT.match(text)
    if not found or found["unit"].lower() not in SPELLINGS:
        return text, answer
    unit = re.compile(rf"(?<=[0-9_]) ?{found['unit']}\b")
    bare = unit.sub("", text), unit.sub("", answer)
    return (text, answer) if re.search(r"[^\W\d_]", "".join(bare)) else bare


def as_phrase(text: str, task: Task) -> str:
    if task.rounding and re.fullmatch(_NUMBER, text):
        return _face(f"round-{task.rounding}", text) or text
    card = card_or_none(text, EXPRESSIONS)
    if card is None or not task.given or not EXPRESSIONS.has_letters(card):
        return _by_pattern(_PARTS, text).replace(OF, " * ")
    given = dict(task.given)
    numbers = [given.get(key.text, "") for key in EXPRESSIONS.keys(card)]
    design = "value-of" if len(numbers) == 1 else "value-of-two"
    face = all(numbers) and _face(design, EXPRESSIONS.to_text(card), *numbers)
    return face or _with_numbers(EXPRESSIONS.to_text(card), given)


def _by_pattern(patterns: dict[str, re.Pattern[str]], text: str) -> str:
    for design, pattern in patterns.items():
        if found := pattern.fullmatch(text):
            return _face(design, *found.groups()) or text
    return text


def _face(design: str, *data: str) -> str:
    text = f"[{design} {' '.join(one.replace(' ', '').replace(',', '.') for one in data)}]"
    return text if card_or_none(text, EXPRESSIONS) else ""


def _with_numbers(text: str, given: dict[str, str]) -> str:
    text = text.replace("sqrt", "√")
    for letter, number in given.items():
        text = re.sub(rf"(?<=[\w)])(?={letter})|(?<={letter})(?=[\w(√])", "*", text)
        text = text.replace(letter, f"({number})" if re.search("[-/]", number) else number)
    return text
