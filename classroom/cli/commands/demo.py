"""`kortlek demo`: serve a simulated class, apart from the real data."""

import argparse
import os
from contextlib import suppress

from classroom.cli.commands import Subparsers, serve
from classroom.storage import data_folder

FOLDER = "simulated-demo"


def add_to(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("demo", help="serve a simulated class, apart from real data")
    serve.add_options(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> None:
    real = data_folder.named_or_default(options.data)
    serve.choose_settings(options, "classroom.demo.settings", real / FOLDER)
    # Real data may be put here later. What goes wrong is reported for the demo's own folder.
    with suppress(OSError):
        real.mkdir(mode=0o700, parents=True)
    # It would lead the demo to a real server's data.
    os.environ.pop("DATABASE_URL", None)

    from classroom.server import serving

    serving.serve(options.host, options.port, _welcome)


def _welcome(port: int) -> str:
    # It imports models, so it has to wait until the server has set Django up.
    from classroom.demo import opening

    return opening.welcome(port)
