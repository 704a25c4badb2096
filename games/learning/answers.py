"""Is a pupil's simplest form right?"""

from games import algebra
from games.cards.answer_key import AnswerKey
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

NO_ANSWER = Message(_("Give the card's simplest form to play it."))
NOT_A_CHOICE = Message(_("Choose one of the four answers."))
UNSIMPLIFIED = Message(_("That is right, but it can be simplified further."))


def is_right(answer: str, text: str, key: AnswerKey, choices: tuple[str, ...] = ()) -> bool:
    """An answer that cannot be read, or is only half done, is refused and costs nothing."""
    simplest = key.simplify(text)
    if not answer.strip():
        raise Refusal("answer", NO_ANSWER)
    if choices and answer not in choices:
        raise Refusal("answer", NOT_A_CHOICE)
    if choices or answer == simplest:
        return answer == simplest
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
