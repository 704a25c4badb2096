"""Is a pupil's simplest form right?"""

import re
from functools import lru_cache

from games import algebra
from games.algebra.limits import MAX_LENGTH, MAX_WORK_FOR_AN_ANSWER, shared_budget
from games.algebra.reading.characters import plain
from games.algebra.reading.lookalikes import refuse_power_of_ten, spaced_out
from games.algebra.reading.numbers import two_readings
from games.algebra.tree import letters_in
from games.cards.answer_key import AnswerKey
from games.cards.card_text import WORK_FOR_A_CARD
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

NO_ANSWER = Message(_("Give the card's simplest form to play it."))
NOT_A_CHOICE = Message(_("Choose one of the four answers."))
UNSIMPLIFIED = Message(_("That is right, but it can be simplified further."))

_THOUSANDS = re.compile(r"(?<![0-9.,])([1-9][0-9]{0,2}),([0-9]{3})(?![0-9.,])")


def as_meant(answer: str, text: str) -> str:
    """The answer to judge and to store: on a card with p and i, `2pi` is `2p i`."""
    if len(answer) > MAX_LENGTH:
        return answer
    typed = plain(answer)
    spaced = spaced_out(typed, _letters_on(text))
    return answer if spaced == typed else spaced


def is_right(
    answer: str,
    text: str,
    key: AnswerKey,
    choices: tuple[str, ...] = (),
    *,
    decimal_sign: str = ",",
) -> bool:
    """An answer that is unclear, or only half done, is refused and costs nothing.

    `decimal_sign` is that of the page on which it was typed.
    """
    simplest = key.simplify(text)
    if not answer.strip():
        raise Refusal("answer", NO_ANSWER)
    if choices and answer not in choices:
        raise Refusal("answer", NOT_A_CHOICE)
    if choices:
        return answer == simplest
    if decimal_sign != ",":
        _refuse_thousands_comma(answer)
    if answer == simplest:
        return True
    try:
        typed = algebra.parse(answer)
        _refuse_other_letters(answer, typed, _letters_on(text) | _letters_on(simplest))
        verdict = _judge(typed, algebra.parse(simplest), key.positive_letters)
    except Refusal as refusal:
        raise Refusal("answer", refusal.message) from None
    if verdict == algebra.Verdict.UNSIMPLIFIED:
        raise Refusal("unsimplified", UNSIMPLIFIED)
    return verdict == algebra.Verdict.RIGHT


def _judge(typed: algebra.Expr, simplest: algebra.Expr, positive: bool) -> algebra.Verdict:
    # No card's value is as much work as this, so what is can be refused before it is compared.
    with shared_budget(MAX_WORK_FOR_AN_ANSWER, each=2 * WORK_FOR_A_CARD):
        algebra.check_value(typed, positive_letters=positive)
    with shared_budget(MAX_WORK_FOR_AN_ANSWER):
        return algebra.judge(typed, simplest, positive_letters=positive)


@lru_cache(maxsize=4096)
def _letters_on(text: str) -> frozenset[str]:
    return frozenset(letters_in(algebra.parse(text)) if text else ())


def _refuse_other_letters(answer: str, typed: algebra.Expr, letters: frozenset[str]) -> None:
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


def _refuse_thousands_comma(answer: str) -> None:
    if found := _THOUSANDS.search(plain(answer)):
        whole, rest = found.groups()
        raise Refusal("answer", two_readings(whole + rest, f"{whole}.{rest}"))
