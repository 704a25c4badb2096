"""The floor's process, and a table on it."""

import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.load.client import open_socket
from tests.load.seats import SEATS, Seats

MESSAGE = '{"type": "move", "id": "41-7", "seen": 12, "move": {"do": "draw"}}'


@contextmanager
def floor_process():
    """Gives its id and its port."""
    command = [sys.executable, "-P", Path(__file__).with_name("floor_server.py")]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            yield process.pid, int(process.stdout.readline())
        finally:
            process.kill()


class FloorTable:
    def __init__(self, port, number):
        self._port, self._number, self._moves = port, number, 0
        self._seats = Seats(lambda seat, text: True)

    async def sit_down(self):
        for _seat in range(SEATS):
            self._seats.add(await open_socket(self._port, f"/{self._number}"))

    def choose(self):
        self._moves += 1
        return self._moves % SEATS, MESSAGE

    async def type(self):
        """It has no previews."""

    async def send(self, move):
        return await self._seats.tell_all(*move)

    def check(self):
        """It has no log."""

    async def leave(self):
        await self._seats.close()
