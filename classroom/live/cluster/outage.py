"""The time for which this process cannot vouch that the database was there."""

import time

# Until a keeper has said that it stopped its clock, the board has that clock running throughout.
SECONDS_FOR_OTHERS_TO_SPEAK = 0.5


class Outage:
    """It begins at the last answer, however late it is noticed. Times are `time.monotonic`."""

    def __init__(self) -> None:
        self.since: float | None = None
        self._answered = time.monotonic()
        self._back_since: float | None = None

    def note_silence(self) -> float:
        self.since, self._back_since = self.since or self._answered, None
        return self.since

    def note_answer(self) -> None:
        self._answered = time.monotonic()
        self._back_since = self._back_since or self._answered
        if self._answered - self._back_since > SECONDS_FOR_OTHERS_TO_SPEAK:
            self.since = None
