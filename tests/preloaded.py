"""What is the same in every server, made once. Forked servers inherit it."""

import gc
import os
import sys
from importlib import import_module
from itertools import pairwise
from random import Random

from django.conf import settings

from classroom import jobs
from classroom.cli.main import main, new_parser
from games.cards.answer_key import AnswerKey
from games.cards.deck import LEVELS
from games.eights import EIGHTS
from games.engine.players import Player
from games.learning.diagnosis import diagnose
from games.learning.evidence import skills_of
from tests.fixed_decks import fixed_deck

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
