"""`kortlek compare`: whether two expressions are equivalent."""

import codecs
import re
from argparse import Namespace
from pathlib import Path

from classroom.site.commands import Subparsers
from games.algebra import equivalent, parse
from games.algebra.tree import Expr
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

USAGE = "kortlek compare LEFT RIGHT\n       kortlek compare --batch FILE"
DESCRIPTION = """Prints `equal` or `different`. With --batch, each line of FILE is LEFT<tab>RIGHT
and gets one line: `equal`, `different` or `refused<tab>why`."""


def add_to(subparsers: Subparsers) -> None:
    # No argument can hold a NUL, so `-x` reaches us as an expression and not as an option.
    parser = subparsers.add_parser(
        "compare",
        help="say whether two expressions are equivalent",
        usage=USAGE,
        description=DESCRIPTION,
        prefix_chars="\0",
        add_help=False,
    )
    parser.add_argument("words", nargs="*", metavar="LEFT RIGHT", help="such as 2(x+1) and 2x+2")

    def run(options: Namespace) -> None:
        match options.words:
            case ["-h" | "--help"]:
                parser.print_help()
            case ["--batch", name]:
                compare_file(Path(name))
            case [option] if option.startswith("--batch="):
                compare_file(Path(option.removeprefix("--batch=")))
            case [left, right] if right != "--batch":
                print(verdict(left, right))
            case _:
                parser.error("give two expressions, or --batch and a file")

    parser.set_defaults(run=run)


def verdict(left: str, right: str) -> str:
    first = read_side(left, _("Left side. %(problem)s"))
    second = read_side(right, _("Right side. %(problem)s"))
    return "equal" if equivalent(first, second) else "different"


def read_side(text: str, heading: str) -> Expr:
    try:
        return parse(text)
    except Refusal as refusal:
        raise Refusal(refusal.code, Message(heading, problem=refusal.message)) from None


def compare_file(path: Path) -> None:
    for line in lines_of(path):
        try:
            print(verdict(*sides_of(line)))
        except Refusal as refusal:
            print(f"refused\t{refusal}")


def sides_of(line: str) -> tuple[str, str]:
    # A spreadsheet may quote its cells and add empty ones.
    cells = [re.sub(r'^"(.*)"$', r"\1", cell) for cell in line.split("\t")]
    if len(cells) < 2 or any(cell.strip() for cell in cells[2:]):
        raise Refusal("syntax", Message(_("Write two expressions with one tab between them.")))
    return cells[0], cells[1]


def lines_of(path: Path) -> list[str]:
    try:
        text = decoded(path.read_bytes())
    except OSError as error:
        problem = _("Can't read %(file)s: %(reason)s.")
        raise Refusal(
            "file", Message(problem, file=str(path), reason=str(error.strerror))
        ) from None
    # `splitlines` would also break at form feeds and the like, and put the answers out of step.
    lines = re.split(r"\r*\n|\r", text)
    return lines if lines[-1] else lines[:-1]


def decoded(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", errors="replace")
    if content.count(0) > len(content) // 4:
        little_endian = content[1::2].count(0) > content[::2].count(0)
        return content.decode("utf-16-le" if little_endian else "utf-16-be", errors="replace")
    lines = content.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
    return "".join(map(decoded_line, lines))


def decoded_line(line: bytes) -> str:
    """Line by line, so that one stray byte doesn't garble the rest of a UTF-8 file."""
    try:
        return line.decode()
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")
