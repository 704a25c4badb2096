"""`kortlek compare`: whether two expressions are equivalent."""

from argparse import Namespace
from pathlib import Path

from classroom.cli.commands import Subparsers
from classroom.cli.commands.expression_input import (
    add_parser_without_options,
    batch_file,
    cells_of,
    lines_of,
    read_part,
    refuse_power_of_ten_beside,
)
from games.algebra import equivalent
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

USAGE = "kortlek compare LEFT RIGHT\n       kortlek compare --batch FILE"
DESCRIPTION = """Prints `equal` or `different`. With --batch, each line of FILE is LEFT<tab>RIGHT
and gets one line: `equal`, `different` or `refused<tab>why`."""


def add_to(subparsers: Subparsers) -> None:
    summary = "say whether two expressions are equivalent"
    parser = add_parser_without_options(
        subparsers, "compare", summary=summary, usage=USAGE, description=DESCRIPTION
    )
    parser.add_argument("words", nargs="*", metavar="LEFT RIGHT", help="such as 2(x+1) and 2x+2")

    def run(options: Namespace) -> None:
        match options.words:
            case ["-h" | "--help"]:
                parser.print_help()
            case words if path := batch_file(words):
                compare_file(path)
            case [left, right] if right != "--batch":
                print(verdict(left, right))
            case _:
                parser.error("give two expressions, or --batch and a file")

    parser.set_defaults(run=run)


def verdict(left: str, right: str) -> str:
    first = read_part(left, _("Left side. %(problem)s"))
    second = read_part(right, _("Right side. %(problem)s"))
    refuse_power_of_ten_beside(left, second, _("Left side. %(problem)s"))
    refuse_power_of_ten_beside(right, first, _("Right side. %(problem)s"))
    return "equal" if equivalent(first, second) else "different"


def compare_file(path: Path) -> None:
    for line in lines_of(path):
        try:
            print(verdict(*sides_of(line)))
        except Refusal as refusal:
            print(f"refused\t{refusal}")


def sides_of(line: str) -> tuple[str, str]:
    cells = cells_of(line)
    # A spreadsheet may add empty cells.
    if len(cells) < 2 or any(cell.strip() for cell in cells[2:]):
        raise Refusal("syntax", Message(_("Write two expressions with one tab between them.")))
    return cells[0], cells[1]
