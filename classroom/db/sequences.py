"""The counters that give rows their ids. The ORM has no way to them."""

from django.db.backends.base.base import BaseDatabaseWrapper as Database


def highest_id(database: Database, table: str) -> int:
    """The highest that has been given out, also if its row is deleted."""
    query = "SELECT max(seq) FROM sqlite_sequence WHERE name = %s"
    if database.vendor == "postgresql":
        query = "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, 'id'))"
    with database.cursor() as cursor:
        cursor.execute(query, [table])
        return int(cursor.fetchone()[0] or 0)


def set_highest_id(database: Database, table: str, highest: int) -> None:
    with database.cursor() as cursor:
        if database.vendor == "postgresql":
            cursor.execute("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", [table, highest])
        else:
            cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
            cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, highest])
