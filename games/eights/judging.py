"""Is a play right?"""

from msgspec.structs import replace

from games.cards.answer_key import AnswerKey
from games.cards.card import Card, Suit
from games.eights.deal import EIGHT, Deal
from games.eights.events import Attempt, Fault, Missed
from games.eights.state import State
from games.learning.answers import is_right
from games.learning.diagnosis import Diagnosis, diagnose, likeliest
from games.messages import Refusal


def may_follow(card: Card, top: Card, suit: Suit, key: AnswerKey) -> bool:
    return card.rank == EIGHT or card.suit == suit or key.alike(card.text, top.text)


def judge(state: State, seat: int, attempt: Attempt, decimal_sign: str = ",") -> Missed | None:
    """What is wrong with the attempt, if anything. A refused answer leaves it all unjudged."""
    deal, cards = state.deal, state.held(seat, attempt.cards)
    wrong_answers = tuple(
        index
        for index, (card, answer) in enumerate(zip(cards, attempt.answers, strict=True))
        if deal.needs_work(card) and not _is_right(answer, card, deal, decimal_sign)
    )
    fault = "answer" if wrong_answers else _fault(state, cards, attempt)
    if fault is None:
        return None
    missed = Missed(seat, attempt, fault, wrong_answers)
    return replace(missed, diagnoses=_diagnoses(state, cards, missed))


def _is_right(answer: str, card: Card, deal: Deal, decimal_sign: str) -> bool:
    choices = deal.choices.get(card.text, ())
    try:
        return is_right(answer, card.text, deal.key, choices, decimal_sign=decimal_sign)
    except Refusal as refusal:
        raise Refusal(refusal.code, refusal.message, card.handle) from None


def _diagnoses(state: State, cards: tuple[Card, ...], missed: Missed) -> tuple[Diagnosis, ...]:
    key, attempt, top = state.deal.key, missed.attempt, state.top.text
    if missed.fault == "answer":
        wrong = ((cards[index].text, attempt.answers[index]) for index in missed.wrong_answers)
        return tuple(diagnose(text, answer, key) for text, answer in wrong)
    if missed.fault == "zero":
        return ()
    if attempt.op:
        left, right = (key.simplify(card.text) for card in cards)
        together = key.kind.combine(left, attempt.op, right)
        return (diagnose(together, key.simplify(top), key),)
    # One of the two cards was taken for the other's value. Work shown rightly clears a card.
    card = cards[0].text
    pairs = [(top, card)] if state.deal.needs_work(cards[0]) else [(card, top), (top, card)]
    suspects = [(text, key.simplify(other)) for text, other in pairs if key.simplify(text) != text]
    return (likeliest(suspects, key),) if suspects else ()


def _fault(state: State, cards: tuple[Card, ...], attempt: Attempt) -> Fault | None:
    key = state.deal.key
    if attempt.op is None:
        return None if may_follow(cards[0], state.top, state.suit, key) else "no-match"
    left, right = cards
    if attempt.op == "/" and key.is_zero(right.text):
        return "zero"
    return None if key.makes(left.text, attempt.op, right.text, state.top.text) else "combination"
