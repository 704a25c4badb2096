"""What a play shows of the pupil's algebra. Following suit, or playing an eight, shows nothing."""

from msgspec.structs import replace

from games.cards.answer_key import AnswerKey
from games.cards.card import Card
from games.eights import events
from games.eights.deal import EIGHT
from games.eights.events import Event
from games.eights.state import State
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
    if not isinstance(event, events.Played | events.Missed):
        return []
    cards = state.held(event.seat, event.attempt.cards)
    if isinstance(event, events.Played):
        return _right_play(state, cards, is_combination=event.attempt.op is not None)
    if event.fault == "answer":
        return _wrong_answers(state, cards, event)
    shown = exercises((card.text for card in (*cards, state.top)), state.deal.key)
    return [replace(_mismatch(state, cards, event), shown=shown)]


def _right_play(state: State, cards: tuple[Card, ...], *, is_combination: bool) -> list[Evidence]:
    deal, key = state.deal, state.deal.key
    worked = (card.text for card in cards if deal.needs_work(card))
    found = [solved(text, _work(state), key) for text in worked]
    if is_combination or (cards[0].rank != EIGHT and cards[0].suit != state.suit):
        unshown = [card for card in cards if not deal.needs_work(card)]
        texts = [card.text for card in (*unshown, state.top)]
        found += [solved(text, Kind.MATCHED, key) for text in texts if key.simplify(text) != text]
    return found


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
