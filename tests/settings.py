"""The real settings, on a data folder that is thrown away."""

import os
import tempfile

_folder = tempfile.TemporaryDirectory(prefix="kortlek-")
os.environ["KORTLEK_DATA"] = _folder.name

from classroom.site.settings import *  # noqa: E402, F403
from classroom.site.settings import DATA, DATABASES  # noqa: E402

# A file, as in a school, and not Django's in-memory default.
DATABASES["default"]["TEST"] = {"NAME": str(DATA / "test.sqlite3")}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
