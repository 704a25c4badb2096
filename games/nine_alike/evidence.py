"""What trading shows of a pupil's algebra."""

from games.learning.evidence import Evidence, Kind, missed, solved
from games.nine_alike import events
from games.nine_alike.events import Event
from games.nine_alike.state import State


def evidence(state: State, event: Event) -> list[Evidence]:
    """A card counts once in a hand, however often it is offered."""
    match event:
        case events.Missed():
            return [missed(diagnosis, Kind.MATCHED) for diagnosis in event.diagnoses]
        case events.Offered(seat, handles, by_table=False):
            return _matched(state, seat, handles)
        case events.Swapped(taker):
            return _matched(state, taker.seat, taker.gives)
        case events.Scored(seat=int(seat)):
            return _matched(state, seat, tuple(held.handle for held in state.seats[seat].hand))
    return []


def _matched(state: State, seat: int, handles: tuple[int, ...]) -> list[Evidence]:
    deal, own = state.deal, state.seats[seat]
    if not deal.rules.has_maths or len(handles) < 2:
        return []
    cards = own.held(handle for handle in handles if handle not in own.matched)
    texts = (deal.text(seat, held.rank, held.face) for held in cards)
    return [
        solved(text, Kind.MATCHED, deal.key.positive_letters)
        for text in texts
        if deal.key.simplify(text) != text
    ]
