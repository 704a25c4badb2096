"""The `kortlek` command. Each subcommand is a module with `add_to(subparsers)`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.metadata import version
from typing import NoReturn

from games.messages import Refusal

# By name, since a spawned worker imports this module again, and needs none of them.
COMMANDS = (
    "serve",
    "demo",
    "password_link",
    "remove_teacher",
    "pair",
    "backup",
    "restore",
    "restore_key",
    "new_codes",
    "move_to_postgresql",
    "compare",
    "explain",
    "deck",
    "roster",
    "simulate",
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
        import_module(f"classroom.cli.commands.{command}").add_to(subparsers)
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
        # The reader has had enough, as `head` does.
        _drop_output()
    except OSError as error:
        # Such as a full disk under the file that the output goes to.
        try:
            sys.stdout.flush()
        except OSError:
            _drop_output()
        parser.error(str(error))
    except KeyboardInterrupt:
        return 130
    return 0


def _drop_output() -> None:
    """Keep Python from flushing it again at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
