"""`kortlek serve`: set up or upgrade the data folder, and serve."""

import argparse
import os
import re

from classroom.site.commands import Subparsers

EVERY_NETWORK = "0.0.0.0"  # noqa: S104 - the pupils' devices have to reach it


def add_to(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("serve", help="set up the data folder and serve")
    add_options(parser)
    parser.set_defaults(run=run)


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data", metavar="DIR", help="the data folder (default: kortlek-data)")
    parser.add_argument("--host", default=EVERY_NETWORK, help="default: every network")
    parser.add_argument("--port", type=port, default=8000, help="default: 8000")
    parser.add_argument("--url", type=url, help="the address that pupils type, behind a proxy")


def port(text: str) -> int:
    if not re.fullmatch("[0-9]{1,5}", text) or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def url(text: str) -> str:
    if not re.fullmatch(r"https?://[^/\s]+/?", text):
        raise argparse.ArgumentTypeError("write it like https://kortlek.example.org")
    return text


def choose_settings(options: argparse.Namespace, module: str) -> None:
    chosen = {
        "DJANGO_SETTINGS_MODULE": module,
        "KORTLEK_DATA": options.data,
        "KORTLEK_HOST": options.host,
        "KORTLEK_URL": options.url,
    }
    os.environ.update({name: value for name, value in chosen.items() if value})


def run(options: argparse.Namespace) -> None:
    choose_settings(options, "classroom.site.settings")

    from classroom.site import server

    server.serve(options.host, options.port)
