"""The four answers among which a pupil finds a card's simplest form."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from random import Random
from typing import NamedTuple

from games.cards.answer_key import AnswerKey
from games.cards.wrong_answers import WrongAnswer, wrong_answers

CHOICES = 4

_LINEUPS_WEIGHED = 40


class _Lineup(NamedTuple):
    wrong: tuple[str, ...]
    cost: float
    giveaways: tuple[float, ...]
    """The chance that the shortest, the longest and the most typical choice is the right one."""


def choices_for(text: str, key: AnswerKey, chance: Random) -> tuple[str, ...]:
    right = key.simplify(text)
    lineups = _lineups(text, right, key.simplest, key.positive_letters)
    # A way of guessing must work one time in four. If it never did, it would rule a choice out.
    wanted = [chance.randrange(CHOICES) == 0 for _ in lineups[0].giveaways]

    def badness(lineup: _Lineup) -> float:
        misses = (abs(has - want) for has, want in zip(lineup.giveaways, wanted, strict=True))
        return lineup.cost + sum(misses) + chance.random() / 2

    return tuple(chance.sample([right, *min(lineups, key=badness).wrong], CHOICES))


@lru_cache(maxsize=4096)
def _lineups(text: str, right: str, values: tuple[str, ...], positive: bool) -> list[_Lineup]:
    answers = wrong_answers(text, right, values, positive)
    # Pupils learn the thirteen values, so each choice that is none of them is one less to fear.
    possible = [
        wrong
        for wrong in combinations(answers, CHOICES - 1)
        if sum(not answer.is_a_value for answer in wrong) <= 1
    ]
    Random(text).shuffle(possible)
    lineups = []
    for wrong in sorted(possible, key=_cost)[:_LINEUPS_WEIGHED]:
        texts = tuple(answer.text for answer in wrong)
        lineups.append(_Lineup(texts, _cost(wrong), _giveaways((right, *texts))))
    return lineups


def _cost(wrong: Sequence[WrongAnswer]) -> float:
    """Least for mistakes, above all the first, and most for what nobody would take seriously."""
    mistakes = [answer for answer in wrong if answer.is_a_mistake]
    worth = sum(1.5 if answer.is_a_value else 0.4 for answer in mistakes)
    return sum(answer.stands_out for answer in wrong) - worth - 4 * bool(mistakes)


def _giveaways(texts: Sequence[str]) -> tuple[float, ...]:
    """The right answer is the first of the texts."""
    lengths = [len(text) for text in texts]
    likeness = [sum(_shared(text, other) for other in texts if other != text) for text in texts]
    return tuple(
        (scores[0] == max(scores)) / scores.count(max(scores))
        for scores in ([-length for length in lengths], lengths, likeness)
    )


@lru_cache(maxsize=8192)
def _shared(one: str, other: str) -> int:
    return (Counter(one) & Counter(other)).total()
