"""A match: a deal, its log, and the position that they fold to."""

from collections.abc import Callable, Iterable, Iterator
from copy import copy
from functools import cache
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from games.engine.game import AnyGame
from games.engine.log import Draft, Entry
from games.engine.players import Result, Step
from games.engine.tries import TryFinder
from games.learning.evidence import Evidence
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

OVER = Message(_("The match is over."))
STALE = Message(_("The table changed before your move arrived. Have another look."))
UNREADABLE = Message(_("That is not a move in this game."))


class Match:
    """`decide`, `expire` and `end` only propose an entry. Nothing changes until `append`."""

    def __init__(self, game: AnyGame, deal: Any, entries: Iterable[Entry[Any]] = ()) -> None:
        self.game = game
        self.deal = deal
        self.state = game.start(deal)
        self.entries: list[Entry[Any]] = []
        # The latest entry that was proposed, with the position that it leads to.
        self._proposed: tuple[Entry[Any], Any] | None = None
        self._judged: tuple[Any, Result | None] = None, None
        for entry in entries:
            self.append(entry)

    def append(self, entry: Entry[Any]) -> None:
        self.state = self.state_after(entry)
        self.entries.append(entry)
        self._proposed = None

    def after(self, entry: Entry[Any]) -> "Match":
        """As it would be. This one is left as it is."""
        later = copy(self)
        later.entries = self.entries.copy()
        later.append(entry)
        return later

    def read_move(self, data: object) -> Any:
        try:
            return msgspec.convert({"move": data}, _holder_of(self.game.move_type)).move
        except (msgspec.ValidationError, UnicodeError):
            raise Refusal("unreadable", UNREADABLE) from None

    def decide(
        self,
        seat: int,
        move: Any,
        now: int,
        chance: Random,
        seen: int | None = None,
        decimal_sign: str = ",",
    ) -> Entry[Any]:
        """`seen` is how many entries the player knew of, and `decimal_sign` is their page's."""
        if seen is not None and not self.result and self.is_stale(seat, move, seen):
            raise Refusal("stale", STALE)

        def fill(draft: Draft[Any, Any]) -> None:
            draft.decimal_sign = decimal_sign
            self.game.decide(draft, seat, move)

        return self._propose(seat, now, chance, fill)

    def expire(self, now: int, chance: Random) -> Entry[Any]:
        return self._propose(None, now, chance, self.game.expire)

    def end(self, now: int, chance: Random) -> Entry[Any]:
        return self._propose(None, now, chance, self.game.end)

    def is_stale(self, seat: int, move: Any, seen: int) -> bool:
        return not 0 <= seen <= len(self.entries) or any(
            self.game.outdates(event, seat, move)
            for entry in self.entries[seen:]
            for event in entry.events
        )

    def state_after(self, entry: Entry[Any]) -> Any:
        if self._proposed and self._proposed[0] is entry:
            return self._proposed[1]
        state = self.state
        for event in entry.events:
            state = self.game.evolve(state, event, entry.at)
        return state

    @property
    def result(self) -> Result | None:
        if self._judged[0] is not self.state:
            self._judged = self.state, self.game.result(self.state)
        return self._judged[1]

    @property
    def deadline(self) -> int | None:
        return None if self.result else self.game.deadline(self.state)

    @property
    def last_at(self) -> int:
        return self.entries[-1].at if self.entries else 0

    def view(self, seat: int) -> Any:
        return self.game.view(self.state, seat)

    def history(self, seat: int) -> list[Step]:
        finder, steps = TryFinder(self.game), []
        for number, entry, state, event in self.walk():
            if step := self.game.step(state, event, entry.at, seat):
                tries = finder.evidence(state, event, entry) if entry.seat == seat else ()
                steps.append(replace(step, move=number, tries=tuple(tries)))
        return steps

    def evidence(self) -> Iterator[tuple[int, int, Evidence]]:
        """Each piece, with the number of its entry and the seat that moved."""
        finder = TryFinder(self.game)
        for number, entry, state, event in self.walk():
            if entry.seat is not None:
                for found in finder.evidence(state, event, entry):
                    yield number, entry.seat, found

    def walk(self) -> Iterator[tuple[int, Entry[Any], Any, Any]]:
        """Each event, after its entry's number, its entry and the position before it."""
        state = self.game.start(self.deal)
        for number, entry in enumerate(self.entries):
            for event in entry.events:
                yield number, entry, state, event
                state = self.game.evolve(state, event, entry.at)

    def record(self) -> dict[str, Any]:
        return {"game": self.game.id, **self.game.record(self.deal, self.entries)}

    def _propose(
        self, seat: int | None, now: int, chance: Random, fill: Callable[[Draft[Any, Any]], None]
    ) -> Entry[Any]:
        if self.result:
            raise Refusal("over", OVER)
        draft = Draft(self.state, now, chance, self.game.evolve)
        fill(draft)
        entry = Entry(seat, now, tuple(draft.events))
        self._proposed = entry, draft.state
        return entry


@cache
def _holder_of(move_type: Any) -> Any:
    """msgspec studies a struct once, and a bare union each time."""
    return msgspec.defstruct("Holder", [("move", move_type)])
