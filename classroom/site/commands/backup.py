"""`kortlek backup`: one file with everything in the data folder."""

import argparse
import os
from pathlib import Path

from classroom.site import data_folder
from classroom.site.commands import Subparsers


def add_to(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("backup", help="save all data in one file, also while serving")
    add_arguments(parser)
    parser.set_defaults(run=run)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", type=Path)
    parser.add_argument("--data", metavar="DIR", help="the data folder (default: kortlek-data)")


def run(options: argparse.Namespace) -> None:
    from classroom.site.storage import backing_up, disk

    with disk.refusing(f"cannot back up to {options.file}"):
        folder = data_folder.chosen(options.data)
        backing_up.back_up(folder, Path(os.path.realpath(options.file)))
    print(f"Backed up {folder} to {options.file}")
    print("The file holds pupils' data and their login codes. Keep it where only you can read it.")
