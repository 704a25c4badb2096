"""What processes send each other. Any message may be lost, since the log is the truth."""

from msgspec import Struct


class TableStatus(Struct):
    """A table as one process has it."""

    seats: frozenset[int]
    """Those whose pupils are connected to that process."""
    is_leader: bool
    is_running: bool
    now: int
    received: float = 0
    """By the receiver's `time.monotonic`, so that machines need not agree on the time."""


class Status(Struct, tag=True):
    process: str
    is_failing_to_store: bool
    tables: dict[int, TableStatus]
    has_every_table: bool


class Moved(Struct, tag=True):
    """A row of the log, after its commit."""

    match_id: int
    number: int
    seat: int | None
    token: str
    table_ms: int
    events_json: str


class Changed(Struct, tag=True):
    match_id: int


class StoreFailed(Struct, tag=True):
    match_id: int


class Request(Struct, tag=True):
    id: int
    sender: str
    body: bytes


class Response(Struct, tag=True):
    id: int
    body: bytes


Message = Status | Moved | Changed | StoreFailed | Request | Response
