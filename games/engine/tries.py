"""Which moves of a match count as tries at a form."""

from typing import Any

from msgspec.structs import replace

from games.engine.game import AnyGame
from games.engine.log import Entry
from games.learning.evidence import Evidence, Kind


class TryFinder:
    """Is shown every event of one match, in order.

    A wrong play shows its cards' answers, so getting those right afterwards proves nothing.
    A card that the pupil has met before in the match counts as helped.
    """

    def __init__(self, game: AnyGame) -> None:
        self._game = game
        self._shown: set[tuple[int, str]] = set()
        self._solved: set[tuple[int, str]] = set()

    def evidence(self, state: Any, event: Any, entry: Entry[Any]) -> list[Evidence]:
        """What an event of the entry shows of the mover, given the position before it."""
        seat = entry.seat
        if seat is None or not (found := self._game.evidence(state, event)):
            return []
        step = self._game.step(state, event, entry.at, seat)
        took = step.took if step else None
        tries = [
            replace(one, took=took, helped=one.helped or self._has_met(seat, one.text))
            for one in found
            if not (one.right and (seat, one.text) in self._shown)
        ]
        for one in found:
            if not one.right:
                self._shown |= {(seat, one.text), *((seat, card.text) for card in one.shown)}
            elif one.kind != Kind.MATCHED:
                self._solved.add((seat, one.text))
        return tries

    def _has_met(self, seat: int, text: str) -> bool:
        return (seat, text) in self._shown or (seat, text) in self._solved
