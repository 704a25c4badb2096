"""Copying all of a school's rows between two databases, of either kind. Django has to be set up.

The copy gets the tables of the source's migrations, so data is never upgraded on the way.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from django.db import DEFAULT_DB_ALIAS, DataError, IntegrityError, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import AutoField, CharField, IntegerField, Max, Model, QuerySet, TextField
from django.db.utils import ConnectionHandler

from classroom.db import sequences
from classroom.storage import version
from games.messages import Message, Refusal

SOURCE = "source"
ROWS_AT_A_TIME = 500
PLAIN_FIELDS = (CharField, TextField, IntegerField)
# No model has these. Version 0.1.0 made all but the first, and only on PostgreSQL.
OTHER_TABLES = ("django_migrations", "kortlek_process", "kortlek_presence", "kortlek_letter")


def scratch_sqlite(file: Path) -> dict[str, Any]:
    options = {"init_command": "PRAGMA synchronous=OFF; PRAGMA secure_delete=ON"}
    return {"ENGINE": "django.db.backends.sqlite3", "NAME": file, "OPTIONS": options}


@contextmanager
def connected(settings: dict[str, Any], alias: str = DEFAULT_DB_ALIAS) -> Iterator[Database]:
    """Under this alias, in this thread only. A migration may take the default for granted."""
    usual = connections[alias] if alias == DEFAULT_DB_ALIAS else None
    handler = ConnectionHandler({DEFAULT_DB_ALIAS: {}, alias: settings})
    connections[alias] = database = handler.create_connection(alias)
    try:
        yield database
    finally:
        database.close()
        del connections[alias]
        if usual:
            connections[alias] = usual


def copy(source: Database, target: Database) -> dict[str, int]:
    """Into a database without Kortlek's tables. Returns each table's number of rows, checked."""
    models = _models_in(source)
    _make_tables(models, version.applied(source), target)
    with transaction.atomic(target.alias), target.cursor() as cursor:
        if target.vendor == "postgresql":
            # Adding a foreign key makes it immediate for the rest of the transaction.
            cursor.execute("SET CONSTRAINTS ALL DEFERRED")
        for model in models:
            _copy_table(model, source, target)
            _copy_counter(model, source, target)
        return {model._meta.db_table: _counted(model, source, target) for model in models}


def drop_tables(database: Database) -> None:
    tables = [model._meta.db_table for model in _models_in(database)]
    names = ", ".join(map(database.ops.quote_name, [*tables, *OTHER_TABLES]))
    with database.cursor() as cursor:
        cursor.execute(f"DROP TABLE IF EXISTS {names}")


def _models_in(database: Database) -> list[type[Model]]:
    """As its migrations have left them."""
    loader = MigrationLoader(database)
    applied = [name for name in loader.applied_migrations if name in loader.graph.nodes]
    models = loader.project_state(applied).apps.get_models(include_auto_created=True)
    return [model for model in models if model._meta.managed and not model._meta.proxy]


def _make_tables(
    models: list[type[Model]], migrations: set[tuple[str, str]], target: Database
) -> None:
    """In their last shape, since going through the migrations takes seconds."""
    with target.schema_editor() as editor:
        for model in models:
            # A many-to-many table comes with its model.
            if not model._meta.auto_created:
                editor.create_model(model)
    recorder = MigrationRecorder(target)
    for app, name in sorted(migrations):
        recorder.record_applied(app, name)


def _is_stored(field: Any) -> bool:
    return field.concrete and not (field.many_to_many or field.generated)


def _copy_table(model: type[Model], source: Database, target: Database) -> None:
    fields: list[Any] = list(filter(_is_stored, model._meta.get_fields()))
    rows = _rows(model._base_manager.using(source.alias).order_by("pk"), fields, target)
    table = target.ops.quote_name(model._meta.db_table)
    columns = ", ".join(target.ops.quote_name(field.column) for field in fields)
    try:
        with target.cursor() as cursor, target.wrap_database_errors:
            if target.vendor == "postgresql":
                with cursor.copy(f"COPY {table} ({columns}) FROM STDIN") as stream:
                    for row in rows:
                        stream.write_row(row)
            else:
                gaps = ", ".join("%s" for _field in fields)
                insert = f"INSERT INTO {table} ({columns}) VALUES ({gaps})"  # noqa: S608
                # Django would keep every row of one call in memory.
                while some := list(islice(rows, ROWS_AT_A_TIME)):
                    cursor.executemany(insert, some)
    except (DataError, IntegrityError) as error:
        why = str(error).partition("\n")[0]
        problem = f"a row of {table} cannot be copied: {why}. Nothing was changed."
        raise Refusal("data", Message(problem)) from None


def _copy_counter(model: type[Model], source: Database, target: Database) -> None:
    """Not from the rows, or the id of an erased pupil would be given out again."""
    table = model._meta.db_table
    if isinstance(model._meta.pk, AutoField):
        rows = model._base_manager.using(source.alias).aggregate(most=Max("pk", default=0))
        if highest := max(rows["most"], sequences.highest_id(source, table)):
            sequences.set_highest_id(target, table, highest)


def _rows(found: QuerySet[Any], fields: list[Any], target: Database) -> Iterator[list[Any]]:
    """As the target stores them. Both store plain text and whole numbers as they are."""
    special = [(at, one) for at, one in enumerate(fields) if not isinstance(one, PLAIN_FIELDS)]
    for values in found.values_list(*(field.attname for field in fields)).iterator(ROWS_AT_A_TIME):
        row = list(values)
        for at, field in special:
            row[at] = field.get_db_prep_save(row[at], target)
        yield row


def _counted(model: type[Model], source: Database, target: Database) -> int:
    had, has = (model._base_manager.using(one.alias).count() for one in (source, target))
    if had != has:
        problem = f"{model._meta.db_table} has {had} rows, but its copy has {has}."
        raise Refusal("data", Message(f"{problem} Nothing was changed."))
    return has
