"""Why a play was wrong, for the pupil who made it and for the teacher."""

from msgspec import Struct

from games.cards.answer_key import AnswerKey, Operation
from games.cards.card import Card, Suit
from games.eights.deal import Deal
from games.eights.events import Attempt, Fault
from games.eights.rules import Penalty
from games.eights.state import Miss
from games.kinds import DeckKind
from games.learning.diagnosis import Diagnosis


class Worked(Struct, frozen=True):
    """A card with its simplest form, and what the pupil said that it was."""

    card: Card
    simplest: str
    answer: str = ""
    is_wrong: bool = False


class Feedback(Struct, frozen=True):
    at: int
    fault: Fault
    tried: tuple[Worked, ...]
    op: Operation | None
    top: Worked
    suit: Suit
    """The suit that was asked for."""
    diagnoses: tuple[Diagnosis, ...]
    penalty: Penalty
    penalty_card: Card | None
    """None also where there was no card left to take."""
    kind: DeckKind

    @property
    def undiagnosed(self) -> list[Worked]:
        """The pupil's cards that have steps which no diagnosis shows."""
        diagnosed = {diagnosis.text for diagnosis in self.diagnoses}
        return [one for one in self.tried if one.card.text not in {one.simplest, *diagnosed}]


def worked(
    cards: tuple[Card, ...], attempt: Attempt, key: AnswerKey, wrong_answers: tuple[int, ...] = ()
) -> tuple[Worked, ...]:
    return tuple(
        Worked(card, key.simplify(card.text), answer, index in wrong_answers)
        for index, (card, answer) in enumerate(zip(cards, attempt.answers, strict=True))
    )


def feedback_on(miss: Miss, deal: Deal) -> Feedback:
    event, key = miss.event, deal.key
    return Feedback(
        at=miss.at,
        fault=event.fault,
        tried=worked(miss.cards, event.attempt, key, event.wrong_answers),
        op=event.attempt.op,
        top=Worked(miss.top, key.simplify(miss.top.text)),
        suit=miss.named or miss.top.suit,
        diagnoses=event.diagnoses,
        penalty=deal.rules.penalty,
        penalty_card=miss.penalty_card,
        kind=key.kind,
    )
