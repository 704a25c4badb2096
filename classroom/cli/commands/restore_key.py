"""`kortlek restore-key`: take a lost secret key from a backup, and leave the data as it is."""

import argparse
from pathlib import Path

from classroom.cli.commands import Subparsers
from classroom.storage import data_folder


def add_to(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("restore-key", help="get a lost secret key back from a backup")
    parser.add_argument(
        "file",
        metavar="FILE",
        type=Path,
        nargs="?",
        help="a backup, or a copy of secret-key (default: the automatic backups)",
    )
    parser.add_argument("--data", metavar="DIR", help=data_folder.HELP)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    from classroom.storage import choice, disk, lost_key

    folder = data_folder.chosen(options.data)
    with disk.refusing(f"cannot restore the key of {choice.shown(folder)}"):
        source = lost_key.restore(folder, options.file)
    print(f"Took the secret key from {source}. The login cards work again. Start Kortlek.")
