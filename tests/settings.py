"""The real settings, on a data folder that is thrown away.

With KORTLEK_TEST_ON=postgresql, this process starts a PostgreSQL of its own.
"""

import os
import tempfile

from tests import services

_folder = tempfile.TemporaryDirectory(prefix="kortlek-")
os.environ["KORTLEK_DATA"] = _folder.name
# It may lead to a real school.
os.environ.pop("DATABASE_URL", None)
# Or every server that a test starts would spend half of its start compiling Kortlek.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

running = {}
if os.environ.get("KORTLEK_TEST_ON") == "postgresql":
    assert services.postgresql_programs(), "Install PostgreSQL."
    running["postgresql"] = services.PostgreSQL()
    running["postgresql"].start()
    os.environ["DATABASE_URL"] = running["postgresql"].new_database()

from classroom.site.settings import *  # noqa: E402, F403
from classroom.site.settings import DATABASES  # noqa: E402

# The database itself, so that a test and a server that it starts share it.
DATABASES["default"]["TEST"] = {"NAME": str(DATABASES["default"]["NAME"])}
if not running:
    # Most tests have no server to make the checkpoints.
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA wal_autocheckpoint=10000"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# What Django's test client calls this machine.
OWN_HOST_NAMES = ["localhost", "testserver"]
# A worker would not see a test's transaction. A real `Server` does use workers.
JOBS_IN_WORKERS = False
# Or each new test client would index all the static files. A real `Server` does index them.
WHITENOISE_AUTOREFRESH = True
