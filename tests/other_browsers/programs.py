import os
import shutil

import pytest


def missing(what):
    stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    stop(f"This test needs {what}. See docs/browsers.md.")


def program(*names):
    return next(filter(None, map(shutil.which, names)), None) or missing(names[0])
