"""Is a pupil's simplest form right?"""

import re

from games.algebra import Verdict
from games.algebra.limits import MAX_WORK_FOR_AN_ANSWER, shared_budget
from games.algebra.reading.characters import plain
from games.algebra.reading.numbers import two_readings
from games.cards.answer_key import AnswerKey
from games.cards.card_text import WORK_FOR_A_CARD
from games.kinds import DeckKind
from games.kinds.kind import Maths
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

NO_ANSWER = Message(_("Give the card's simplest form to play it."))
NOT_A_CHOICE = Message(_("Choose one of the four answers."))
UNSIMPLIFIED = Message(_("That is right, but it can be simplified further."))

_THOUSANDS = re.compile(r"(?<![0-9.,])([1-9][0-9]{0,2}),([0-9]{3})(?![0-9.,])")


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
        kind = key.kind
        verdict = _judge(kind.read_answer(answer, text, simplest), kind.parse(simplest), kind)
    except Refusal as refusal:
        raise Refusal("answer", refusal.message) from None
    if verdict == Verdict.UNSIMPLIFIED:
        raise Refusal("unsimplified", UNSIMPLIFIED)
    return verdict == Verdict.RIGHT


def _judge(typed: Maths, simplest: Maths, kind: DeckKind) -> Verdict:
    # No card's value is as much work as this, so what is can be refused before it is compared.
    with shared_budget(MAX_WORK_FOR_AN_ANSWER, each=2 * WORK_FOR_A_CARD):
        kind.check_value(typed, 2 * WORK_FOR_A_CARD)
    with shared_budget(MAX_WORK_FOR_AN_ANSWER):
        return kind.judge(typed, simplest)


def _refuse_thousands_comma(answer: str) -> None:
    if found := _THOUSANDS.search(plain(answer)):
        whole, rest = found.groups()
        raise Refusal("answer", two_readings(whole + rest, f"{whole}.{rest}"))
