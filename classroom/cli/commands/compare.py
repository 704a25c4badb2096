"""`kortlek compare`: whether two expressions, equations or quantities are alike."""

from argparse import Namespace
from pathlib import Path

from classroom.cli.commands import Subparsers
from classroom.cli.commands.expression_input import (
    KIND_HELP,
    add_parser_without_options,
    batch_file,
    cells_of,
    kind_among,
    lines_of,
    under,
    usual_kind,
)
from games.kinds import DeckKind
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

USAGE = (
    "kortlek compare LEFT RIGHT [--kind KIND]\n       kortlek compare --batch FILE [--kind KIND]"
)
DESCRIPTION = f"""Prints `equal` or `different`. With --batch, each line of FILE is LEFT<tab>RIGHT
and gets one line: `equal`, `different` or `refused<tab>why`. {KIND_HELP}"""
LEFT, RIGHT = _("Left side. %(problem)s"), _("Right side. %(problem)s")


def add_to(subparsers: Subparsers) -> None:
    summary = "say whether two expressions, equations or quantities are alike"
    parser = add_parser_without_options(
        subparsers, "compare", summary=summary, usage=USAGE, description=DESCRIPTION
    )
    parser.add_argument("words", nargs="*", metavar="LEFT RIGHT", help="such as 2(x+1) and 2x+2")

    def run(options: Namespace) -> None:
        kind, words = kind_among(options.words)
        match words:
            case ["-h" | "--help"]:
                parser.print_help()
            case words if path := batch_file(words):
                compare_file(path, kind)
            case [left, right] if right != "--batch":
                print(verdict(left, right, kind))
            case _:
                parser.error("give two expressions, or --batch and a file")

    parser.set_defaults(run=run)


def verdict(left: str, right: str, kind: DeckKind | None) -> str:
    kind = kind or usual_kind(left, right)
    with under(LEFT):
        first = kind.parse(left)
    with under(RIGHT):
        second = kind.parse_beside(right, first)
    with under(LEFT):
        first = kind.parse_beside(left, second)
    return "equal" if kind.alike(first, second) else "different"


def compare_file(path: Path, kind: DeckKind | None) -> None:
    for line in lines_of(path):
        try:
            print(verdict(*sides_of(line), kind))
        except Refusal as refusal:
            print(f"refused\t{refusal}")


def sides_of(line: str) -> tuple[str, str]:
    cells = cells_of(line)
    # A spreadsheet may add empty cells.
    if len(cells) < 2 or any(cell.strip() for cell in cells[2:]):
        raise Refusal("syntax", Message(_("Write two expressions with one tab between them.")))
    return cells[0], cells[1]
