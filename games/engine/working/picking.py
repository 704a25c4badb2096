"""Which form of the supply a seat gets next.

The pick does not depend on where any card lies, so it tells nothing of hidden cards.
"""

from collections.abc import Collection, Iterator
from itertools import chain

from games.cards.answer_key import AnswerKey
from games.cards.deck import STARTER
from games.engine.working.sheet import Sheet
from games.engine.working.supply import Supply
from games.learning.evidence import skills_of


def next_to_practise(sheet: Sheet, supply: Supply, key: AnswerKey, held: Collection[str]) -> str:
    """Of another value than the latest answer, which is still on the screen."""
    assert sheet.last
    latest = sheet.task(sheet.last.task).text
    for texts in _tiers(sheet, supply, sheet.footing.level, held):
        for text in texts:
            if not key.alike(text, latest):
                return text
    return ""


def similar_to(
    shown: str, sheet: Sheet, supply: Supply, key: AnswerKey, held: Collection[str]
) -> str:
    """No harder, and of another value, or the answer could be copied from the steps."""
    levels = [
        level
        for level, texts in chain(enumerate(supply.spare), enumerate(supply.dealt))
        if shown in texts or level == sheet.footing.level
    ]
    skills = set(skills_of(shown, key.kind))
    for texts in _tiers(sheet, supply, min(levels, default=None), held):
        if others := [text for text in texts if not key.alike(text, shown)]:
            return min(others, key=lambda text: len(skills ^ set(skills_of(text, key.kind))))
    return ""


def _tiers(
    sheet: Sheet, supply: Supply, level: int | None, held: Collection[str]
) -> Iterator[Iterator[str]]:
    """Forms that the seat has not met, the most fitting first, and then old ones again."""
    highest = len(supply.spare) - 1
    if level is None:
        level = STARTER + 1 + len(sheet.tasks) % highest
    near = [level, level - 1] if level > STARTER else [level]
    far = sorted(set(range(highest + 1)) - set(near), key=lambda other: abs(other - level))
    for levels in (near, far):
        for forms in (supply.spare, supply.dealt):
            for one in levels:
                yield (text for text in forms[one] if text not in sheet.keys)
    oldest_first = sorted(sheet.keys, key=sheet.keys.__getitem__)
    again = [text for text in oldest_first if text not in held]
    yield iter(again[: len(again) // 2 + 1])
    yield iter(again)
