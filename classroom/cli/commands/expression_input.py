"""Expressions from the command line, or from a file with one question a line."""

import re
from argparse import ArgumentParser
from pathlib import Path

from classroom.cli.commands import Subparsers
from classroom.cli.commands.files import content_of
from games.algebra import Expr, parse
from games.algebra.reading.characters import plain
from games.algebra.reading.lookalikes import refuse_power_of_ten
from games.algebra.tree import letters_in
from games.decoding import WINDOWS, decode
from games.messages import Message, Refusal


def add_parser_without_options(
    subparsers: Subparsers, name: str, *, summary: str, usage: str, description: str
) -> ArgumentParser:
    # No argument can hold a NUL, so `-x` reaches us as an expression and not as an option.
    parser: ArgumentParser = subparsers.add_parser(
        name, help=summary, usage=usage, description=description, prefix_chars="\0", add_help=False
    )
    return parser


def batch_file(words: list[str]) -> Path | None:
    match words:
        case ["--batch", name]:
            return Path(name)
        case [option] if option.startswith("--batch="):
            return Path(option.removeprefix("--batch="))
    return None


def read_part(text: str, heading: str) -> Expr:
    """The heading says which of two expressions a problem is in."""
    try:
        return parse(text)
    except Refusal as refusal:
        raise Refusal(refusal.code, Message(heading, problem=refusal.message)) from None


def refuse_power_of_ten_beside(text: str, other: Expr, heading: str) -> None:
    """Beside an expression without e, `3e-5` is a calculator's number."""
    try:
        if "e" not in letters_in(other):
            refuse_power_of_ten(plain(text))
    except Refusal as refusal:
        raise Refusal(refusal.code, Message(heading, problem=refusal.message)) from None


def cells_of(line: str) -> list[str]:
    """A spreadsheet may quote its cells."""
    return [re.sub(r'^"(.*)"$', r"\1", cell) for cell in line.split("\t")]


def lines_of(path: Path) -> list[str]:
    # Without words to go by, chardet may take the ² of Windows-1252 for the ≤ of Mac Roman.
    text = decode(content_of(path), WINDOWS)
    # `splitlines` would also break at form feeds and the like, and put the answers out of step.
    lines = re.split(r"\r*\n|\r", text)
    return lines if lines[-1] else lines[:-1]
