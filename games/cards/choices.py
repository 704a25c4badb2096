"""The four answers among which a pupil finds a card's simplest form."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import combinations
from random import Random
from typing import NamedTuple

from games.cards.answer_key import AnswerKey
from games.cards.wrong_answers import WrongAnswer, wrong_answers

CHOICES = 4

_LINEUPS_WEIGHED = 80


class _Lineup(NamedTuple):
    wrong: tuple[str, ...]
    cost: float
    looks: tuple[float, ...]


def choices_for(text: str, key: AnswerKey, chance: Random) -> tuple[str, ...]:
    right = key.simplify(text)
    # Among four values drawn by lot, no look tells which is right. Mistakes resemble the right
    # answer, so they are put with such company that it stands out just as in a drawn four.
    drawn = chance.sample([value for value in key.simplest if value != right], CHOICES - 1)
    fair = _looks((right, *drawn))

    def badness(lineup: _Lineup) -> float:
        unfair = sum(abs(has - should) for has, should in zip(lineup.looks, fair, strict=True))
        return lineup.cost + unfair + chance.random() / 4

    best = min(_lineups(text, right, key.simplest, key.positive_letters), key=badness)
    return tuple(chance.sample([right, *best.wrong], CHOICES))


@lru_cache(maxsize=2048)
def _lineups(text: str, right: str, values: tuple[str, ...], positive: bool) -> list[_Lineup]:
    answers = wrong_answers(text, right, values, positive)
    # Pupils learn the thirteen values, so each choice that is none of them is one less to fear.
    possible = [
        wrong
        for wrong in combinations(answers, CHOICES - 1)
        if sum(not answer.is_a_value for answer in wrong) <= 1
    ]
    chance = Random(text)
    possible.sort(key=lambda wrong: _cost(wrong) + chance.random())
    lineups = []
    for wrong in possible[:_LINEUPS_WEIGHED]:
        texts = tuple(answer.text for answer in wrong)
        lineups.append(_Lineup(texts, _cost(wrong), _looks((right, *texts))))
    return lineups


def _cost(wrong: Sequence[WrongAnswer]) -> float:
    """Least for mistakes, above all telling ones, and most for what nobody would take seriously."""
    mistakes = [answer for answer in wrong if answer.is_a_mistake]
    worth = sum(0.5 if answer.is_a_value else 0.15 for answer in mistakes)
    # A pupil who makes the form's own mistake should find their answer, or it cannot be named.
    worth += 3 * sum(answer.is_telling for answer in wrong)
    return sum(answer.stands_out for answer in wrong) / 2 - worth - 4 * bool(mistakes)


def _looks(texts: Sequence[str]) -> tuple[float, ...]:
    """How far the first text leads or trails in length, in shared text and in shared terms."""
    shared = [[_shared(text, other) for other in texts if other != text] for text in texts]
    measures = (
        [float(len(text)) for text in texts],
        [round(sum(share for share, _ in row), 6) for row in shared],
        [float(sum(terms for _, terms in row)) for row in shared],
    )
    return tuple(
        (scores[0] == end) / scores.count(end)
        for scores in measures
        for end in (min(scores), max(scores))
    )


@lru_cache(maxsize=16384)
def _shared(one: str, other: str) -> tuple[float, int]:
    first, second = (set(re.findall(r"-?[^+-]+", text)) for text in (one, other))
    return SequenceMatcher(None, one, other).ratio(), len(first & second)
