"""`kortlek remove-teacher`: for a teacher who has left without removing their account."""

import argparse
from typing import TYPE_CHECKING

from classroom.cli.commands import Subparsers, beside_server
from classroom.storage import data_folder
from games.messages import Message, Refusal

if TYPE_CHECKING:
    from classroom.accounts.models import Teacher


def add_to(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("remove-teacher", help="remove a teacher's account for good")
    parser.add_argument("username", metavar="USERNAME")
    parser.add_argument(
        "--to", metavar="USERNAME", help="who gets the decks, and the classes with no other teacher"
    )
    parser.add_argument("--data", metavar="DIR", help=data_folder.HELP)
    parser.set_defaults(run=run, host=None, port=None, url=None)


def run(options: argparse.Namespace) -> None:
    beside_server.set_up(options)

    from django.db import connection

    from classroom.privacy import teachers
    from classroom.storage import version

    if version.is_newer(connection) or not version.is_current(connection):
        raise _refusal("the data is from another version. Start this version's server on it first")
    leaver = _called(options.username)
    successor = _called(options.to) if options.to else None
    if successor and not teachers.others_than(leaver).contains(successor):
        raise _refusal("--to must name another teacher, who can sign in")
    owned = (teachers.classes_only_with(leaver), leaver.decks, leaver.presets)
    if not successor and any(one.exists() for one in owned) and teachers.others_than(leaver):
        raise _refusal(f"{leaver} has classes, decks or presets. Say who gets them, with --to")
    teachers.remove(leaver, successor)
    # That empties the write-ahead log, unless a server has it open and will.
    connection.close()
    print(f"Removed the account {leaver}.")
    if successor:
        print(f"What was theirs alone is {successor}'s, who is told under Classes.")


def _called(username: str) -> "Teacher":
    from classroom.accounts.models import Teacher

    if found := Teacher.objects.filter(username=Teacher.normalize_username(username)).first():
        return found
    known = ", ".join(Teacher.objects.order_by("username").values_list("username", flat=True))
    raise _refusal(f"no teacher is called {username}. Try: {known}")


def _refusal(problem: str) -> Refusal:
    return Refusal("teacher", Message("%(problem)s", problem=problem))
