"""`kortlek new-codes`: go on without a secret key that is lost for good."""

import argparse

from classroom.cli.commands import Subparsers
from classroom.storage import data_folder


def add_to(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "new-codes", help="give every pupil a new login code, when the secret key is lost"
    )
    parser.add_argument("--data", metavar="DIR", help=data_folder.HELP)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    from classroom.storage import choice, disk, lost_key

    folder = data_folder.chosen(options.data)
    with disk.refusing(f"cannot make new codes in {choice.shown(folder)}"):
        pupils = lost_key.make_new_codes(folder)
    print(f"Made a new secret key, and new codes for all pupils ({pupils}).")
    print("Start Kortlek, and print new login cards. Teachers' passwords work as before.")
    print("School accounts have to be linked again, and invitations sent again.")
