"""`kortlek restore`: go back to a backup, and keep what was there."""

import argparse
from collections import Counter
from collections.abc import Iterator

from classroom.cli.commands import Subparsers, backup
from classroom.privacy.periods import BACKUP_DAYS
from classroom.storage import data_folder


def add_to(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("restore", help="go back to a backup, keeping what is there")
    backup.add_arguments(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    from classroom.storage import choice, disk, restoring

    folder = data_folder.chosen(options.data)
    place = choice.shown(folder)
    with disk.refusing(f"cannot restore {options.file} to {place}"):
        made, replaced, revoked = restoring.restore(options.file, folder)
    print(f"Restored {place} as it was on {made.astimezone():%Y-%m-%d at %H:%M}.")
    if replaced:
        print(f"What was there is kept for {BACKUP_DAYS} days in {replaced}")
    print(*_what_stays_revoked(revoked), sep="\n")
    print("Everyone has to log in again. Invitations and password links have to be made anew.")


def _what_stays_revoked(revoked: Counter[str]) -> Iterator[str]:
    from classroom.privacy.reapplying import KEPT_CLASS
    from classroom.revocations.models import Kind

    headings: dict[str, str] = {
        Kind.ERASED_PUPIL: "Pupils who stay erased",
        Kind.ERASED_CLASS: "Classes that stay erased",
        KEPT_CLASS: "Erased classes that are back, with pupils who have no other class here",
        Kind.REPLACED_CODE: "Login codes that stay replaced",
        Kind.ACCOUNT: "Teachers who keep a later password or trusted colleague, or stay removed",
        Kind.TEACHERS: "Colleagues who stay off a class",
        Kind.UNLINKED: "School accounts that stay unlinked",
    }
    if not revoked:
        yield "Nothing in the backup is known here to have been erased or replaced since."
        yield "If that was done on another computer, do it again here."
    yield from (f"{text}: {revoked[kind]}" for kind, text in headings.items() if revoked[kind])
    if revoked[Kind.ERASED_PUPIL]:
        yield "If pupils were erased by mistake, restore to an empty folder and database instead."
