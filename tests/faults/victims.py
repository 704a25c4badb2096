"""What a fault run kills: one server, or in turn each part of a set-up with several processes."""

import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count, cycle

from classroom.live.cluster.member import SECONDS_A_HEARTBEAT

SECONDS_WITHOUT_POSTGRESQL = (0, 3)
LOST_CONNECTION = re.compile(r"Redis does not answer|redis\.exceptions\.|\.OperationalError")


@dataclass(frozen=True)
class Victim:
    name: str
    kill: Callable[[], None]
    start: Callable[[], None]
    stops_play: bool = True
    seconds_to_notice: float = 0
    """For how long table time may run on."""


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

    def __init__(self, servers, postgresql, redis):
        self._servers, self._postgresql, self._redis = servers, postgresql, redis
        self._up, self._turns = list(servers), count()

    @property
    def port(self):
        # With none up it is the one that starts last, so that play does not begin in an outage.
        up = list(self._up) or self._servers[-1:]
        return up[next(self._turns) % len(up)].port

    @property
    def unexpected_errors(self):
        """All that the processes have logged, but for losing PostgreSQL or Redis."""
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
            yield Victim("Redis", self._redis.kill, self._redis.start, stops_play=False)
            yield Victim(
                "PostgreSQL",
                self._postgresql.kill,
                start_postgresql,
                seconds_to_notice=SECONDS_A_HEARTBEAT,
            )
            yield self._processes("a process", [chance.choice(self._servers)])
            yield self._processes("every process", self._servers)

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
