"""The database at one moment, as the SQLite file and the key that every backup holds."""

from pathlib import Path

from django.db import transaction

from classroom.storage import copying, version
from classroom.storage.data_folder import DATABASE, SECRET_KEY
from classroom.storage.postgresql import address, facts
from games.messages import Message, Refusal


def save_in(folder: Path) -> None:
    """No writer is blocked."""
    with (
        copying.connected(address.for_long_work(), copying.SOURCE) as source,
        copying.connected(copying.scratch_sqlite(folder / DATABASE)) as target,
        transaction.atomic(source.alias),
    ):
        source.connection.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        if not version.applied(source):
            raise Refusal("data", Message(f"there is no Kortlek data in {address.shown()}."))
        version.refuse_newer(source, called=address.shown())
        copying.copy(source, target)
        (folder / SECRET_KEY).write_text(facts.read(source.connection, facts.SECRET_KEY))
