"""The ways in which tables are driven, the same for the floor and for Kortlek."""

import asyncio
import time
from contextlib import suppress
from random import Random

import psutil

# So many sit down at once. The others wait, as a school's pupils do not all arrive together.
TABLES_ARRIVING = 4


class Gauge:
    """Reads the server's processes, and not the generator's."""

    def __init__(self, pid):
        self._process = psutil.Process(pid)

    @property
    def cpu_ms(self):
        """With the pool's, living or dead."""
        return 1000 * self._sum(lambda process: sum(process.cpu_times()[:4]))

    @property
    def rss_mib(self):
        return self._process.memory_info().rss / 2**20

    @property
    def rss_with_pool_mib(self):
        return self._sum(lambda process: process.memory_info().rss) / 2**20

    def _sum(self, figure):
        total = figure(self._process)
        for child in self._process.children(recursive=True):
            with suppress(psutil.NoSuchProcess):
                total += figure(child)
        return total

    async def until_idle(self):
        """A server that has just started works out its decks."""
        for _look in range(100):
            before = self.cpu_ms
            await asyncio.sleep(0.2)
            if self.cpu_ms - before <= 20:
                return


async def sit_down(tables):
    arriving = asyncio.Semaphore(TABLES_ARRIVING)

    async def arrive(table):
        async with arriving:
            await table.sit_down()

    await asyncio.gather(*map(arrive, tables))


async def paced(tables, every, until, when_over=None):
    """Each table moves once in `every` seconds, at its own moment. Gives each move's seconds."""
    chance, took = Random(1), []

    async def play(table, due):
        while True:
            await asyncio.sleep(due - time.perf_counter())
            if until.done():
                return
            if move := table.choose():
                await table.type()
                await asyncio.sleep(every / 4)
                if seconds := await table.send(move):
                    took.append(seconds)
                table.check()
            elif when_over:
                await when_over(table)
                due = time.perf_counter()
            due += every

    start = time.perf_counter()
    await asyncio.gather(*(play(table, start + chance.uniform(0, every)) for table in tables))
    return took


async def rush(tables, most, goes_on=None):
    """All tables move at once, until each has made `most` moves or has none. Counts the moves.

    The generator thinks between the waves, so that it does not slow the server's core.
    After each, `goes_on` is told how many tables moved.
    """
    made = 0
    for _wave in range(most):
        moves = {table: move for table in tables if (move := table.choose())}
        took = await asyncio.gather(*(table.send(move) for table, move in moves.items()))
        tables, made = list(moves), made + len(took) - took.count(None)
        for table in tables:
            table.check()
        if goes_on and not await goes_on(len(moves)):
            break
    return made


def after(seconds):
    return asyncio.ensure_future(asyncio.sleep(seconds))


def percentile(values, share):
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]
