"""Django's PostgreSQL backend, made to take any text and to get over a restart quickly."""

import atexit
import time
from functools import cache
from typing import Any
from weakref import WeakSet

import psycopg
from django.db.backends.postgresql import base
from psycopg.adapt import AdaptersMap
from psycopg.types.string import StrDumperUnknown

from classroom.storage.postgresql.address import TIMEOUT_SECONDS

# The pool lends a connection many times.
_set_up: WeakSet[Any] = WeakSet()


class WithoutNul(StrDumperUnknown):
    """PostgreSQL has no NUL. A cookie or an address with one is to find nothing, as on SQLite."""

    def dump(self, text: str) -> Any:
        return super().dump(text.replace("\0", "\N{REPLACEMENT CHARACTER}"))


class DatabaseWrapper(base.DatabaseWrapper):
    pool: Any

    def get_connection_params(self) -> dict[str, Any]:
        found: dict[str, Any] = super().get_connection_params()
        adapters = AdaptersMap(found["context"])
        adapters.register_dumper(str, WithoutNul)
        return found | {"context": adapters}

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """The pool's own check waits twice as long for each dead connection that it finds."""
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while True:
            try:
                return self._checked(super().get_new_connection(conn_params))
            except psycopg.OperationalError:
                if self.pool is None or time.monotonic() > deadline:
                    raise

    def _checked(self, connection: Any) -> Any:
        if self.pool:
            _close_at_exit(self.pool)
        try:
            if connection not in _set_up:
                connection.execute(self.settings_dict["SET_UP"])
                connection.commit()
                _set_up.add(connection)
            elif self.pool:
                self.pool.check_connection(connection)
        except psycopg.OperationalError:
            if self.pool:
                self.pool.putconn(connection)
            raise
        return connection


@cache
def _close_at_exit(pool: Any) -> None:
    """Later, while Python shuts down, a pool would wait in vain for its threads."""
    atexit.register(pool.close)
