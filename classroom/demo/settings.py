"""The real settings, with the demo's mark and its way in."""

from typing import Any

from classroom.site import settings as real
from classroom.site.settings import *  # noqa: F403

ROOT_URLCONF = "classroom.demo.urls"
# Cookies ignore the port, so the usual names would sign a teacher out of the real server.
SESSION_COOKIE_NAME = "demo-session"
CSRF_COOKIE_NAME = "demo-csrf"
SSO = None
IS_DEMO = True

_templates: Any = real.TEMPLATES[0]["OPTIONS"]
_templates["context_processors"].append("classroom.demo.views.mark")
