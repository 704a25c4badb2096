"""What a pupil wrote on a card, as a report or the projector shows it."""

from contextlib import suppress
from typing import NamedTuple

from games.algebra import Unreadable
from games.algebra.limits import MAX_WORK, TooMuchWork, shared_budget
from games.kinds import DeckKind
from games.learning.evidence import Evidence, Kind


class Written(NamedTuple):
    text: str
    answer: str
    """As it was typed or chosen. For a match, what the card was taken for."""
    how: Kind
    kind: DeckKind
    mistake: str = ""
    simplest: str = ""
    """As the deck writes it, where that is known."""
    is_ambiguous: bool = False
    """Another mistake gives the same answer."""

    @property
    def right_answer(self) -> str:
        """Empty if it can't be worked out."""
        if self.simplest:
            return self.simplest
        with suppress(Unreadable, TooMuchWork), shared_budget(MAX_WORK):
            return self.kind.to_text(self.kind.simplest(self.kind.parse(self.text)))
        return ""


def written_in(wrong: Evidence) -> Written | None:
    if (told := wrong.diagnosis) is None:
        return None
    answer = wrong.answer or told.taken_for
    mistake, is_ambiguous = told.mistake or "", bool(told.others)
    return Written(told.text, answer, wrong.kind, told.kind, mistake, told.simplest, is_ambiguous)
