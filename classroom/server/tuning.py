"""The interpreter's settings for a process whose event loop must not wait."""

import gc
import sys
from contextlib import suppress

from django.urls import reverse

from classroom.server import many_sockets

# The loop gives up the interpreter at every system call, and waits this long to get it back from a
# busy thread. Python's own 5 ms would add up.
SWITCH_INTERVAL = 0.000_5
# Collecting stops every table. At Python's own thresholds it took a fifteenth of the CPU.
# Full collections must not get rarer, since closed sockets leave cycles.
GC_THRESHOLDS = (5000, 3, 3)
# The first that the system allows.
OPEN_FILES = (65_536, 10_240, 4096)
# Kept for the database, the workers and the connections that are being refused.
OTHER_FILES = 300


def tune() -> None:
    """Call it last before serving."""
    # Imports every view, so that no pupil waits for that.
    reverse("health")
    # What exists by now lasts, so later collections need not look through it.
    gc.collect()
    gc.freeze()
    gc.set_threshold(*GC_THRESHOLDS)
    sys.setswitchinterval(SWITCH_INTERVAL)
    allow_many_sockets()


def allow_many_sockets() -> None:
    """A process starts with room for 1,024 on Linux, and 256 on macOS."""
    if sys.platform == "win32":
        return
    import resource

    now, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in (number for number in OPEN_FILES if number > now):
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
            return


def most_connections() -> int:
    if many_sockets.IS_NEEDED or sys.platform == "win32":
        return many_sockets.MOST_CONNECTIONS
    import resource

    files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    if files == resource.RLIM_INFINITY:
        files = OPEN_FILES[0]
    return max(files - OTHER_FILES, files // 2)
