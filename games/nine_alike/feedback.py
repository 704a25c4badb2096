"""Cards with what they are worth, and why some were not alike."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec import Struct

from games.cards.answer_key import AnswerKey
from games.cards.card import RANKS
from games.kinds import DeckKind
from games.learning.diagnosis import Diagnosis, likeliest
from games.nine_alike.events import Attempt
from games.nine_alike.seat import Held, Miss


class Worked(Struct, frozen=True):
    """A card as its holder saw it, with its simplest form. A plain card has only its rank."""

    rank: str
    text: str
    simplest: str


class Feedback(Struct, frozen=True):
    at: int
    attempt: Attempt
    pair: tuple[Worked, ...]
    """Two cards that differ. Showing all would sort the hand for a pupil who guesses."""
    diagnoses: tuple[Diagnosis, ...]
    paused_seconds: int
    lost_offer: bool
    kind: DeckKind

    @property
    def undiagnosed(self) -> list[Worked]:
        """Those of the pair that have steps which no diagnosis shows."""
        diagnosed = {diagnosis.text for diagnosis in self.diagnoses}
        return [one for one in self.pair if one.text not in {one.simplest, *diagnosed}]


def worked(key: AnswerKey, cards: Iterable[Held]) -> tuple[Worked, ...]:
    return tuple(
        Worked(RANKS[held.rank], held.text, held.text and key.simplify(held.text)) for held in cards
    )


def feedback_on(miss: Miss, key: AnswerKey) -> Feedback:
    return Feedback(
        at=miss.at,
        attempt=miss.attempt,
        pair=_unlike_pair(key, miss.cards),
        diagnoses=miss.diagnoses,
        paused_seconds=miss.paused_ms // 1000,
        lost_offer=miss.lost_offer,
        kind=key.kind,
    )


def diagnoses_of(key: AnswerKey, mixed: Sequence[Held]) -> tuple[Diagnosis, ...]:
    """The odd card was probably taken for the others' value, or else the reverse."""
    usual, odd = _unlike_pair(key, mixed)
    pairs = ((odd, usual), (usual, odd))
    suspects = [(one.text, other.simplest) for one, other in pairs if one.text != one.simplest]
    return (likeliest(suspects, key),) if suspects else ()


def grouped(key: AnswerKey, hand: Sequence[Held]) -> tuple[tuple[Worked, ...], ...]:
    """The cards that are alike, the most first."""
    ranks = Counter(sorted(held.rank for held in hand)).most_common()
    return tuple(worked(key, (h for h in hand if h.rank == rank)) for rank, _ in ranks)


def _unlike_pair(key: AnswerKey, mixed: Sequence[Held]) -> tuple[Worked, Worked]:
    groups = grouped(key, mixed)
    return groups[0][0], groups[-1][-1]
