"""What is the same in every server, made once. Forked servers inherit it."""

import gc
import os
import sys
import threading
from importlib import import_module
from itertools import pairwise
from random import Random

import django
from django.conf import settings

from classroom import jobs
from classroom.cli.commands import serve
from classroom.cli.main import main, new_parser
from classroom.storage import data_folder
from games.cards.answer_key import AnswerKey
from games.cards.deck import LEVELS
from games.eights import EIGHTS
from games.engine.players import Player
from games.learning.diagnosis import diagnose
from games.learning.evidence import skills_of
from tests.fixed_decks import fixed_deck

__all__ = ["main", "set_up_django"]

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
    MODULES += ["psycopg", "psycopg_pool"]

for name in MODULES:
    import_module(name)
new_parser()

# Most tests play this deck, and each server would spend seconds on its algebra.
DECK = fixed_deck("linear")
for level in LEVELS:
    EIGHTS.deal(EIGHTS.choose({}), DECK, [Player(level)] * EIGHTS.best_players, Random(0))
for value, other in pairwise([*DECK.values, DECK.values[0]]):
    for text in (value.simplest, *(form.text for form in value.forms)):
        skills_of(text, DECK.kind)
        diagnose(text, other.simplest, AnswerKey().with_kind(DECK.kind))

# A worker would import and work out all of this again.
jobs.Pool.run = lambda pool, work, seconds: work()

# Forks would share the reactor's epoll, and one test's data folder.
assert "twisted.internet.reactor" not in sys.modules
assert not settings.configured
gc.freeze()


def set_up_django(arguments):
    """With the settings that `serve` would choose, and all that it would import and compile."""
    from django.db import connections
    from django.db.migrations.loader import MigrationLoader
    from django.template.loader import get_template
    from django.urls import reverse
    from django.utils import translation

    options = new_parser().parse_args(arguments)
    serve.choose_settings(options, "classroom.site.settings", data_folder.chosen(options.data))
    django.setup()
    for name in ("server.serving", "server.tasks", "server.welcome", "site.asgi"):
        import_module(f"classroom.{name}")
    MigrationLoader(None)
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            reverse("health")
    templates = settings.PACKAGE.parent / "templates"
    for file in templates.rglob("*.html"):
        get_template(str(file.relative_to(templates)))

    # Forks would share these too, or be without them.
    assert "twisted.internet.reactor" not in sys.modules
    assert not any(one.connection for one in connections.all(initialized_only=True))
    assert threading.active_count() == 1
    gc.freeze()
