"""The four answers among which a pupil finds a card's simplest form."""

import re
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import combinations
from math import inf
from operator import sub
from random import Random

from msgspec import Struct

from games.cards.answer_key import AnswerKey
from games.kinds import DeckKind
from games.kinds.kind import WrongAnswer

CHOICES = 4

_LINEUPS_WEIGHED = 80
# What it costs if none of the wrong answers comes of a mistake.
_NO_MISTAKE = 4


class _Lineup(Struct, gc=False):
    wrong: tuple[str, ...]
    cost: float
    looks: tuple[float, ...] = ()
    """Worked out when first needed, since most line-ups lose on their cost alone."""


def choices_for(text: str, key: AnswerKey, chance: Random) -> tuple[str, ...]:
    """None where a small deck has too few wrong answers, and then the answer is typed."""
    right = key.simplify(text)
    if not (lineups := _lineups(text, right, key.simplest, key.kind)):
        return ()
    # Among four values drawn by lot, no look tells which is right. Mistakes resemble the right
    # answer, so they are put with such company that it stands out just as in a drawn four.
    others = [value for value in key.simplest if value != right]
    fair = _looks((right, *chance.sample(others, min(CHOICES - 1, len(others)))))

    least, best = inf, lineups[0]
    for lineup in lineups:
        badness = lineup.cost + chance.random() / 4
        # Its looks can only make it worse.
        if badness < least:
            lineup.looks = lineup.looks or _looks((right, *lineup.wrong))
            badness += sum(map(abs, map(sub, lineup.looks, fair)))
            if badness < least:
                least, best = badness, lineup
    return tuple(chance.sample([right, *best.wrong], CHOICES))


@lru_cache(maxsize=2048)
def _lineups(text: str, right: str, values: tuple[str, ...], kind: DeckKind) -> list[_Lineup]:
    """The cheapest, and by lot among those that cost about the same."""
    answers = kind.wrong_answers(text, right, values)
    costs = {answer.text: _cost(answer) for answer in answers}
    mistakes = {answer.text for answer in answers if answer.is_a_mistake}
    outsiders = {answer.text for answer in answers if not answer.is_a_value}
    possible = {
        wrong: sum(map(costs.__getitem__, wrong)) + _NO_MISTAKE * mistakes.isdisjoint(wrong)
        for wrong in combinations(costs, CHOICES - 1)
        # Pupils learn the match's values, so each choice that is none of them is one less to fear.
        if len(outsiders.intersection(wrong)) <= max(1, CHOICES - len(values))
    }
    chance = Random(text)
    weighed = sorted(possible, key=lambda wrong: possible[wrong] + chance.random())
    return [_Lineup(wrong, possible[wrong]) for wrong in weighed[:_LINEUPS_WEIGHED]]


def _cost(answer: WrongAnswer) -> float:
    """Least for mistakes, above all telling ones, and most for what nobody would take seriously."""
    worth = answer.is_a_mistake * (0.5 if answer.is_a_value else 0.15)
    # A pupil who makes the form's own mistake should find their answer, or it cannot be named.
    return answer.stands_out / 2 - worth - 3 * answer.is_telling


@lru_cache(maxsize=1024)
def _looks(texts: tuple[str, ...]) -> tuple[float, ...]:
    """How far the first text leads or trails in length, in shared text and in shared terms."""
    lengths, shares, terms = [float(len(text)) for text in texts], [], []
    for text in texts:
        share, count = 0.0, 0.0
        for other in texts:
            if other != text:
                ratio, common = _shared(text, other)
                share, count = share + ratio, count + common
        shares.append(round(share, 6))
        terms.append(count)
    looks = tuple(
        (scores[0] == end) / scores.count(end)
        for scores in (lengths, shares, terms)
        for end in (min(scores), max(scores))
    )
    return _one_copy_of(looks)


@lru_cache(maxsize=4096)
def _one_copy_of(looks: tuple[float, ...]) -> tuple[float, ...]:
    """A deck has some 15,000 line-ups, and a few hundred different looks."""
    return looks


@lru_cache(maxsize=16384)
def _shared(one: str, other: str) -> tuple[float, int]:
    first, second = (set(re.findall(r"-?[^+-]+", text)) for text in (one, other))
    return SequenceMatcher(None, one, other).ratio(), len(first & second)
