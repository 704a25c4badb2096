"""`kortlek password-link`: the way back in for a teacher whom no colleague can help."""

import argparse

from classroom.cli.commands import Subparsers, serve
from classroom.storage import data_folder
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
    folder = data_folder.chosen(options.data)
    serve.choose_as_served(options, folder)

    import django
    from django.core.management import CommandError, call_command

    from classroom.storage import backing_up, choice, disk, secret_key

    with disk.refusing(f"cannot use {choice.shown(folder)}"):
        secret_key.check(folder)
        if not choice.is_postgresql():
            # Or the settings would make a new data folder in the wrong place.
            backing_up.refuse_source(folder)
        django.setup()
    try:
        call_command(command, "--", options.username, port=options.port)
    except CommandError as error:
        raise Refusal("teacher", Message(str(error))) from None
