"""Is a pupil's simplest form right?"""

import re

from games.algebra import Verdict
from games.algebra.limits import MAX_LENGTH, MAX_WORK_FOR_AN_ANSWER, shared_budget
from games.algebra.reading.characters import lowered, plain
from games.algebra.reading.numbers import two_readings
from games.cards.answer_key import AnswerKey
from games.cards.card_text import WORK_FOR_A_CARD
from games.kinds import DeckKind
from games.kinds.kind import Maths
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

NO_ANSWER = Message(_("Write the card's simplest form first."))
NOT_A_CHOICE = Message(_("Choose one of the four answers."))
UNSIMPLIFIED = Message(_("That is right, but it can be simplified further."))

_THOUSANDS = re.compile(r"(?<![0-9.,])([1-9][0-9]{0,2}),([0-9]{3})(?![0-9.,])")
_AROUND_A_SIGN = re.compile(r" *([-+]) *")
_RAISED = re.compile(r"[²³⁴⁵⁶⁷⁸⁹](?=[-+]|$)")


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
    elif "." in answer:
        _refuse_thousands_point(answer, simplest)
    if is_written_as(answer, simplest):
        return True
    try:
        kind = key.kind
        verdict = _judge(kind.read_answer(answer, text, simplest), kind.parse(simplest), kind)
    except Refusal as refusal:
        raise Refusal("answer", refusal.message) from None
    if verdict == Verdict.UNSIMPLIFIED:
        raise Refusal("unsimplified", UNSIMPLIFIED)
    return verdict == Verdict.RIGHT


def is_right_so_far(line: str, text: str, key: AnswerKey) -> bool:
    """Whether it is a right line on the way to the answer."""
    try:
        is_right(line, text, key)
    except Refusal as refusal:
        return refusal.code == "unsimplified"
    return False


def is_written_as(answer: str, simplest: str) -> bool:
    """But for spaces and the keyboard's signs. Most right answers are, and take no algebra."""
    if answer == simplest or len(answer) > MAX_LENGTH:
        return answer == simplest
    typed = _AROUND_A_SIGN.sub(r"\1", plain(answer).strip()).replace(",", ".")
    return _RAISED.sub(lambda found: f"^{lowered(found[0])}", typed) == simplest


def _judge(typed: Maths, simplest: Maths, kind: DeckKind) -> Verdict:
    # No card's value is as much work as this, so what is can be refused before it is compared.
    with shared_budget(MAX_WORK_FOR_AN_ANSWER, each=2 * WORK_FOR_A_CARD):
        kind.check_value(typed, 2 * WORK_FOR_A_CARD)
    with shared_budget(MAX_WORK_FOR_AN_ANSWER):
        return kind.judge(typed, simplest)


def _refuse_thousands_point(answer: str, simplest: str) -> None:
    """Some write 10.000 for ten thousand, where the comma is the decimal sign."""
    found = _THOUSANDS.search(plain(answer[:MAX_LENGTH]).replace(".", ","))
    if found and "".join(found.groups()) == simplest.removeprefix("x=").split()[0]:
        raise Refusal("answer", two_readings("".join(found.groups()), found[0]))


def _refuse_thousands_comma(answer: str) -> None:
    if found := _THOUSANDS.search(plain(answer)):
        whole, rest = found.groups()
        raise Refusal("answer", two_readings(whole + rest, f"{whole}.{rest}"))
