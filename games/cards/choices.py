"""The four answers among which a pupil finds a card's simplest form."""

from random import Random

from games.cards.answer_key import AnswerKey

CHOICES = 4


def choices_for(text: str, key: AnswerKey, chance: Random) -> tuple[str, ...]:
    right = key.simplify(text)
    choices = chance.sample([other for other in key.simplest if other != right], CHOICES - 1)
    choices.insert(chance.randrange(CHOICES), right)
    return tuple(choices)
