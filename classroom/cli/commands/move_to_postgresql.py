"""`kortlek move-to-postgresql`: copy a data folder's school to the database in DATABASE_URL."""

import argparse

from classroom.cli.commands import Subparsers
from classroom.privacy.periods import BACKUP_DAYS
from classroom.storage import data_folder
from games.messages import Message, Refusal


def add_to(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "move-to-postgresql", help="copy all data to the empty database in DATABASE_URL"
    )
    parser.add_argument("--data", metavar="DIR", help=data_folder.HELP)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    from classroom.storage import choice, disk

    if not choice.is_postgresql():
        advice = "set DATABASE_URL first, like postgresql://kortlek:PASSWORD@localhost/kortlek"
        raise Refusal("environment", Message(advice))

    from classroom.storage.postgresql import address, moving

    folder = data_folder.chosen(options.data)
    with disk.refusing(f"cannot move {folder} to {address.shown()}"):
        counts, backup = moving.move_in(folder)
    for table, count in sorted(counts.items()):
        if count:
            print(f"{count:>12,}  {table}")
    print(f"Copied {sum(counts.values()):,} rows to {address.shown()}, and counted them there.")
    print("Start Kortlek with this DATABASE_URL. Passwords and login cards work as before.")
    if backup:
        print(f"The SQLite data is now the backup {backup}")
        print(f"Kortlek deletes it after {BACKUP_DAYS} days, if it runs with that data folder.")
    else:
        old = data_folder.database_in(folder)
        print(f"{old} could not be removed, and holds pupils' data. Delete it when all works.")
