"""How long the disk takes to make a write safe. A move waits for that, and the floor does not."""

import os
import tempfile
import time

from django.conf import settings

from tests.load.driving import percentile

PAGE = bytes(4096)


def sync_ms(writes, every):
    """Over a file that has its full size already, as SQLite's log mostly has."""
    took = []
    with tempfile.TemporaryFile(dir=settings.DATA, buffering=0) as file:
        file.write(PAGE * writes)
        os.fsync(file.fileno())
        file.seek(0)
        for _write in range(writes):
            time.sleep(every)
            began = time.perf_counter()
            file.write(PAGE)
            os.fsync(file.fileno())
            took.append(1000 * (time.perf_counter() - began))
    return {"p50": round(percentile(took, 0.5), 2), "p99": round(percentile(took, 0.99), 2)}
