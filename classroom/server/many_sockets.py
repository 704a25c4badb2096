"""Windows has only `select()` for Twisted's kind of event loop, and a call takes 512 sockets."""

import asyncio
import selectors
from selectors import SelectorKey, SelectSelector
from typing import Any

from twisted.internet import asyncioreactor

IS_NEEDED = issubclass(selectors.DefaultSelector, SelectSelector)
GROUP_SIZE = 512
# Only one group can be waited for, so the others are looked at this often.
POLL_SECONDS = 0.005
# Each turn of the loop looks at every socket. A browser opens up to seven.
MOST_CONNECTIONS = 2000


def install_reactor() -> None:
    """Call it before `daphne.server` is imported, which then uses this reactor."""
    if IS_NEEDED:
        asyncioreactor.install(asyncio.SelectorEventLoop(GroupedSelector()))


class GroupedSelector(SelectSelector):
    """Calls `select()` once for each group of sockets. The base class keeps the keys."""

    def __init__(self) -> None:
        super().__init__()
        self._groups: list[SelectSelector] = []
        self._group_of: dict[int, SelectSelector] = {}

    def register(self, fileobj: Any, events: int, data: Any = None) -> SelectorKey:
        key = super().register(fileobj, events, data)
        group = next((one for one in self._groups if len(one.get_map()) < GROUP_SIZE), None)
        if group is None:
            self._groups.append(group := SelectSelector())
        group.register(key.fd, events)
        self._group_of[key.fd] = group
        return key

    def unregister(self, fileobj: Any) -> SelectorKey:
        key = super().unregister(fileobj)
        group = self._group_of.pop(key.fd)
        group.unregister(key.fd)
        # Windows refuses to wait for no sockets.
        if not group.get_map():
            self._groups.remove(group)
        return key

    def select(self, timeout: float | None = None) -> list[tuple[SelectorKey, int]]:
        # The event loop always has a socket of its own, by which other threads wake it.
        first, *others = self._groups
        ready = [found for group in others for found in group.select(0)]
        if ready:
            timeout = 0
        elif others and (timeout is None or timeout > POLL_SECONDS):
            timeout = POLL_SECONDS
        ready += first.select(timeout)
        return [(self.get_key(key.fd), events) for key, events in ready]
