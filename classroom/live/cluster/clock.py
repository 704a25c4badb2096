"""One table time on several processes: the table's leader sets it, and the others follow."""

import time
from collections.abc import Callable, Mapping, Set

from classroom.live.clock import TableClock
from classroom.live.cluster.messages import TableStatus
from classroom.play.conditions import Conditions
from games.engine.match import Match


class SharedClock(TableClock):
    """Every process keeps track of who is awaited, so that any of them can take over."""

    def __init__(self, request_update: Callable[[], None]) -> None:
        super().__init__(request_update)
        self.is_leader = False
        self.peers: Mapping[str, TableStatus] = {}

    def set_peers(self, peers: Mapping[str, TableStatus]) -> None:
        """The pupils of a process that is gone get time to reconnect."""
        if lost := {seat for name in self.peers.keys() - peers for seat in self.peers[name].seats}:
            self._wait_for(lost)
        self.peers = peers

    def restart(self, at: int) -> None:
        self.peers = {}
        super().restart(at)

    def update(self, position: Match, conditions: Conditions, present: Set[int]) -> None:
        elsewhere = {seat for peer in self.peers.values() for seat in peer.seats}
        self.has_had_a_player |= bool(elsewhere)
        super().update(position, conditions, {*present, *elsewhere})
        if self.is_leader:
            return
        leader = next((peer for peer in self.peers.values() if peer.is_leader), None)
        now = leader.now if leader else self.now
        if leader and leader.is_running:
            now += round((time.monotonic() - leader.received) * 1000)
            self.has_had_a_player, self._awaited = True, set()
        self.set(max(now, position.last_at), is_running=bool(leader and leader.is_running))
