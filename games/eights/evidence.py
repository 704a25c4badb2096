"""What a play shows of the pupil's algebra. Following suit, or playing an eight, shows nothing."""

from msgspec.structs import replace

from games.cards.answer_key import AnswerKey
from games.cards.card import Card
from games.eights import events
from games.eights.deal import EIGHT
from games.eights.events import Event
from games.eights.state import State
from games.engine import working
from games.engine.working import Solved, Stage
from games.learning.evidence import (
    Evidence,
    Kind,
    exercises,
    missed,
    skills_of,
    solved,
    undiagnosed,
)


def evidence(state: State, event: Event) -> list[Evidence]:
    if isinstance(event, Solved):
        return working.evidence(state.seats[event.seat].sheet, event, state.supply, state.deal.key)
    if not isinstance(event, events.Played | events.Missed):
        return []
    cards = state.held(event.seat, event.attempt.cards)
    if isinstance(event, events.Played):
        return _right_play(state, cards, event)
    if event.fault == "answer":
        return _wrong_answers(state, cards, event)
    top = state.seats[event.seat].sheet.task_for(state.top.text)
    # The card laid was worked out, so only a top card that is new can have been misjudged.
    if state.deal.supply and not event.attempt.op and not (top and top.is_first_try):
        return []
    shown = exercises((card.text for card in (*cards, state.top)), state.deal.key)
    return [replace(_mismatch(state, cards, event), shown=shown)]


def _right_play(state: State, cards: tuple[Card, ...], event: events.Played) -> list[Evidence]:
    key, attempt = state.deal.key, event.attempt
    answered = {card: answer for card, answer in zip(cards, attempt.answers, strict=True) if answer}
    found = [solved(card.text, _work(state), key, answer) for card, answer in answered.items()]
    if attempt.op or (cards[0].rank != EIGHT and cards[0].suit != state.suit):
        unshown = (*(card for card in cards if card not in answered), state.top)
        matched = (card for card in unshown if _is_untried(state, event.seat, card))
        found += [solved(card.text, Kind.MATCHED, key) for card in matched]
    return found


def _is_untried(state: State, seat: int, card: Card) -> bool:
    """Whether the card needs simplifying, and the seat has given no answer to it."""
    task = state.seats[seat].sheet.task_for(card.text)
    is_answered = task is not None and task.stage != Stage.UNTRIED
    return state.deal.key.simplify(card.text) != card.text and not is_answered


def _wrong_answers(state: State, cards: tuple[Card, ...], event: events.Missed) -> list[Evidence]:
    told = {(one.text, one.taken_for): one for one in event.diagnoses}
    pairs = ((cards[index].text, event.attempt.answers[index]) for index in event.wrong_answers)
    return [
        missed(told.get(pair) or undiagnosed(*pair, state.deal.key), _work(state)) for pair in pairs
    ]


def _mismatch(state: State, cards: tuple[Card, ...], event: events.Missed) -> Evidence:
    """The try is what the pupil laid down, unless a typical mistake says where it went wrong."""
    deal, key = state.deal, state.deal.key
    if event.fault == "zero":
        divisor = cards[1].text
        return Evidence(divisor, Kind.MATCHED, False, skills_of(divisor, key.kind))
    laid = undiagnosed(_laid(cards, event.attempt, key), state.top.text, key)
    told = event.diagnoses[0] if event.diagnoses else laid
    found = missed(told, Kind.MATCHED)
    if told.mistake:
        return found
    if any(map(deal.needs_work, cards)):
        # The work was right, so it counts against the skills of what was left to do.
        return replace(found, text=laid.text, diagnosis=laid)
    return missed(laid, Kind.MATCHED) if event.attempt.op else found


def _laid(cards: tuple[Card, ...], attempt: events.Attempt, key: AnswerKey) -> str:
    if attempt.op is None:
        return cards[0].text
    return key.kind.combine(cards[0].text, attempt.op, cards[1].text)


def _work(state: State) -> Kind:
    return Kind.TYPED if state.deal.rules.show_work == "type" else Kind.CHOSEN
