"""Maths from the command line, or from a file with one question a line."""

import re
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from classroom.cli.commands import Subparsers
from classroom.cli.commands.files import content_of
from games.decoding import WINDOWS, decode
from games.kinds import EQUATIONS, EXPRESSIONS, KINDS, DeckKind
from games.kinds.faces import maths_of
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

KIND_HELP = f"""KIND is one of {", ".join(KINDS)}. Without --kind, what holds = or an
inequality sign is an equation, and the rest are expressions."""
_RELATION = re.compile("[=<>≤≥⩽⩾＝＜＞]")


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


def kind_among(words: list[str]) -> tuple[DeckKind | None, list[str]]:
    """The kind that `--kind` names, if any, and the other words."""
    for place, word in enumerate(words):
        option, equals, name = word.partition("=")
        if option == "--kind":
            name, *later = [name, *words[place + 1 :]] if equals else words[place + 1 :] or [""]
            if name not in KINDS:
                problem = _("There is no kind “%(name)s”. There are: %(known)s.")
                raise Refusal("kind", Message(problem, name=name[:40], known=", ".join(KINDS)))
            return KINDS[name], words[:place] + later
    return None, words


def usual_kind(*texts: str) -> DeckKind:
    are_equations = all(_RELATION.search(maths_of(text)) for text in texts)
    return EQUATIONS if are_equations else EXPRESSIONS


@contextmanager
def under(heading: str) -> Iterator[None]:
    """The heading says which of two texts a problem is in."""
    try:
        yield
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
