"""`kortlek backup`: one file with all of a school's data."""

import argparse
import os
from pathlib import Path

from classroom.cli.commands import Subparsers
from classroom.storage import data_folder


def add_to(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("backup", help="save all data in one file, also while serving")
    add_arguments(parser)
    parser.set_defaults(run=run)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path)
    parser.add_argument("--data", metavar="DIR", help=data_folder.HELP)


def run(options: argparse.Namespace) -> None:
    from classroom.storage import backing_up, choice, disk

    with disk.refusing(f"cannot back up to {options.file}"):
        folder = data_folder.chosen(options.data)
        backing_up.back_up_from_outside(folder, Path(os.path.realpath(options.file)))
    print(f"Backed up {choice.shown(folder)} to {options.file}")
    print("The file holds pupils' data and their login codes. Keep it where only you can read it.")
