"""`kortlek pair`: lets a device run a teacher's lessons, where the server has no browser."""

import argparse

from classroom.cli.commands import Subparsers, password_link, serve


def add_to(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "pair",
        help="print a link that lets a tablet run a teacher's lessons today",
    )
    parser.add_argument("username", metavar="USERNAME")
    serve.add_options_as_served(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    password_link.print_link(options, "pairing_link")
