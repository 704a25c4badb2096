"""Bring the data folder up to date, start daphne and say how to reach it."""

import asyncio
import socket
from collections.abc import Callable

from daphne.server import Server
from django.conf import settings
from django.db import connections

from classroom.live.incoming import LARGEST_FRAME
from classroom.server import sockets, tuning
from classroom.server.body_limit import LimitedChannel
from classroom.storage import choice, data_folder, disk
from classroom.storage.opening import opened, remarks
from classroom.ui import addresses
from games.messages import Message, Refusal


def serve(host: str, port: int, welcome_at: Callable[[int], str] | None = None) -> None:
    port = _free_port(host, port)
    folder = data_folder.chosen()
    with opened(folder):
        # It imports models, so it has to wait until Django is set up.
        from classroom.storage import housekeeping

        housekeeping.start(folder)
        _listen(host, port, welcome_at)


def _listen(host: str, port: int, welcome_at: Callable[[int], str] | None) -> None:
    from classroom.server import tasks
    from classroom.site import asgi

    # The demo's stores a term of lessons.
    with disk.refusing(f"cannot use {choice.shown(settings.DATA)}"):
        welcome = (welcome_at or _welcome)(port)
    connections.close_all()
    interface = host.replace(":", r"\:")

    def ready() -> None:
        server.http_factory.protocol = LimitedChannel
        sockets.configure(server.ws_factory)
        tasks.start()
        tuning.tune()
        print(welcome, flush=True)

    server = Server(
        asgi.application,
        endpoints=[f"tcp:port={port}:interface={interface}:backlog=1024"],
        websocket_max_message_size=LARGEST_FRAME,
        websocket_max_frame_size=LARGEST_FRAME,
        ready_callable=ready,
    )
    server.run()
    asyncio.get_event_loop().run_until_complete(asyncio.to_thread(asgi.finish_pages))


def _free_port(host: str, port: int) -> int:
    """daphne only logs a failure to listen, so try first."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as trial:
            return int(trial.getsockname()[1])
    except (OSError, TypeError) as error:
        why = str(error).partition(" (while")[0]
        advice = "Is Kortlek running already? If not, choose another --port or --host."
        raise Refusal("port", Message(f"cannot listen on {host}:{port}: {why}. {advice}")) from None


def _welcome(port: int) -> str:
    from django.urls import reverse

    from classroom.accounts.first_account import setup_path

    first, *others = addresses.for_pupils(port)
    lines = ["", "Kortlek is running. Stop it with Ctrl+C.", "", f"  Pupils go to    {first}"]
    lines += [f"  or else to      {other}" for other in others]
    here = addresses.on_this_machine(port)
    if path := setup_path():
        lines += ["", "  Make the first teacher account with this link. It works once."]
        lines += [f"  {here}{path}"]
    else:
        lines += [f"  Teachers go to  {here}{reverse(settings.LOGIN_URL)}"]
    if settings.PUBLIC_URL:
        lines += ["", f"  That address must lead to {settings.LISTEN_HOST}:{port} on this machine."]
    if addresses.is_private_to_this_machine(first):
        lines += ["", "  No other device can reach this address. Join the classroom's network,"]
        lines += ["  and start without --host."]
    for remark in remarks(settings.DATA):
        lines += ["", f"  {remark}"]
    return "\n".join([*lines, "", f"  The data is kept in {choice.shown(settings.DATA)}", ""])
