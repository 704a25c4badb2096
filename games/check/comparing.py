"""Before and after, for the pupils who took both. A card without an answer is not right."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from games.check.chance import ONE_IN, Change, change_in
from games.check.patterns import Pattern
from games.check.state import State
from games.kinds import DeckKind
from games.learning.telling_apart import slips_on


class Outcome(NamedTuple):
    """What came of one card."""

    skills: tuple[str, ...]
    is_answered: bool
    right: bool
    mistakes: tuple[str, ...] = ()
    """Those that give the answer, the likeliest first."""
    chances: frozenset[str] = frozenset()
    """The mistakes that the answer could have shown."""


class Pair(NamedTuple):
    """One pupil's cards. Those in the same place are of the same pattern."""

    before: Sequence[Outcome]
    after: Sequence[Outcome]


class Difference(NamedTuple):
    before: int
    after: int
    cards: int
    """Each time."""
    change: Change

    @property
    def is_large(self) -> bool:
        """A quarter of the cards. Nobody would call it small, even where chance can give it."""
        return 4 * abs(self.after - self.before) >= self.cards


class Fate(StrEnum):
    GONE = "gone"
    RARER = "rarer"
    COMMONER = "commoner"
    UNSEEN = "unseen"
    """Nobody made it after, but too few made it before to be sure."""
    TOO_SMALL = "too-small"
    NO_CHANCE = "no-chance"


CHANGED = (Fate.GONE, Fate.RARER, Fate.COMMONER)


class MistakeChange(NamedTuple):
    id: str
    before: int
    """Pupils who made it."""
    after: int
    without_a_chance: int
    """Those who made it before, and after answered no card that it could be made on."""
    fate: Fate


def chances_on(texts: Iterable[str], kind: DeckKind) -> dict[str, list[str]]:
    """For each card, the mistakes that can be made on it. A check's cards take some seconds."""
    return {text: list(slips_on(text, kind)) for text in texts}


def outcomes_of(
    state: State, patterns: Sequence[Pattern], chances: Mapping[str, Sequence[str]]
) -> list[Outcome]:
    skills = {text: pattern.skills for pattern in patterns for text in pattern.texts}

    def outcome(task: int, text: str) -> Outcome:
        answer = state.answers.get(task)
        if answer is None or answer.is_unfinished:
            return Outcome(skills[text], answer is not None, right=False)
        possible = frozenset([*chances.get(text, ()), *answer.mistakes])
        return Outcome(skills[text], True, answer.right, answer.mistakes, possible)

    return [outcome(task, card.text) for task, card in enumerate(state.deal.cards, start=1)]


def of_pupil(pair: Pair) -> Difference:
    """Each pair of cards is a difference."""
    differences = [after.right - before.right for before, after in zip(*pair, strict=True)]
    change = change_in(differences)
    return Difference(right_in(pair.before), right_in(pair.after), len(pair.before), change)


def of_class(pairs: Sequence[Pair], *, one_in: int = ONE_IN) -> Difference:
    """Each pupil is a difference, since one pupil's answers hang together."""
    before, after = ([right_in(pair[side]) for pair in pairs] for side in (0, 1))
    differences = (later - earlier for earlier, later in zip(before, after, strict=True))
    cards = sum(len(pair.before) for pair in pairs)
    return Difference(sum(before), sum(after), cards, change_in(differences, one_in=one_in))


def of_skills(pairs: Sequence[Pair]) -> dict[str, Difference]:
    """Of the cards that need each. The skills share the one in twenty, or one would often pass."""
    skills = sorted({skill for pair in pairs for card in pair.before for skill in card.skills})

    def on(skill: str, pair: Pair) -> Pair:
        return Pair(*([card for card in cards if skill in card.skills] for cards in pair))

    return {
        skill: of_class([on(skill, pair) for pair in pairs], one_in=ONE_IN * len(skills))
        for skill in skills
    }


def right_by_skill(cards: Sequence[Outcome]) -> dict[str, tuple[int, int]]:
    """Right, of the cards that need each, for a half on its own. The commonest first."""
    needed = Counter(skill for card in cards for skill in card.skills)
    right = Counter(skill for card in cards if card.right for skill in card.skills)
    return {skill: (right[skill], count) for skill, count in needed.most_common()}


def of_mistakes(pairs: Sequence[Pair]) -> list[MistakeChange]:
    """The commonest first."""
    cards = (card for pair in pairs for side in pair for card in side)
    found = (
        _of_mistake(one, pairs) for one in {card.mistakes[0] for card in cards if card.mistakes}
    )
    return sorted(found, key=lambda one: (-one.before, -one.after, one.id))


def right_in(cards: Sequence[Outcome]) -> int:
    return sum(card.right for card in cards)


def _of_mistake(mistake: str, pairs: Sequence[Pair]) -> MistakeChange:
    """It is judged on the pairs of cards that were both answered, and both gave the chance."""

    def times(cards: Sequence[Outcome]) -> int:
        return sum(mistake in card.mistakes for card in cards)

    before = after = untested = 0
    differences = []
    for pair in pairs:
        fair = [two for two in zip(*pair, strict=True) if all(mistake in c.chances for c in two)]
        differences.append(sum(times([later]) - times([earlier]) for earlier, later in fair))
        before += bool(times(pair.before))
        after += bool(times(pair.after))
        had_a_chance = any(mistake in card.chances for card in pair.after)
        untested += bool(times(pair.before)) and not had_a_chance
    change = change_in(differences)
    if not after and untested == before:
        fate = Fate.NO_CHANCE
    elif change is Change.DOWN:
        fate = Fate.RARER if after or untested else Fate.GONE
    elif change is Change.UP:
        fate = Fate.COMMONER
    else:
        fate = Fate.TOO_SMALL if after else Fate.UNSEEN
    return MistakeChange(mistake, before, after, untested, fate)
