"""Where processes say that they live, which tables they hold, and what Redis could not carry.

It is all scratch, which each process writes again when it is lost. So the tables are unlogged,
have no models and are in no backup. Times are the database's, so machines need not agree on one.
"""

import time
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from django.db import connection, transaction

from classroom.db.raw_sql import rows
from classroom.live.cluster.presence import Company, Peer, Presence, Reading
from classroom.play.models import Move

SECONDS_OF_SILENCE = 5

TABLES = """
    SELECT pg_advisory_xact_lock(hashtext('kortlek_process'));
    CREATE UNLOGGED TABLE IF NOT EXISTS kortlek_process (
        seniority bigserial, name text PRIMARY KEY, backend integer NOT NULL,
        beat timestamptz NOT NULL, hears_redis boolean NOT NULL, is_failing boolean NOT NULL
    );
    CREATE UNLOGGED TABLE IF NOT EXISTS kortlek_presence (
        seniority bigserial, match_id bigint, process text, seats integer[] NOT NULL,
        setbacks integer NOT NULL, table_ms bigint, is_running boolean,
        written timestamptz NOT NULL, PRIMARY KEY (match_id, process)
    );
    CREATE UNLOGGED TABLE IF NOT EXISTS kortlek_letter (
        number bigserial, process text NOT NULL, body bytea NOT NULL
    )
"""
ENROL = """
    INSERT INTO kortlek_process (hears_redis, is_failing, name, backend, beat)
    VALUES (%s, %s, %s, pg_backend_pid(), now())
"""
BEAT = """
    UPDATE kortlek_process
    SET backend = pg_backend_pid(), beat = now(), hears_redis = %s, is_failing = %s
    WHERE name = %s AND beat > now() - make_interval(secs => %s) RETURNING name
"""
# A killed process loses its connection at once. One that is frozen or cut off only falls silent.
LIVING = """
    SELECT name, hears_redis, is_failing FROM kortlek_process
    WHERE beat > now() - make_interval(secs => %s)
    AND backend IN (SELECT pid FROM pg_stat_get_activity(NULL)) ORDER BY seniority
"""
SWEEP = """
    DELETE FROM kortlek_process WHERE beat < now() - make_interval(secs => %s);
    DELETE FROM kortlek_presence WHERE process NOT IN (SELECT name FROM kortlek_process);
    DELETE FROM kortlek_letter WHERE process NOT IN (SELECT name FROM kortlek_process)
"""
SAY = """
    INSERT INTO kortlek_presence (match_id, process, seats, setbacks, table_ms, is_running, written)
    VALUES (%s, %s, %s, %s, %s, %s, now()) ON CONFLICT (match_id, process) DO UPDATE
    SET (seats, setbacks, table_ms, is_running, written) =
        (excluded.seats, excluded.setbacks, excluded.table_ms, excluded.is_running, now())
"""
PRESENT = """
    SELECT match_id, process, written, seats, setbacks, table_ms, is_running, clock_timestamp()
    FROM kortlek_presence WHERE match_id = ANY(%s) ORDER BY seniority
"""
TAKE_LETTERS = "DELETE FROM kortlek_letter WHERE process = %s RETURNING number, body"
MOVES_AFTER = """
    SELECT move.* FROM unnest(%s::bigint[], %s::integer[]) AS known (match_id, length),
    LATERAL (
        SELECT * FROM play_move WHERE match_id = known.match_id AND number >= known.length
        ORDER BY number
    ) AS move ORDER BY move.number
"""


@dataclass(frozen=True)
class Health:
    hears_redis: bool
    is_failing: bool
    """To store moves."""


@dataclass(frozen=True)
class Pulse:
    is_newcomer: bool
    living: dict[str, Health]
    """The senior first."""
    letters: list[bytes]


def beat(process: str, health: Health, is_enrolled: bool) -> Pulse:
    """A process that others may have given up begins anew, since they have taken over from it."""
    values = (health.hears_redis, health.is_failing, process)
    if is_newcomer := not (is_enrolled and rows(BEAT, *values, SECONDS_OF_SILENCE)):
        if rows("SELECT to_regclass('kortlek_letter')") == [(None,)]:
            with transaction.atomic():
                rows(TABLES)
        rows("DELETE FROM kortlek_presence WHERE process = %s", process)
        rows("DELETE FROM kortlek_process WHERE name = %s", process)
        rows(ENROL, *values)
    letters = sorted(rows(TAKE_LETTERS, process))
    return Pulse(is_newcomer, _living(), [bytes(body) for _number, body in letters])


def sweep() -> None:
    rows(SWEEP, SECONDS_OF_SILENCE)


def say(process: str, presences: Mapping[int, Presence], left: Collection[int]) -> None:
    if left:
        leave = "DELETE FROM kortlek_presence WHERE process = %s AND match_id = ANY(%s)"
        rows(leave, process, list(left))
    for match_id, said in presences.items():
        clock = (said.clock.now, said.clock.is_running) if said.clock else (None, None)
        rows(SAY, match_id, process, list(said.seats), said.setbacks, *clock)


def companies(process: str, match_ids: Collection[int]) -> dict[int, Company]:
    present, read = rows(PRESENT, list(match_ids)), time.monotonic()
    alive = _living() if any(name != process for _match, name, *_rest in present) else {}
    peers, kept = defaultdict[int, list[Peer]](list), set()
    for match_id, name, written, seats, setbacks, ms, is_running, now in present:
        if name in alive and name != process:
            taken = read - (now - written).total_seconds()
            clock = None if ms is None else Reading(ms, taken, is_running)
            peers[match_id].append(Peer(name, written, Presence(frozenset(seats), setbacks, clock)))
        elif name == process and not peers[match_id]:
            kept.add(match_id)
    return {one: Company(tuple(peers[one]), one in kept) for one in match_ids}


def moves_after(lengths: Mapping[int, int]) -> dict[int, list[Move]]:
    """For each match, what its log has beyond the length given."""
    found: dict[int, list[Move]] = {match_id: [] for match_id in lengths}
    for move in Move.objects.raw(MOVES_AFTER, [list(lengths), list(lengths.values())]):
        found[move.match_id].append(move)
    return found


def leave_letters(letters: Sequence[tuple[str, bytes]]) -> None:
    with connection.cursor() as cursor:
        cursor.executemany("INSERT INTO kortlek_letter (process, body) VALUES (%s, %s)", letters)


def _living() -> dict[str, Health]:
    return {name: Health(*health) for name, *health in rows(LIVING, SECONDS_OF_SILENCE)}
