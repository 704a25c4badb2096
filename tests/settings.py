"""The real settings, on a data folder that is thrown away."""

import os
import tempfile

_folder = tempfile.TemporaryDirectory(prefix="kortlek-")
os.environ["KORTLEK_DATA"] = _folder.name

from classroom.site.settings import *  # noqa: E402, F403
from classroom.site.settings import DATABASES  # noqa: E402

# The folder's own file, so that a test and a server that it starts share one database.
DATABASES["default"]["TEST"] = {"NAME": str(DATABASES["default"]["NAME"])}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
