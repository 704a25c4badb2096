"""What is the same in every server, imported once. Forked servers inherit it."""

import gc
import os
import sys
from importlib import import_module

from django.conf import settings

from classroom.site.cli import main

__all__ = ["main"]

# With what they import. One that is missing here costs only time.
MODULES = [
    "channels.db",
    "channels.generic.websocket",
    "channels.routing",
    "daphne.http_protocol",
    "daphne.ws_protocol",
    "django.contrib.auth.management",
    "django.contrib.messages",
    "django.contrib.staticfiles.finders",
    "django.core.handlers.asgi",
    "django.core.management",
    "django.db.backends.sqlite3.base",
    "django.db.migrations.loader",
    "django.db.models.sql.compiler",
    "django.middleware.csrf",
    "django.utils.log",
    "django.views.debug",
    "django.views.generic",
    "ifaddr",
    "twisted.internet.asyncioreactor",
    "twisted.internet.endpoints",
    "twisted.internet.task",
]
if os.environ.get("DATABASE_URL"):
    MODULES += ["channels_redis.pubsub", "psycopg", "psycopg_pool"]

for name in MODULES:
    import_module(name)

# Forks would share the reactor's epoll, and one test's data folder.
assert "twisted.internet.reactor" not in sys.modules
assert not settings.configured
gc.freeze()
