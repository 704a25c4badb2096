"""What probably happened when an expression was taken for another."""

from contextlib import suppress
from functools import lru_cache

from msgspec import Struct

from games import algebra
from games.algebra import explaining
from games.algebra.limits import MAX_WORK, MAX_WORK_FOR_AN_ANSWER, TooMuchWork, shared_budget
from games.algebra.tree import letters_in
from games.cards.answer_key import AnswerKey

# In characters. A longer number is of no help to a pupil, and may be past what `parse` reads.
LONGEST_CHECK = 40
_WORK_FOR_A_CHECK = 10_000


class Check(Struct, frozen=True):
    """Numbers for the letters, and the two different values that they give."""

    letters: tuple[tuple[str, str], ...]
    value: str
    other: str


class Diagnosis(Struct, frozen=True, omit_defaults=True):
    """It is stored with the wrong play, so the log holds what the pupil was told."""

    text: str
    taken_for: str
    mistake: str | None = None
    check: Check | None = None
    """Given where no typical mistake fits."""
    positive_letters: bool = False
    simplest: str = ""
    """As the deck writes it, so that the steps can end there. Empty for a combination."""


def diagnose(text: str, taken_for: str, key: AnswerKey) -> Diagnosis:
    simplest = key.simplify(text) if text in key.values else ""
    return _diagnose(text, taken_for, key.positive_letters, simplest)


def likeliest(suspects: list[tuple[str, str]], key: AnswerKey) -> Diagnosis:
    """Of several pairs of a form and what it was taken for, the first that a mistake explains."""
    found = [diagnose(text, taken_for, key) for text, taken_for in suspects]
    return next((diagnosis for diagnosis in found if diagnosis.mistake), found[0])


@lru_cache(maxsize=4096)
def _diagnose(text: str, taken_for: str, positive_letters: bool, simplest: str) -> Diagnosis:
    mistake = check = None
    # A play that is known to be wrong stays wrong when it is too large to explain.
    with suppress(algebra.Unreadable, TooMuchWork):
        form, other = algebra.parse(text), algebra.parse(taken_for)
        with shared_budget(MAX_WORK):
            mistake = explaining.diagnose(form, other, positive_letters=positive_letters)
        check = None if mistake else _check(form, other, positive_letters)
    return Diagnosis(text, taken_for, mistake, check, positive_letters, simplest)


def _check(form: algebra.Expr, other: algebra.Expr, positive_letters: bool) -> Check | None:
    if not letters_in(form, other):
        return None
    with shared_budget(MAX_WORK_FOR_AN_ANSWER, each=_WORK_FOR_A_CHECK):
        found = algebra.counterexample(form, other, positive_letters=positive_letters)
    if found is None:
        return None
    letters = tuple((letter, algebra.to_text(number)) for letter, number in found.letters)
    left, right = algebra.to_text(found.left), algebra.to_text(found.right)
    return Check(letters, left, right) if max(len(left), len(right)) <= LONGEST_CHECK else None
