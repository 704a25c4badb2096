"""A pupil's typed answer, read beside the card that it answers."""

from functools import lru_cache

from games import algebra
from games.algebra.limits import MAX_LENGTH
from games.algebra.reading.characters import plain
from games.algebra.reading.lookalikes import refuse_power_of_ten, spaced_out
from games.algebra.tree import letters_in
from games.messages import Message, Refusal
from games.messages import gettext_noop as _


def as_meant(answer: str, card: str) -> str:
    """On a card with p and i, `2pi` is `2p i`."""
    if len(answer) > MAX_LENGTH:
        return answer
    typed = plain(answer)
    spaced = spaced_out(typed, _letters_on(card))
    return answer if spaced == typed else spaced


def read_answer(answer: str, card: str, simplest: str) -> algebra.Expr:
    typed = algebra.parse(answer)
    refuse_other_letters(answer, typed, _letters_on(card) | _letters_on(simplest))
    return typed


@lru_cache(maxsize=4096)
def _letters_on(text: str) -> frozenset[str]:
    return frozenset(letters_in(algebra.parse(text)) if text else ())


def refuse_other_letters(answer: str, typed: algebra.Expr, letters: frozenset[str]) -> None:
    if "e" not in letters:
        refuse_power_of_ten(plain(answer))
    for letter in letters_in(typed):
        if letter in letters:
            continue
        if letter.swapcase() in letters:
            problem = _("There is no %(letter)s on the card. Did you mean %(meant)s?")
            raise Refusal("answer", Message(problem, letter=letter, meant=letter.swapcase()))
        problem = _("There is no %(letter)s on the card. Have another look at your answer.")
        raise Refusal("answer", Message(problem, letter=letter))
