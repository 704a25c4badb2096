"""What a fault run kills: one server, or in turn each part of a set-up with several processes."""

import re
import signal
import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count, cycle

from classroom.live.cluster.process import SECONDS_A_HEARTBEAT
from classroom.live.cluster.session import SECONDS_OF_SILENCE

SECONDS_WITHOUT_POSTGRESQL = (0, 3)
LOST_CONNECTION = re.compile(r"\.OperationalError|errors\.(\w+Shutdown|Idle\w+Timeout)")


@dataclass(frozen=True)
class Victim:
    name: str
    kill: Callable[[], None]
    start: Callable[[], None]
    stops_play: bool = True
    seconds_to_notice: float = 0
    """For how long table time may run on."""
    least_seconds_down: float = 0


class OneServer:
    def __init__(self, server):
        self._server = server

    @property
    def port(self):
        return self._server.port

    @property
    def unexpected_errors(self):
        return self._server.errors

    def victims(self, chance):
        return cycle([Victim("the server", self._server.kill, self._server.start)])


class Fleet:
    """As a balancer does, it gives each connection to the next process that is up."""

    def __init__(self, servers, postgresql):
        self._servers, self._postgresql = servers, postgresql
        self._up, self._turns = list(servers), count()

    @property
    def port(self):
        # With none up it is the one that starts last, so that play does not begin in an outage.
        up = list(self._up) or self._servers[-1:]
        return up[next(self._turns) % len(up)].port

    @property
    def unexpected_errors(self):
        """All that the processes have logged, but for losing PostgreSQL."""
        logs = (re.split(r"(?m)^(?=\S)", server.errors) for server in self._servers)
        return "".join(
            entry
            for log in logs
            for entry in log
            if "Deadlock" in entry or not LOST_CONNECTION.search(entry)
        )

    def victims(self, chance):
        def start_postgresql():
            time.sleep(chance.uniform(*SECONDS_WITHOUT_POSTGRESQL))
            self._postgresql.start()

        while True:
            yield self._processes("a process", [chance.choice(self._servers)])
            yield self._frozen(chance.choice(self._servers))
            yield Victim(
                "PostgreSQL",
                self._postgresql.kill,
                start_postgresql,
                seconds_to_notice=SECONDS_A_HEARTBEAT,
            )
            yield self._processes("every process", self._servers)

    def _frozen(self, server):
        """Until the others have its tables. It then wakes to moves that were sent long ago."""

        def freeze():
            self._up.remove(server)
            server.process.send_signal(signal.SIGSTOP)

        def thaw():
            server.process.send_signal(signal.SIGCONT)
            self._up.append(server)

        seconds = SECONDS_OF_SILENCE + SECONDS_A_HEARTBEAT
        return Victim("a frozen process", freeze, thaw, False, least_seconds_down=seconds)

    def _processes(self, name, servers):
        def kill():
            for server in servers:
                self._up.remove(server)
                server.kill()

        def start():
            for server in servers:
                server.start()
            self._up.extend(servers)

        return Victim(name, kill, start, stops_play=len(servers) == len(self._servers))
