"""The real server, in a process of its own, on loopback."""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.forking import Fork, SetUpFork

KORTLEK = Path(sys.executable).with_name("kortlek")


class Server:
    def __init__(self, data, *options):
        self.command = [KORTLEK, "serve", "--data", data, "--host", "127.0.0.1", *options]
        self._data, self._options = data, options
        self.port = 0
        self.expects_errors = False
        self._errors = tempfile.TemporaryFile("a+")  # noqa: SIM115 - closed on exit

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *exception):
        self.kill()
        errors = self.errors
        self._errors.close()
        assert self.expects_errors or not errors, errors

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def errors(self):
        self._errors.seek(0)
        return self._errors.read()

    def start(self):
        """On a free port the first time, and on the same one after a kill."""
        self.process = self._launch([*self.command, "--port", str(self.port)])
        self.printed = ""
        for line in self.process.stdout:
            self.printed += line
            if "The data is kept in" in line:
                self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.printed)[1])
                return
        raise AssertionError(f"The server did not start: {self.errors}")

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def _launch(self, command):
        return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=self._errors, text=True)


class ForkedServer(Server):
    """The same `main`, without the wait for imports. Not for figures of time or memory."""

    def _launch(self, command):
        is_usual = self._options == () and str(self._data) == os.environ.get("KORTLEK_DATA")
        return (SetUpFork if is_usual else Fork)(command[1:], stderr=self._errors)
