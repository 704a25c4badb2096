"""Django's PostgreSQL backend, with a pool that is quick to get over a restart."""

from typing import Any

import psycopg
from django.db.backends.postgresql import base


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        """The pool's own check waits twice as long for each dead connection that it finds."""
        pool: Any = self.pool
        if pool is None:
            return super().get_new_connection(conn_params)
        while True:
            connection = super().get_new_connection(conn_params)
            try:
                pool.check_connection(connection)
            except psycopg.OperationalError:
                pool.putconn(connection)
            else:
                return connection
