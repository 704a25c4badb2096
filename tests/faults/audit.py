"""Compares what the pupils were told with the log."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from classroom.play.log import move_log
from classroom.play.models import Match

# A move's time is read before its commit, and `stored` within it.
SLACK_MS = 250


class Outage(NamedTuple):
    killed: float
    up: float
    seconds_to_notice: float


def faults_in(told, outages):
    """Counts of what must never happen."""
    names = ["gaps in a log", "time ran backwards", "turns timed out", "downtime charged"]
    faults = dict.fromkeys(names, 0)
    logged, numbers, hands = Counter(), {}, set()
    for match in Match.objects.select_related("table__setup"):
        moves = list(match.moves.all())
        faults["gaps in a log"] += [move.number for move in moves] != list(range(len(moves)))
        faults["downtime charged"] += sum(_charges(*pair, outages) for pair in pairwise(moves))
        faults["time ran backwards"] += sum(a.table_ms > b.table_ms for a, b in pairwise(moves))
        hands |= _hands_in(match, moves)
        for move in moves:
            events = move_log.entry_of(move, match.game).events
            faults["turns timed out"] += any(_is_a_lapse(event) for event in events)
            if move.token:
                logged[match.pk, move.seat, move.token] += 1
                numbers[match.pk, move.seat, move.token] = move.number
    return faults | {
        "accepted but lost": len(told.accepted.keys() - logged.keys()),
        "applied twice": sum(count > 1 for count in logged.values()),
        "stored in another place than told": sum(
            number not in (None, numbers.get(name)) for name, number in told.accepted.items()
        ),
        "refused but applied": len(told.refused.keys() & logged.keys()),
        "applied but never sent": len(logged.keys() - told.sent),
        "hands shown that the log does not give": len(told.hands - hands),
    }


def _is_a_lapse(event):
    return getattr(event, "timed_out", False) or type(event).__name__ == "Left"


def _charges(earlier, later, outages):
    """Whether more table time passed between two moves than the server was up for."""
    start, end = earlier.stored.timestamp(), later.stored.timestamp()
    down = sum(
        max(min(end, up) - max(start, killed + unnoticed), 0) for killed, up, unnoticed in outages
    )
    return down > 0 and later.table_ms - earlier.table_ms > (end - start - down) * 1000 + SLACK_MS


def _hands_in(match, moves):
    position, hands = move_log.fold(match, []), set()
    for move in [None, *moves]:
        if move:
            position.append(move_log.entry_of(move, match.game))
        for seat in range(len(position.state.seats)):
            cards = frozenset(card.key for card in position.view(seat).hand)
            hands.add((match.pk, seat, len(position.entries), cards))
    return hands
