"""`kortlek serve`: set up or upgrade the data folder, and serve."""

import argparse
import os
import re
import sys
from ipaddress import ip_network
from pathlib import Path
from zoneinfo import ZoneInfo

from classroom.cli.commands import Subparsers
from classroom.network import served
from classroom.sso import configuration as sso
from classroom.storage import data_folder
from games.messages import Message, Refusal

DEFAULT = served.Served()


def add_to(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser("serve", help="set up the data folder and serve")
    add_options(parser)
    parser.set_defaults(run=run)


def add_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--data", metavar="DIR", help=data_folder.HELP)
    parser.add_argument("--host", default=DEFAULT.host, help="default: every network")
    parser.add_argument("--port", type=port, default=DEFAULT.port, help=f"default: {DEFAULT.port}")
    parser.add_argument(
        "--url",
        type=url,
        default=os.environ.get("KORTLEK_URL") or None,
        help="the address that pupils type, behind a proxy (default: KORTLEK_URL)",
    )
    parser.add_argument(
        "--trust-network",
        action="store_true",
        help="let teachers type their password on other machines over plain HTTP",
    )


def add_options_as_served(parser: argparse.ArgumentParser) -> None:
    """For a command that prints a link to the server. It goes on with `choose_as_served`."""
    parser.add_argument("--data", metavar="DIR", help=data_folder.HELP)
    for name, kind in (("--host", str), ("--port", port), ("--url", url)):
        parser.add_argument(name, type=kind, help="default: as the data folder was last served")


def choose_as_served(options: argparse.Namespace, folder: Path) -> None:
    """Fill in the options that were left out, and choose the settings."""
    last = served.read(folder)
    if os.path.lexists(file := folder / served.FILE) and not served.read_if_whole(folder):
        print(f"{file} cannot be read, so the server's address is not known.", file=sys.stderr)
    options.host = options.host or last.host
    options.port = options.port or last.port
    options.url = options.url or last.url
    options.trust_network = last.trusts_network
    choose_settings(options, "classroom.site.settings", folder)


def port(text: str) -> int:
    if not re.fullmatch("[0-9]{1,5}", text) or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def url(text: str) -> str:
    if not re.fullmatch(r"https?://([a-zA-Z0-9.-]+|\[[0-9a-fA-F:]+\])(:[0-9]{1,5})?/?", text):
        raise argparse.ArgumentTypeError("write it like https://kortlek.example.org")
    return text


def choose_settings(options: argparse.Namespace, module: str, folder: Path) -> None:
    _check_environment()
    chosen = {
        "DJANGO_SETTINGS_MODULE": module,
        "KORTLEK_DATA": str(folder),
        "KORTLEK_HOST": options.host,
        "KORTLEK_URL": options.url,
        "KORTLEK_TRUST_NETWORK": "1" if options.trust_network else "",
    }
    os.environ.update({name: value for name, value in chosen.items() if value})


def _check_environment() -> None:
    try:
        for proxy in os.environ.get("KORTLEK_PROXY", "").split():
            ip_network(proxy)
    except ValueError:
        advice = "KORTLEK_PROXY: write addresses or networks, like 10.0.0.5 172.17.0.0/16"
        raise Refusal("environment", Message(advice)) from None
    try:
        ZoneInfo(os.environ.get("KORTLEK_TIME_ZONE", "UTC"))
    except (ValueError, KeyError, OSError):
        advice = "KORTLEK_TIME_ZONE: write it like Europe/Oslo"
        raise Refusal("environment", Message(advice)) from None


def run(options: argparse.Namespace) -> None:
    if fault := sso.fault_in({**os.environ, "KORTLEK_URL": options.url or ""}):
        raise Refusal("environment", Message(fault))
    choose_settings(options, "classroom.site.settings", data_folder.chosen(options.data))

    from classroom.server import serving

    serving.serve(options.host, options.port)
