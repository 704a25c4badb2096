"""Is a pupil's simplest form right?"""

import re

from games import algebra
from games.algebra.reading.characters import plain
from games.algebra.reading.numbers import two_readings
from games.cards.answer_key import AnswerKey
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

NO_ANSWER = Message(_("Give the card's simplest form to play it."))
NOT_A_CHOICE = Message(_("Choose one of the four answers."))
UNSIMPLIFIED = Message(_("That is right, but it can be simplified further."))

_THOUSANDS = re.compile(r"(?<![0-9.,])([1-9][0-9]{0,2}),([0-9]{3})(?![0-9.,])")


def as_meant(answer: str, text: str) -> str:
    """The answer to judge and to store: on a card with p and i, `2pi` is `2p i`."""
    return answer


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
        verdict = algebra.judge(
            typed, algebra.parse(simplest), positive_letters=key.positive_letters
        )
    except algebra.Unreadable as unreadable:
        raise Refusal("answer", unreadable.message) from None
    if verdict == algebra.Verdict.UNSIMPLIFIED:
        raise Refusal("unsimplified", UNSIMPLIFIED)
    return verdict == algebra.Verdict.RIGHT


def _refuse_thousands_comma(answer: str) -> None:
    if found := _THOUSANDS.search(plain(answer)):
        whole, rest = found.groups()
        raise Refusal("answer", two_readings(whole + rest, f"{whole}.{rest}"))
