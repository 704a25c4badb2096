"""Which form of the supply a seat gets next.

The pick does not depend on where any card lies, so it tells nothing of hidden cards.
"""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain, islice

from games.cards.answer_key import AnswerKey
from games.cards.deck import ABOVE_STARTER, LEVELS, STARTER
from games.engine.working.sheet import Sheet
from games.engine.working.supply import Supply
from games.learning.evidence import skills_of

# The level to go on to when one has no spare forms left.
_NEXT_BEST = {0: 0, 1: 2, 2: 1, 3: 2}
# Finding a form's skills takes a millisecond the first time, and the table waits.
_MOST_COMPARED = 20


def next_to_practise(
    latest: str, sheet: Sheet, supply: Supply, key: AnswerKey, held: Collection[str]
) -> str:
    """Of another value than the latest answer, which is still on the screen."""
    level = sheet.footing.level
    if level is None:
        level = ABOVE_STARTER[len(sheet.tasks) % len(ABOVE_STARTER)]
    telling = (text for text in supply.fits[sheet.seat].telling if text not in sheet.keys)
    for texts in chain([telling], _tiers(sheet, supply, (level, _NEXT_BEST[level]), held)):
        for text in texts:
            if not key.alike(text, latest):
                return text
    # A small deck can have all its forms in one hand.
    last_met = {task.text: task.key for task in sheet.tasks}
    done = (text for text in held if (task := sheet.task_for(text)) and not task.is_open)
    return min(
        (text for text in done if not key.alike(text, latest)), key=last_met.__getitem__, default=""
    )


def similar_to(
    shown: str, sheet: Sheet, supply: Supply, key: AnswerKey, held: Collection[str]
) -> str:
    """No harder, and of another value, or the answer could be copied from the steps."""
    level = min(
        level
        for level in LEVELS
        if level in (sheet.footing.level, LEVELS[-1])
        or shown in (*supply.spare[level], *supply.dealt[level])
    )
    for texts in _tiers(sheet, supply, (level, max(level - 1, STARTER)), held):
        unlike = (text for text in texts if not key.alike(text, shown))
        if others := list(islice(unlike, _MOST_COMPARED)):
            return _nearest_in_skills(shown, others, key)
    return ""


def _nearest_in_skills(shown: str, others: list[str], key: AnswerKey) -> str:
    wanted = set(skills_of(shown, key.kind))

    def unlikeness(text: str) -> tuple[int, int]:
        skills = set(skills_of(text, key.kind))
        return len(skills ^ wanted), len(skills - wanted)

    return min(others, key=unlikeness)


def _tiers(
    sheet: Sheet, supply: Supply, near: tuple[int, int], held: Collection[str]
) -> Iterator[Iterable[str]]:
    """Forms that the seat has not met, the most fitting first, and then old ones again."""
    far = sorted(set(LEVELS) - set(near), key=lambda other: abs(other - near[0]))
    for levels in (near, far):
        for forms in (supply.spare, supply.dealt):
            for level in levels:
                yield (text for text in forms[level] if text not in sheet.keys)
    yield _met_long_ago(sheet, held)


def _met_long_ago(sheet: Sheet, held: Collection[str]) -> Iterator[str]:
    """The older half, and enough of the rest that a tiny deck has two values among them."""
    texts = [text for text in sorted(sheet.keys, key=sheet.keys.__getitem__) if text not in held]
    yield from texts[: max(len(texts) // 2, 8)]
