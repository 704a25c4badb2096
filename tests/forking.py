"""The `kortlek` command, forked from a process that has imported `tests.preloaded`."""

import multiprocessing
import os
import signal
import subprocess
import sys
import tempfile
from multiprocessing.reduction import DupFd

_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload(["tests.preloaded"])


class Fork:
    """Stands in for a `Popen` whose output is a pipe of text."""

    def __init__(self, arguments, stderr):
        self.args = list(map(str, arguments))
        reading, writing = os.pipe()
        self.stdout = os.fdopen(reading)
        files = _Passed(writing), _Passed(stderr.fileno())
        self._process = _context.Process(
            target=_run, args=(self.args, dict(os.environ), *files), daemon=True
        )
        try:
            self._process.start()
        finally:
            os.close(writing)
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired(self.args, timeout)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def kill(self):
        self._process.kill()


def run(*arguments):
    """To its end. Gives the exit status, the output and the errors."""
    with tempfile.TemporaryFile("w+") as errors:
        process = Fork(arguments, errors)
        with process.stdout:
            try:
                status = process.wait(timeout=60)
            finally:
                process.kill()
            errors.seek(0)
            return status, process.stdout.read(), errors.read()


class _Passed:
    """A file descriptor, which `DupFd` hands over only while the process is being started."""

    def __init__(self, descriptor):
        self._descriptor = descriptor

    def __reduce__(self):
        return _received, (DupFd(self._descriptor),)


def _received(duplicate):
    return duplicate.detach()


def _run(arguments, environment, stdout, stderr):
    for given, standard in (stdout, 1), (stderr, 2):
        os.dup2(given, standard)
        os.close(given)
    # The old ones remember what kind of file they had.
    sys.stdout = os.fdopen(1, "w", closefd=False)
    sys.stderr = os.fdopen(2, "w", buffering=1, errors="backslashreplace", closefd=False)
    # As in a terminal. A shell's background job inherits that Ctrl+C is ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    os.environ.clear()
    os.environ.update(environment)

    from tests.preloaded import main

    sys.exit(main(arguments))
