"""`kortlek password-link`: the way back in for a teacher whom no colleague can help."""

import argparse

from classroom.cli.commands import Subparsers, beside_server, serve
from games.messages import Message, Refusal


def add_to(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "password-link",
        help="print a link with which a teacher chooses a new password",
    )
    parser.add_argument("username", metavar="USERNAME")
    serve.add_options_as_served(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    print_link(options, "password_link")


def print_link(options: argparse.Namespace, command: str) -> None:
    beside_server.set_up(options)

    from django.core.management import CommandError, call_command

    try:
        call_command(command, "--", options.username, port=options.port)
    except CommandError as error:
        raise Refusal("teacher", Message(str(error))) from None
