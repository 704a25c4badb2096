"""Setting Django up for a command that works on a school's data, which may be being served."""

import argparse

from classroom.cli.commands import serve
from classroom.storage import data_folder


def set_up(options: argparse.Namespace) -> None:
    folder = data_folder.chosen(options.data)
    serve.choose_as_served(options, folder)

    import django

    from classroom.storage import backing_up, choice, disk, secret_key

    with disk.refusing(f"cannot use {choice.shown(folder)}"):
        secret_key.check(folder)
        if not choice.is_postgresql():
            # Or the settings would make a new data folder in the wrong place.
            backing_up.refuse_source(folder)
        django.setup()
