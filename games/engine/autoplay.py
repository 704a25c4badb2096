"""All that happens at a table without a person: bots' moves and deadlines."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, TypeAlias

from games.cards.answer_key import AnswerKey
from games.engine.log import Entry
from games.engine.match import Match
from games.engine.players import Plan, Strength
from games.messages import Refusal

Beliefs: TypeAlias = Callable[[int], AnswerKey]
"""The answer key as each seat takes it to be, where that is not the true one."""


class Autoplay:
    """A bot is handed its seat's view and the answer key, and never the position."""

    def __init__(
        self,
        match: Match,
        bots: Mapping[int, Strength],
        chance: Random,
        beliefs: Beliefs | None = None,
    ) -> None:
        self._match = match
        self._bots = bots
        self._chance = chance
        key = match.game.answer_key(match.deal)
        self._key_of = beliefs or (lambda seat: key)
        self._plans: dict[int, Plan[Any]] = {}
        self._seen = 0
        self._idle: set[int] = set()

    def due(self, now: int) -> int | None:
        """When `act` should next be called, unless a person moves first."""
        if self._match.result:
            return None
        self._plan(now)
        times = [plan.due for plan in self._plans.values()]
        if (deadline := self._match.deadline) is not None:
            times.append(deadline)
        return min(times, default=None)

    def is_slow(self) -> bool:
        """Whether the next bot's move takes algebra."""
        match = self._match
        seat = min(self._plans, key=lambda seat: self._plans[seat].due, default=None)
        move = None if seat is None else self._plans[seat].move
        return seat is not None and move is not None and match.game.is_slow(match.state, seat, move)

    def act(self, now: int) -> Entry[Any] | None:
        """Propose what has fallen due. None if nothing has, or if a bot has been overtaken."""
        deadline = self._match.deadline
        if deadline is not None and deadline <= now:
            return self._match.expire(now, self._chance)
        if not self._plans:
            return None
        seat = min(self._plans, key=lambda seat: self._plans[seat].due)
        if now < self._plans[seat].due:
            return None
        if (move := self._plans.pop(seat).move) is None:
            return None
        try:
            return self._match.decide(seat, move, now, self._chance)
        except Refusal:
            return None

    def _plan(self, now: int) -> None:
        match = self._match
        if self._seen != len(match.entries):
            self._idle.clear()
        for seat, strength in self._bots.items():
            # Asking again in the same position would give a bot's lapse another throw.
            if seat in self._idle:
                continue
            kept = self._plans.pop(seat, None)
            if kept is None or (kept.move and match.is_stale(seat, kept.move, self._seen)):
                key = self._key_of(seat)
                kept = match.game.bot(match.view(seat), key, strength, now, self._chance)
            if kept is None:
                self._idle.add(seat)
            else:
                self._plans[seat] = kept
        self._seen = len(match.entries)
