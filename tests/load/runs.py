"""The runs of Kortlek, and of the floor beside it. docs/performance.md has the method."""

import asyncio
import gc
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import cycle
from math import inf

import psutil
from django.conf import settings

from classroom.play.models import Move
from tests.load import school
from tests.load.busy import log_in_and_start, other_work
from tests.load.classroom import Classroom, pages_open
from tests.load.client import Browser
from tests.load.driving import Gauge, after, paced, percentile, rush, sit_down
from tests.load.floor import FloorTable, floor_process
from tests.load.seats import SEATS
from tests.load.table import Told, moves_lost
from tests.serving import Server

MOVES_TO_WARM_UP = 2
# About a match of Algebra Eights, or a round of Nine Alike.
MOST_MOVES = 150


@dataclass(frozen=True)
class Load:
    pupils: int
    every: float
    """Seconds between a table's moves."""
    seconds: float
    """How long that pace is kept."""
    past_matches: int
    """For each group of four."""
    is_busy: bool = False
    rush_ends: float = inf
    """By the monotonic clock, on a machine too slow to play the matches out in time."""


class Floor:
    def __init__(self, pid, port, pupils):
        self.gauge = Gauge(pid)
        self.tables = [FloorTable(port, number) for number in range(pupils // SEATS)]


async def side_by_side(load):
    """Gives the floor's figures and Kortlek's."""
    async with _floor_of(load.pupils) as floor:
        floors = await _at_pace(floor.tables, floor.gauge, load)
        async with _school_at_play(load) as play:
            own = await _at_pace(play.tables, play.gauge, load)
            if load.is_busy:
                own |= await _while_busy(play, load)
            own |= await _in_a_rush(play, floor, load.rush_ends)
    own |= {
        "moves_lost": moves_lost(play.told),
        "answers": len(play.told.answers),
        "answers_wrong": play.told.answers.count(False),
        "bytes_per_seat": _spread(play.told.sizes),
        "bytes_per_seat_unpacked": _spread(play.told.unpacked),
    }
    return floors | {"cpu_ms_per_move": own["floor_cpu_ms_per_move"]}, own


async def class_start_run():
    """The CPU from opening a lesson until all see their cards, on a new server and once more."""
    school.forget_all()
    figures = {}
    with Server(settings.DATA) as server:
        gauge = Gauge(server.process.pid)
        await Browser(server.port).get("/healthz")
        await gauge.until_idle()
        for name in "first_class_cpu_ms", "next_class_cpu_ms":
            before = gauge.cpu_ms
            arriving = school.new_class(school.CLASS_SIZE, school.GAMES[0])
            await log_in_and_start(server.port, arriving, Told())
            await gauge.until_idle()
            figures[name] = round(gauge.cpu_ms - before)
    return figures


async def rush_run(load):
    async with _floor_of(load.pupils) as floor, _school_at_play(load) as play:
        figures = await _in_a_rush(play, floor)
    return figures | {"moves_lost": moves_lost(play.told)}


async def soak_run(load, rounds):
    """In each round every table is dealt again, and plays its match out."""
    async with _school_at_play(load) as play:
        memory, moves, dealing = [], 0, []
        for _round in range(rounds):
            moves += await rush(play.tables, MOST_MOVES)
            before = play.gauge.cpu_ms
            for room in play.rooms:
                await asyncio.gather(*map(room.deal_again, room.tables))
            dealing.append((play.gauge.cpu_ms - before) / len(play.tables))
            memory.append(round(play.gauge.rss_mib, 1))
    return {
        "moves": moves,
        "matches": rounds * len(play.tables),
        "rss_mib": memory,
        "cpu_ms_per_new_match": round(percentile(dealing, 0.5), 1),
        "moves_lost": moves_lost(play.told),
    }


async def turnover_run(load):
    """The pace is kept in lessons that deal by themselves, as matches end at their own times."""
    async with _school_at_play(load) as play:
        rushes = (rush([table], n * 7 % 200) for n, table in enumerate(play.tables))
        await asyncio.gather(*rushes)
        for room in play.rooms:
            await asyncio.gather(*(room.deal_again(one) for one in room.tables if one.is_over))
        school.play_for_twenty_minutes()
        waits = []

        async def wait(table):
            began = time.perf_counter()
            await table.wait_for_the_next_match()
            waits.append(time.perf_counter() - began)

        figures = await _at_pace(play.tables, play.gauge, load, wait)
    return figures | {
        "new_matches": len(waits),
        "new_match_p50_ms": _ms(waits, 0.5),
        "moves_lost": moves_lost(play.told),
    }


class Play:
    def __init__(self, server, classes, arriving):
        self.port, self.gauge, self.told = server.port, Gauge(server.process.pid), Told()
        self.first, self.arriving = classes[0], arriving
        self.rooms = [Classroom(server.port, one, self.told) for one in classes]
        self.tables = [table for room in self.rooms for table in room.tables]


@asynccontextmanager
async def _floor_of(pupils):
    with floor_process() as (pid, port):
        floor = Floor(pid, port, pupils)
        await sit_down(floor.tables)
        await rush(floor.tables, MOVES_TO_WARM_UP)
        yield floor
        await asyncio.gather(*(table.leave() for table in floor.tables))


@asynccontextmanager
async def _school_at_play(load):
    school.forget_all()
    classes = school.new_school(load.pupils)
    if load.past_matches:
        school.give_history(classes, load.past_matches)
    arriving = school.new_class(school.CLASS_SIZE, school.GAMES[0]) if load.is_busy else None
    with Server(settings.DATA) as server:
        # From its first request the server works out the open lessons' decks.
        await Browser(server.port).get("/healthz")
        school.deal(classes)
        play = Play(server, classes, arriving)
        await play.gauge.until_idle()
        await sit_down(play.tables)
        await rush(play.tables, MOVES_TO_WARM_UP)
        for table in play.tables:
            table.think_ahead()
        async with pages_open(play.rooms):
            yield play
        await asyncio.gather(*(table.leave() for table in play.tables))


async def _at_pace(tables, gauge, load, when_over=None):
    # The generator's own collections would show as the server's delays.
    gc.collect()
    gc.freeze()
    before, began = gauge.cpu_ms, time.monotonic()
    psutil.cpu_times_percent()
    took = await paced(tables, load.every, after(load.seconds), when_over)
    return {
        "p50_ms": _ms(took, 0.5),
        "p99_ms": _ms(took, 0.99),
        "moves_timed": len(took),
        "cpu_percent": round((gauge.cpu_ms - before) / (time.monotonic() - began) / 10, 1),
        "rss_mib": round(gauge.rss_mib, 1),
        "rss_with_pool_mib": round(gauge.rss_with_pool_mib, 1),
        # What a virtual machine's host gave to others. It shows in the p99.
        "stolen_percent": getattr(psutil.cpu_times_percent(), "steal", 0),
    }


async def _while_busy(play, load):
    work = asyncio.ensure_future(other_work(play.port, play.arriving, play.first, play.told))
    took = await paced(play.tables, load.every, until=work)
    return {
        "busy_p50_ms": _ms(took, 0.5),
        "busy_p99_ms": _ms(took, 0.99),
        "busy_seconds": work.result(),
        "busy_rss_with_pool_mib": round(play.gauge.rss_with_pool_mib, 1),
    }


async def _in_a_rush(play, floor, ends=inf):
    """The two take turns, since a shared machine's speed can halve from one second to the next."""
    floors_moves, is_floors_turn = 0, cycle([True, False, False])

    async def keep_up(tables):
        nonlocal floors_moves
        if next(is_floors_turn):
            floors_moves += await rush(floor.tables[:tables], 1)
        return time.monotonic() < ends

    before, floor_before = play.gauge.cpu_ms, floor.gauge.cpu_ms
    moves = await rush(play.tables, MOST_MOVES, keep_up)
    return {
        "cpu_ms_per_move": round((play.gauge.cpu_ms - before) / moves, 3),
        "floor_cpu_ms_per_move": round((floor.gauge.cpu_ms - floor_before) / floors_moves, 3),
        "moves_rushed": moves,
        "stored_moves": Move.objects.count(),
    }


def _spread(sizes):
    mean = round(sum(sizes) / len(sizes))
    return {"mean": mean, "p99": percentile(sizes, 0.99), "most": max(sizes)}


def _ms(seconds, share):
    return round(1000 * percentile(seconds, share), 2)
