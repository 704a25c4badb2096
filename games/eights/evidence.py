"""What a play shows of the pupil's algebra. Following suit, or playing an eight, shows nothing."""

from games.eights import events
from games.eights.deal import EIGHT
from games.eights.events import Event
from games.eights.state import State
from games.learning.evidence import Evidence, Kind, missed, solved


def evidence(state: State, event: Event) -> list[Evidence]:
    if not isinstance(event, events.Played | events.Missed):
        return []
    deal, key = state.deal, state.deal.key
    cards = state.held(event.seat, event.attempt.cards)
    work = Kind.TYPED if deal.rules.show_work == "type" else Kind.CHOSEN
    wrong_answers = event.wrong_answers if isinstance(event, events.Missed) else ()
    found = [
        solved(card.text, work, key.positive_letters)
        for index, card in enumerate(cards)
        if deal.needs_work(card) and index not in wrong_answers
    ]
    if isinstance(event, events.Missed):
        kind = work if wrong_answers else Kind.MATCHED
        return found + [missed(diagnosis, kind) for diagnosis in event.diagnoses]
    if event.attempt.op or (cards[0].rank != EIGHT and cards[0].suit != state.suit):
        unshown = [card for card in cards if not deal.needs_work(card)]
        texts = [card.text for card in (*unshown, state.top)]
        found += [
            solved(text, Kind.MATCHED, key.positive_letters)
            for text in texts
            if key.simplify(text) != text
        ]
    return found
