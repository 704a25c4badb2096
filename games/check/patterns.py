"""The patterns that a check is made of, and the cards that each pupil gets of them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, count, islice, zip_longest
from random import Random
from typing import TypeVar

from msgspec import Struct

from games.cards.deck import Deck, Form
from games.cards.forms import levels_off
from games.learning.evidence import skills_of
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

MOST_CARDS, FEWEST_CARDS = 12, 6
LARGEST_PATTERN = 2 * MOST_CARDS
_NUMBER = re.compile(r"\d+(?:\.\d+)?")

Item = TypeVar("Item")


class Pattern(Struct, frozen=True):
    """Cards of one section and level that need the same skills, and mostly differ in numbers."""

    texts: tuple[str, ...]
    skills: tuple[str, ...]


@lru_cache(maxsize=64)
def patterns_of(deck: Deck, level: int | None) -> tuple[Pattern, ...]:
    """One for each card of the check. A pattern comes at most once for every two of its cards."""
    # 6+8 and 8+6 are one card to a pupil.
    different = {
        (value.simplest, shape_of(form.text), *sorted(_NUMBER.findall(form.text))): form
        for value in deck.values
        for form in value.forms
        if not levels_off(form, level)
    }
    forms = list(different.values())
    found = list(islice(_spread(forms, deck, shape_of), MOST_CARDS))
    if missing := MOST_CARDS - len(found):
        # On a teacher's worksheet, few exercises differ in nothing but their numbers.
        used = {text for pattern in found for text in pattern.texts}
        others = [form for form in forms if form.text not in used]
        found += islice(_spread(others, deck, lambda text: ""), missing)
    if len(found) < FEWEST_CARDS:
        problem = _(
            "There are too few cards for a check. It needs %(needed)s pairs of similar cards at "
            "the level, and these have %(pairs)s. Choose another level or more sections, or add "
            "cards to the deck."
        )
        raise Refusal("too-small", Message(problem, needed=FEWEST_CARDS, pairs=len(found)))
    return tuple(found)


def shape_of(text: str) -> str:
    return _NUMBER.sub("#", text)


def cards_for(
    patterns: Sequence[Pattern], seed: str, *, is_after: bool, attempt: int = 0
) -> list[str]:
    """A pupil's seed splits each pattern's cards into a half for before and a half for after.

    It also gives the order, which is the same both times, so a slow pupil meets the same patterns.
    """
    chance = Random(seed)
    halves = {}
    for pattern in dict.fromkeys(patterns):
        half = chance.sample(pattern.texts, len(pattern.texts))[int(is_after) :: 2]
        skipped = attempt * patterns.count(pattern) % len(half)
        halves[pattern] = iter(half[skipped:] + half[:skipped])
    return [next(halves[pattern]) for pattern in chance.sample(patterns, len(patterns))]


def _spread(forms: Sequence[Form], deck: Deck, shape: Callable[[str], str]) -> Iterator[Pattern]:
    """From each section in turn, and within it from each level."""
    sections = _grouped(forms, lambda form: form.section)
    return _in_turn(
        _in_turn(_patterns(own, deck, shape) for own in _grouped(section, lambda form: form.level))
        for section in sections
    )


def _patterns(forms: Sequence[Form], deck: Deck, shape: Callable[[str], str]) -> Iterator[Pattern]:
    """The commonest shapes first, and then again for as long as they have pairs left."""
    found = []
    for texts in _grouped((form.text for form in forms), shape):
        if len(texts) < 2:
            break
        some = Random(0).sample(texts, min(len(texts), LARGEST_PATTERN))
        alike = _grouped(some, lambda text: frozenset(skills_of(text, deck.kind)))
        found += (own := [Pattern(tuple(one), skills_of(one[0], deck.kind)) for one in alike])
        yield from (pattern for pattern in own if len(pattern.texts) >= 2)
    for times in count(2):
        if not (found := [pattern for pattern in found if len(pattern.texts) >= 2 * times]):
            return
        yield from found


def _grouped(items: Iterable[Item], key: Callable[[Item], object]) -> list[list[Item]]:
    """The largest group first."""
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return sorted(groups.values(), key=len, reverse=True)


def _in_turn(sources: Iterable[Iterator[Pattern]]) -> Iterator[Pattern]:
    return filter(None, chain.from_iterable(zip_longest(*sources)))
