"""One player's cards, offer and score."""

from collections.abc import Collection, Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from games.cards.answer_key import AnswerKey
from games.engine import working
from games.engine.working import Sheet, Solved, Stage
from games.learning.diagnosis import Diagnosis
from games.nine_alike.deal import Deal, rank_of
from games.nine_alike.events import Attempt, Side
from games.nine_alike.marks import Marks
from games.nine_alike.rules import HAND_SIZE


class Held(Struct, frozen=True, gc=False):
    """A card in a hand. Its handle and face are new in each hand, so it cannot be followed."""

    handle: int
    """Counts the cards that this seat has been given."""
    card: int
    face: int
    text: str
    task: int = 0
    """What must be answered rightly before the card lies in its pile. 0 once it does."""

    @property
    def rank(self) -> int:
        return rank_of(self.card)


class Standing(Struct, frozen=True, gc=False):
    """An offer that can be taken."""

    number: int
    cards: tuple[int, ...]
    at: int


class Miss(Struct, frozen=True, gc=False):
    at: int
    attempt: Attempt
    cards: tuple[Held, ...]
    diagnoses: tuple[Diagnosis, ...]
    paused_ms: int
    lost_offer: bool


class Seat(Struct, frozen=True, gc=False):
    hand: tuple[Held, ...] = ()
    next_handle: int = 0
    total: int = 0
    offer: Standing | None = None
    fresh: tuple[int, ...] = ()
    """The cards from the last swap."""
    matched: frozenset[int] = frozenset()
    """The cards that have been offered together with their like."""
    miss: Miss | None = None
    paused_until: int | None = None
    moved_at: int = 0
    is_away: bool = False
    sheet: Sheet | None = None
    marks: Marks = Marks()

    @property
    def is_ready(self) -> bool:
        return not any(held.task for held in self.hand)

    @property
    def to_work_out(self) -> list[str]:
        """After a card's steps have been shown, it waits for the answer to a similar one."""
        sheet = self.sheet
        return [sheet.task(held.task).text for held in self.hand if sheet and held.task]

    def held(self, handles: Iterable[int]) -> tuple[Held, ...]:
        """Those of the cards that are in the hand."""
        by_handle = {held.handle: held for held in self.hand}
        return tuple(by_handle[handle] for handle in handles if handle in by_handle)

    def dealt(self, cards: Sequence[int], texts: Sequence[str]) -> "Seat":
        numbered = enumerate(zip(cards, texts, strict=True), self.next_handle)
        hand = tuple(
            Held(handle, card, card % HAND_SIZE, text) for handle, (card, text) in numbered
        )
        return Seat(
            hand,
            self.next_handle + len(hand),
            self.total,
            moved_at=self.moved_at,
            is_away=self.is_away,
            sheet=self.sheet,
            marks=self.marks,
        )

    def swapped(self, side: Side, gets: Sequence[Held], deal: Deal) -> "Seat":
        """The new cards take the places of the old, so the rest of the hand lies still."""
        fresh = range(self.next_handle, self.next_handle + len(gets))
        instead = {
            given: Held(handle, got.card, face, side.text or deal.text(side.seat, got.rank, face))
            for given, handle, got, face in zip(side.gives, fresh, gets, side.faces, strict=True)
        }
        keeps_offer = self.offer is not None and instead.keys().isdisjoint(self.offer.cards)
        swapped = replace(
            self,
            hand=tuple(instead.get(held.handle, held) for held in self.hand),
            next_handle=fresh.stop,
            offer=self.offer if keeps_offer else None,
            fresh=tuple(fresh),
        )
        return swapped.asked(fresh, deal.key)

    def asked(self, handles: Collection[int], key: AnswerKey) -> "Seat":
        """Cards that have come in must be worked out, also where their form has been met before."""
        if self.sheet is None:
            return self
        texts = [held.text for held in self.held(handles)]
        sheet = self.sheet.meeting(texts, key, again=True)
        hand = tuple(
            replace(held, task=sheet.keys.get(held.text, 0)) if held.handle in handles else held
            for held in self.hand
        )
        return replace(self, hand=hand, sheet=sheet)

    def answered(self, event: Solved, at: int) -> "Seat":
        assert self.sheet
        task, sheet = self.sheet.task(event.task), working.after(self.sheet, event, at)
        counts = task.stage == Stage.UNTRIED and not task.is_similar
        marks = self.marks.after(event.right) if counts else self.marks
        hand = self.hand
        if not sheet.task(task.key).is_open:
            then = sheet.keys.get(event.similar, 0)
            hand = tuple(replace(h, task=then) if h.task == task.key else h for h in hand)
        return replace(self, hand=hand, sheet=sheet, marks=marks, moved_at=at)


def are_alike(cards: Iterable[Held]) -> bool:
    return len({held.rank for held in cards}) == 1
