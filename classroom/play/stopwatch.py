"""How long something has been so, for a periodic task that looks again and again."""

from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Generic, TypeVar

from django.utils import timezone

Key = TypeVar("Key")

# A longer gap between two looks is a computer that has slept, or a clock that was set.
LONGEST_GAP = timedelta(seconds=20)


class Stopwatch(Generic[Key]):
    """It is not stored, so the time that a server is down or asleep counts against nobody."""

    def __init__(self) -> None:
        self._since: dict[Key, datetime] = {}
        self._last_look: datetime | None = None

    def note(self, keys: Iterable[Key]) -> dict[Key, timedelta]:
        """For how long each has been among the keys, at every look."""
        now = timezone.now()
        if self._last_look and not timedelta() <= now - self._last_look <= LONGEST_GAP:
            self._since = {}
        self._since, self._last_look = {key: self._since.get(key, now) for key in keys}, now
        return {key: now - since for key, since in self._since.items()}
