"""`kortlek roster`: the names in a class list, as an import would read them."""

import argparse
from pathlib import Path

from classroom.cli.commands import Subparsers
from classroom.cli.commands.files import content_of
from classroom.roster.lists import limits, reading
from games.messages import Message, Refusal


def add_to(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("roster", help="print the names in a class list")
    parser.add_argument("file", metavar="FILE", type=Path, help="text, CSV or .xlsx")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    try:
        names = reading.read_file(content_of(options.file, limits.LARGEST_FILE)).names
    except reading.Question as question:
        starts = " or ".join(f"“{choice.names[0]}”" for choice in question.choices)
        advice = "Keep one sheet, and head the columns “Name”, or “First name” and “Last name”."
        asked = Message(f"{question} The first could be {starts}. {advice}")
        raise Refusal(question.code, asked) from None
    print(*names, sep="\n")
