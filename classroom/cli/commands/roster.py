"""`kortlek roster`: the names in a class list, as an import would read them."""

import argparse
import sys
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
        found = reading.read(content_of(options.file, limits.LARGEST_FILE))
    except reading.Question as question:
        answers = "; ".join(map(_described, question.choices))
        advice = "Import the file on a class's page to answer, or keep only the pupils in it."
        raise Refusal(question.code, Message(f"{question} {answers}. {advice}")) from None
    print(*found.names, sep="\n")
    if found.left_out:
        print("Left out:", "; ".join(found.left_out), file=sys.stderr)


def _described(choice: reading.Reading) -> str:
    about = filter(None, [choice.source, *map(str, choice.notes)])
    return ", ".join([*about, f"{len(choice.names)} from “{choice.names[0]}”"])
