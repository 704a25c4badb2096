"""One table time on several processes: the keeper sets it, and the others follow."""

from collections.abc import Callable, Set

from classroom.live.clock import Timekeeper
from classroom.live.cluster.presence import Company, Peer, Reading
from classroom.play.conditions import Conditions
from games.engine.match import Match


class SharedTimekeeper(Timekeeper):
    """Every process keeps track of who is awaited, so that any of them can take over."""

    def __init__(self, ask_to_settle: Callable[[], None]) -> None:
        super().__init__(ask_to_settle)
        self.company = Company()
        self.setbacks = 0
        # No time counts from this moment on, by this clock or by the keeper's.
        self.held_since: float | None = None
        self._peers: tuple[Peer, ...] = ()
        self._setbacks_of: dict[str, int] = {}

    @property
    def reading(self) -> Reading:
        return Reading(self._from, self._since, self.is_running)

    def settle(self, position: Match, conditions: Conditions, present: Set[int]) -> None:
        before, self._peers = self._peers, self.company.peers
        staying = {peer.process for peer in self._peers}
        for gone in (peer for peer in before if peer.process not in staying):
            if gone.said.seats:
                self._await(gone.said.seats)
        for peer in self._peers:
            if peer.said.setbacks > self._setbacks_of.get(peer.process, peer.said.setbacks):
                super().turn_back(position.last_at)
            self._setbacks_of[peer.process] = peer.said.setbacks
        elsewhere = {seat for peer in self._peers for seat in peer.said.seats}
        self.has_had_a_player |= bool(elsewhere)
        super().settle(position, conditions, {*present, *elsewhere})
        if not self.company.is_keeper and self._peers and (clock := self._peers[0].said.clock):
            # A reading comes late, so the same one may be read again only to gain.
            ours = self.now if self._peers[0] in before[:1] and clock.is_running else 0
            theirs = clock.at(self.held_since) if self.held_since else clock.now
            is_running = clock.is_running and self._may_run(position, conditions)
            self.set(max(theirs, ours, position.last_at), is_running=is_running)
            if clock.is_running:
                self.has_had_a_player, self._awaited = True, set()

    def restart(self, at: int) -> None:
        """This is no setback for the others, who may have played on meanwhile."""
        self._peers = ()
        super().restart(at)

    def turn_back(self, to: int) -> None:
        self.setbacks += 1
        super().turn_back(to)

    def hold(self, since: float, position: Match) -> None:
        self.held_since = since
        if self.is_running:
            self.set(max(self.reading.at(since), position.last_at), is_running=False)

    def _may_run(self, position: Match, conditions: Conditions) -> bool:
        return not self.held_since and super()._may_run(position, conditions)
