"""What answers and trading show of a pupil's algebra."""

from msgspec.structs import replace

from games.engine import working
from games.learning.evidence import Evidence, Kind, exercises, missed, solved, undiagnosed
from games.nine_alike import events
from games.nine_alike.events import Event
from games.nine_alike.feedback import grouped
from games.nine_alike.state import State


def evidence(state: State, event: Event) -> list[Evidence]:
    """A card counts once in a hand, however often it is offered."""
    if state.supply:
        return _answered(state, state.supply, event)
    match event:
        case events.Missed() if state.deal.rules.has_maths:
            return [_mixed(state, event)]
        case events.Offered(seat, handles, by_table=False):
            return _matched(state, seat, handles)
        case events.Swapped(taker):
            return _matched(state, taker.seat, taker.gives)
        case events.Scored(seat=int(seat)):
            return _matched(state, seat, tuple(held.handle for held in state.seats[seat].hand))
    return []


def _answered(state: State, supply: working.Supply, event: Event) -> list[Evidence]:
    """Trading from labelled piles shows nothing."""
    if not isinstance(event, working.Solved):
        return []
    sheet = state.seats[event.seat].sheet
    assert sheet
    return working.evidence(sheet, event, supply, state.deal.key)


def _mixed(state: State, event: events.Missed) -> Evidence:
    key = state.deal.key
    groups = grouped(key, state.seats[event.seat].held(event.cards))
    usual, odd = groups[0][0], groups[-1][-1]
    told = event.diagnoses[0] if event.diagnoses else undiagnosed(odd.text, usual.text, key)
    return replace(missed(told, Kind.MATCHED), shown=exercises((odd.text, usual.text), key))


def _matched(state: State, seat: int, handles: tuple[int, ...]) -> list[Evidence]:
    deal, own = state.deal, state.seats[seat]
    if not deal.rules.has_maths or len(handles) < 2:
        return []
    cards = own.held(handle for handle in handles if handle not in own.matched)
    texts = (held.text for held in cards)
    return [
        solved(text, Kind.MATCHED, deal.key) for text in texts if deal.key.simplify(text) != text
    ]
