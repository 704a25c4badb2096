"""A real PostgreSQL of the tests' own, on loopback. A test may restart it."""

import os
import random
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

PATIENCE = 60
# Its input closes however the tests end, and then it clears up.
WATCHDOG = 'read _; kill -QUIT "$(cat "$0/pid")"; sleep 1; rm -rf "$0"'


def postgresql_programs():
    """Debian keeps them off the path."""
    found = [shutil.which("initdb"), *sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))]
    return next((Path(path).resolve().parent for path in reversed(found) if path), None)


def free_port():
    """Below those that the system hands out, so that it is still free after a restart."""
    while True:
        port = random.SystemRandom().randrange(15000, 32000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


class PostgreSQL:
    # It will not run as root.
    user = "nobody" if os.geteuid() == 0 else None

    def __init__(self):
        self.port, self.process = free_port(), None
        self.folder = Path(tempfile.mkdtemp(prefix="kortlek-postgresql-"))
        if self.user:
            shutil.chown(self.folder, self.user)
        self._watchdog = subprocess.Popen(
            ["sh", "-c", WATCHDOG, self.folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self._numbers = count(1)
        options = ("--username=kortlek", "--auth=trust", "--encoding=UTF8", "--locale=C")
        making = self._spawn(postgresql_programs() / "initdb", "data", "--no-sync", *options)
        assert making.wait() == 0, (self.folder / "log").read_text()

    def start(self):
        """Unless it runs. Returns when it answers."""
        if self.process:
            return
        self.process = self._spawn(*self._command())
        (self.folder / "pid").write_text(str(self.process.pid))
        deadline = time.monotonic() + PATIENCE
        while not self._answers():
            is_coming = self.process.poll() is None and time.monotonic() < deadline
            assert is_coming, (self.folder / "log").read_text()
            time.sleep(0.02)

    def kill(self):
        """As in a crash: nothing is saved, and no client is let finish."""
        (self.folder / "pid").unlink()
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait()
        self.process = None

    def restart(self):
        self.kill()
        self.start()

    def _spawn(self, *command):
        with (self.folder / "log").open("a") as log:
            return subprocess.Popen(
                list(map(str, command)), stdout=log, stderr=log, cwd=self.folder, user=self.user
            )

    def url(self, database):
        return f"postgresql://kortlek:not-to-be-shown@127.0.0.1:{self.port}/{database}"

    def connect(self, database="postgres"):
        import psycopg

        return psycopg.connect(self.url(database), autocommit=True)

    def new_database(self):
        """The address of an empty one."""
        name = f"school_{next(self._numbers)}"
        with self.connect() as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def _command(self):
        # No test cuts the machine's power, so what is written need not reach the disk.
        options = {"listen_addresses": "127.0.0.1", "unix_socket_directories": "", "fsync": "off"}
        # It sees no test's uncommitted rows, so it would have queries planned for empty tables.
        options["autovacuum"] = "off"
        flags = [f"--{name}={value}" for name, value in options.items()]
        return postgresql_programs() / "postgres", "-D", "data", "-p", self.port, *flags

    def _answers(self):
        import psycopg

        with suppress(psycopg.OperationalError), self.connect():
            return True


if __name__ == "__main__":
    sys.exit(None if postgresql_programs() else "PostgreSQL is not installed.")
