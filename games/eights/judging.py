"""Is a play right?"""

from msgspec.structs import replace

from games.cards.answer_key import AnswerKey
from games.cards.card import Card, Suit
from games.eights.deal import EIGHT
from games.eights.events import Attempt, Fault, Missed
from games.eights.state import State
from games.engine.working import simplest_of
from games.learning.diagnosis import Diagnosis, diagnose, likeliest


def may_follow(card: Card, top: Card, suit: Suit, key: AnswerKey) -> bool:
    return card.rank == EIGHT or card.suit == suit or key.alike(card.text, top.text)


def judge(state: State, seat: int, attempt: Attempt) -> Missed | None:
    """What is wrong with the attempt, if anything."""
    cards = state.held(seat, attempt.cards)
    if (fault := _fault(state, cards, attempt)) is None:
        return None
    missed = Missed(seat, attempt, fault)
    return replace(missed, diagnoses=_diagnoses(state, cards, missed))


def _diagnoses(state: State, cards: tuple[Card, ...], missed: Missed) -> tuple[Diagnosis, ...]:
    key, attempt, top = state.deal.key, missed.attempt, state.top.text
    if missed.fault == "zero":
        return ()
    if attempt.op:
        left, right = (key.simplify(card.text) for card in cards)
        together = key.kind.combine(left, attempt.op, right)
        return (diagnose(together, key.simplify(top), key),)
    # One of the two cards was taken for the other's value. Work shown rightly clears a card.
    card = cards[0].text
    sheet = state.seats[missed.seat].sheet
    suspects = [
        (text, key.simplify(other))
        for text, other in ((card, top), (top, card))
        if key.simplify(text) != text and not simplest_of(sheet.task_for(text), key)
    ]
    return (likeliest(suspects, key),) if suspects else ()


def _fault(state: State, cards: tuple[Card, ...], attempt: Attempt) -> Fault | None:
    key = state.deal.key
    if attempt.op is None:
        return None if may_follow(cards[0], state.top, state.suit, key) else "no-match"
    left, right = cards
    if attempt.op == "/" and key.is_zero(right.text):
        return "zero"
    return None if key.makes(left.text, attempt.op, right.text, state.top.text) else "combination"
