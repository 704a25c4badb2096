"""The `kortlek` command. Each subcommand is a module with `add_to(subparsers)`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from typing import NoReturn

from classroom.site.commands import (
    backup,
    compare,
    deck,
    demo,
    explain,
    move_to_postgresql,
    password_link,
    restore,
    roster,
    serve,
    simulate,
)
from games.messages import Refusal

COMMANDS = (
    serve,
    demo,
    password_link,
    backup,
    restore,
    move_to_postgresql,
    compare,
    explain,
    deck,
    roster,
    simulate,
)
BAD_INPUT = 2


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(BAD_INPUT, f"{self.prog}: {' '.join(message.splitlines())}\n")


def new_parser() -> Parser:
    parser = Parser(prog="kortlek", description="Live card games for the maths classroom.")
    parser.add_argument("--version", action="version", version=f"kortlek {version('kortlek')}")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for command in COMMANDS:
        command.add_to(subparsers)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    parser = new_parser()
    options = parser.parse_args(arguments)
    try:
        options.run(options)
        sys.stdout.flush()
    except Refusal as refusal:
        parser.error(str(refusal))
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Keep Python from flushing again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    return 0
