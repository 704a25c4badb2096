"""Advisory locks by which processes take turns. Each ends with its connection."""

from collections.abc import Iterator
from contextlib import contextmanager

from classroom.site.storage.postgresql import address

Lock = tuple[int, int]
MAKING_THE_KEY, UPGRADING, HOUSEKEEPING, SERVING, ALONE = ((0, number) for number in range(5))


@contextmanager
def waited_for(lock: Lock) -> Iterator[None]:
    with address.connect() as connection:
        connection.execute("SELECT pg_advisory_lock(%s, %s)", lock)
        yield
