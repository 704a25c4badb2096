"""`kortlek restore`: go back to a backup, and keep what was there."""

import argparse

from classroom.privacy.periods import BACKUP_DAYS
from classroom.site import data_folder
from classroom.site.commands import Subparsers, backup


def add_to(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("restore", help="go back to a backup, keeping what is there")
    backup.add_arguments(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    from classroom.site.storage import choice, disk, restoring

    folder = data_folder.chosen(options.data)
    place = choice.shown(folder)
    with disk.refusing(f"cannot restore {options.file} to {place}"):
        made, replaced = restoring.restore(options.file, folder)
    print(f"Restored {place} as it was on {made.astimezone():%Y-%m-%d at %H:%M}.")
    if replaced:
        print(f"What was there is kept for {BACKUP_DAYS} days in {replaced}")
    print("Pupils who were erased after the backup was made are back. Erase them again.")
