"""What a move costs with three processes on PostgreSQL, against one. See docs/many-processes.md."""

import asyncio
import time
from contextlib import ExitStack, suppress

import psutil
from django.conf import settings

from tests.load import school
from tests.load.client import Browser
from tests.load.driving import Gauge, after, paced, percentile, rush, sit_down
from tests.load.table import KortlekTable, Told, moves_lost
from tests.serving import Server
from tests.settings import running

PUPILS = 128
SECONDS_BETWEEN_MOVES = 0.5
SECONDS_AT_PACE = 6
MOVES_IN_A_RUSH = 25
# How many processes there are, and which of them serves a seat at a table.
LAYOUTS = {
    "one_process": (1, lambda table, seat: 0),
    "three_with_each_table_on_one": (3, lambda table, seat: table % 3),
    "three_with_each_table_on_all": (3, lambda table, seat: (table + seat) % 3),
}


async def processes_run():
    """The figures of each layout."""
    return {name: await _measure(*layout) for name, layout in LAYOUTS.items()}


async def _measure(processes, process_of):
    school.forget_all()
    classes, told = school.new_school(PUPILS), Told()
    with ExitStack() as stack:
        servers = [stack.enter_context(Server(settings.DATA)) for _ in range(processes)]
        await asyncio.gather(*(Browser(server.port).get("/healthz") for server in servers))
        school.deal(classes)
        groups = [(one.cookies, group) for one in classes for group in one.groups]
        tables = []
        for number, (cookies, group) in enumerate(groups):
            browsers = {
                pupil.pk: Browser(servers[process_of(number, seat)].port, [cookies[pupil]])
                for seat, pupil in enumerate(group)
            }
            tables.append(KortlekTable(browsers, told))
        gauges = [Gauge(server.process.pid) for server in servers]
        for gauge in gauges:
            await gauge.until_idle()
        await sit_down(tables)
        await rush(tables, 2)
        figures = await _play(tables, gauges)
        await asyncio.gather(*(table.leave() for table in tables))
    return figures | {"moves_lost": moves_lost(told)}


async def _play(tables, gauges):
    """The pace includes what each process costs when idle, and the rush hardly does."""

    def cpu_ms():
        return sum(gauge.cpu_ms for gauge in gauges)

    before = cpu_ms()
    took = await paced(tables, SECONDS_BETWEEN_MOVES, after(SECONDS_AT_PACE))
    between, database, began = cpu_ms(), _postgresql_cpu_ms(), time.perf_counter()
    rushed = await rush(tables, MOVES_IN_A_RUSH)
    return {
        "cpu_ms_per_move": round((cpu_ms() - between) / rushed, 2),
        "postgresql_cpu_ms_per_move": round((_postgresql_cpu_ms() - database) / rushed, 2),
        "moves_a_second": round(rushed / (time.perf_counter() - began)),
        "paced_cpu_ms_per_move": round((between - before) / len(took), 2),
        "paced_p50_ms": round(1000 * percentile(took, 0.5), 1),
        "paced_p99_ms": round(1000 * percentile(took, 0.99), 1),
    }


def _postgresql_cpu_ms():
    """It includes the generator's own reads of the log, which are the same in each layout."""
    postmaster, total = running["postgresql"].process.pid, 0
    for child in psutil.Process(postmaster).children():
        with suppress(psutil.NoSuchProcess):
            total += Gauge(child.pid).cpu_ms
    return total + Gauge(postmaster).cpu_ms
