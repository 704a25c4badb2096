"""The `kortlek` command, forked from a process that has imported `tests.preloaded`."""

import atexit
import multiprocessing
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from multiprocessing.reduction import DupFd, recv_handle, send_handle

_context = multiprocessing.get_context("forkserver")
_context.set_forkserver_preload(["tests.preloaded"])


class Fork:
    """Stands in for a `Popen` whose output is a pipe of text."""

    def __init__(self, arguments, stderr):
        self.args = list(map(str, arguments))
        reading, writing = os.pipe()
        self.stdout = os.fdopen(reading)
        try:
            self.pid = self._start(writing, stderr.fileno())
        finally:
            os.close(writing)

    def _start(self, *files):
        self._process = _context.Process(
            target=_run, args=(self.args, dict(os.environ), *map(_Passed, files)), daemon=True
        )
        self._process.start()
        return self._process.pid

    def poll(self):
        return self._process.exitcode

    def wait(self, timeout=None):
        began = time.monotonic()
        while (status := self.poll()) is None:
            if timeout is not None and time.monotonic() - began > timeout:
                raise subprocess.TimeoutExpired(self.args, timeout)
            time.sleep(0.01)
        return status

    def send_signal(self, number):
        if self.poll() is None:
            with suppress(ProcessLookupError):
                os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)


class SetUpFork(Fork):
    """For `serve` on a data folder whose key stays: its parent has set Django up as well."""

    def _start(self, *files):
        self._parent = _parent_for(self.args)
        return self._parent.ask(self.args, *files)

    def poll(self):
        return self._parent.ask(self.pid)


_parents = {}


def _parent_for(arguments):
    """One for each set of settings. The port comes last, and is in none of them."""
    environment = {name: value for name, value in os.environ.items() if "PYTEST" not in name}
    key = (*arguments[:-1], frozenset(environment.items()))
    with _Parent.lock:
        if key not in _parents:
            _parents[key] = _Parent(arguments, environment)
        return _parents[key]


class _Parent:
    lock = threading.Lock()

    def __init__(self, arguments, environment):
        self._pipe, theirs = _context.Pipe()
        self._process = _context.Process(
            target=_fork_when_asked, args=(arguments, environment, theirs)
        )
        with theirs:
            self._process.start()
        atexit.register(self._pipe.close)

    def ask(self, question, *files):
        """Arguments and files get a new process's id, and an id gets that one's exit status."""
        with self.lock:
            self._pipe.send(question)
            for file in files:
                send_handle(self._pipe, file, self._process.pid)
            return self._pipe.recv()


def _fork_when_asked(arguments, environment, pipe):
    from tests.preloaded import set_up_django

    os.environ.clear()
    os.environ.update(environment)
    set_up_django(arguments)
    children = {}
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            question = pipe.recv()
            if isinstance(question, int):
                pipe.send(children[question].exitcode)
                continue
            files = recv_handle(pipe), recv_handle(pipe)
            child = multiprocessing.get_context("fork").Process(
                target=_run, args=(question, environment, *files), daemon=True
            )
            child.start()
            for file in files:
                os.close(file)
            children[child.pid] = child
            pipe.send(child.pid)
    for child in children.values():
        child.kill()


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
