"""Jobs for the tests of workers, in a module that a worker can import without Django's apps."""

import os
import sys
import time

from django.utils import timezone, translation


def circumstances():
    return os.getpid(), translation.get_language(), timezone.get_current_timezone_name()


def modules():
    return set(sys.modules)


def compute(seconds):
    end = time.process_time() + seconds
    while time.process_time() < end:
        pass


def wait_on(file):
    """Writes its process id there, and waits until the file is gone."""
    file.write_text(str(os.getpid()))
    while file.exists():
        time.sleep(0.01)
    return os.getpid()
