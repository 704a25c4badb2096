"""Bring the data folder up to date, start daphne and say how to reach it."""

import asyncio
import socket
from collections.abc import Callable
from functools import partial

from django.conf import settings
from django.db import connections

from classroom.live.incoming import LARGEST_FRAME
from classroom.network import served
from classroom.server import many_sockets, sockets, tuning
from classroom.server.http_limits import LimitedChannel
from classroom.storage import choice, data_folder, disk
from classroom.storage.opening import opened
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
    many_sockets.install_reactor()
    from daphne.server import Server

    # These import models too.
    from classroom.server import tasks, welcome
    from classroom.site import asgi

    # The demo's `welcome_at` writes to the database.
    with disk.refusing(f"cannot use {choice.shown(settings.DATA)}"):
        url, trusts = settings.PUBLIC_URL, settings.TRUSTS_NETWORK
        served.update(settings.DATA, host=host, port=port, url=url, trusts_network=trusts)
        greeting = (welcome_at or welcome.text)(port)
    connections.close_all()
    interface = host.replace(":", r"\:")

    def ready() -> None:
        """daphne has made its factories and its event loop, and has accepted nobody yet."""
        sockets.configure(server.ws_factory)
        tasks.start()
        tuning.tune()
        server.http_factory.protocol = partial(LimitedChannel, tuning.most_connections())
        print(greeting, flush=True)

    server = Server(
        asgi.application,
        endpoints=[f"tcp:port={port}:interface={interface}:backlog=1024"],
        websocket_max_message_size=LARGEST_FRAME,
        websocket_max_frame_size=LARGEST_FRAME,
        ready_callable=ready,
        server_name="",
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
