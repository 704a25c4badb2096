"""What probably happened when an expression was taken for another."""

from contextlib import suppress
from functools import lru_cache

from msgspec.structs import replace

from games.algebra import Unreadable
from games.algebra.limits import MAX_WORK, MAX_WORK_FOR_AN_ANSWER, TooMuchWork, shared_budget
from games.cards.answer_key import AnswerKey
from games.kinds import DeckKind, HasKind
from games.kinds.kind import Check, FaultyStep, Maths

# In characters. A longer number is of no help to a pupil, and may be past what `parse` reads.
LONGEST_CHECK = 40
_WORK_FOR_A_CHECK = 10_000
WORK_FOR_AN_OBSERVATION = 20_000


class Diagnosis(HasKind, frozen=True, omit_defaults=True):
    """It is stored with the wrong play, so the log holds what the pupil was told."""

    text: str
    taken_for: str
    mistake: str | None = None
    check: Check | None = None
    """Given where no mistake fits."""
    positive_letters: bool = False
    simplest: str = ""
    """As the deck writes it, so that the steps can end there. Empty for a combination."""
    others: tuple[str, ...] = ()
    """Further mistakes that give the same answer, the likeliest first."""
    observation: str | None = None
    """How the answer differs from the right one, where no mistake fits. It is no misconception."""
    kind_id: str = "expressions"
    line: int = 0
    """Which line of the pupil's working `taken_for` is. 0 for a plain answer."""
    after: str = ""
    """The right line above it, unless that is the card."""

    @property
    def mistakes(self) -> tuple[str, ...]:
        return (self.mistake, *self.others) if self.mistake else ()


def diagnose(text: str, taken_for: str, key: AnswerKey) -> Diagnosis:
    simplest = key.simplify(text) if text in key.values else ""
    return _diagnose(text, taken_for, key.kind, simplest)


def diagnose_line(text: str, taken_for: str, key: AnswerKey, line: int, after: str) -> Diagnosis:
    """A mistake is looked for from the last right line, where the pupil was seen to go wrong."""
    found = replace(diagnose(text, taken_for, key), line=line, after=after)
    if not after:
        return found
    own = _diagnose(after, taken_for, key.kind, found.simplest)
    return replace(
        found,
        mistake=own.mistake,
        others=own.others,
        observation=own.observation,
        check=None if own.mistake else found.check,
    )


def likeliest(suspects: list[tuple[str, str]], key: AnswerKey) -> Diagnosis:
    """Of several pairs of a form and what it was taken for, the first that a mistake explains."""
    found = [diagnose(text, taken_for, key) for text, taken_for in suspects]
    return next((diagnosis for diagnosis in found if diagnosis.mistake), found[0])


@lru_cache(maxsize=4096)
def _diagnose(text: str, taken_for: str, kind: DeckKind, simplest: str) -> Diagnosis:
    mistakes: list[str] = []
    observation = check = None
    # A play that is known to be wrong stays wrong when it is too large to explain.
    with suppress(Unreadable, TooMuchWork):
        form, other = kind.parse(text), kind.parse(taken_for)
        with shared_budget(MAX_WORK):
            mistakes.extend(kind.mistakes_behind(form, other))
        if not mistakes:
            with suppress(TooMuchWork), shared_budget(WORK_FOR_AN_OBSERVATION):
                observation = kind.observation(kind.parse(simplest) if simplest else form, other)
            check = _check(form, other, kind)
    return Diagnosis(
        text,
        taken_for,
        mistakes[0] if mistakes else None,
        check,
        simplest=simplest,
        others=tuple(mistakes[1:]),
        observation=observation,
    ).with_kind(kind)


@lru_cache(maxsize=2048)
def faulty_step(text: str, answer: str, mistake: str, kind: DeckKind) -> FaultyStep | None:
    """How a pupil who makes the mistake gets from the card to the answer, if they do."""
    with suppress(Unreadable, TooMuchWork), shared_budget(MAX_WORK):
        return kind.faulty_step(kind.parse(text), kind.parse(answer), mistake)
    return None


def _check(form: Maths, other: Maths, kind: DeckKind) -> Check | None:
    with shared_budget(MAX_WORK_FOR_AN_ANSWER, each=_WORK_FOR_A_CHECK):
        check = kind.check(form, other)
    return check if check and max(len(check.value), len(check.other)) <= LONGEST_CHECK else None
