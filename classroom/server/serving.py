"""Bring the data folder up to date, start daphne and say how to reach it."""

import socket
from collections.abc import Callable
from typing import Any

from daphne.server import Server
from daphne.ws_protocol import WebSocketProtocol
from django.conf import settings
from django.db import connections

from classroom.live import backlog
from classroom.live.incoming import LARGEST_FRAME
from classroom.server import sockets, tuning
from classroom.server.body_limit import LimitedChannel
from classroom.storage import choice, data_folder, disk
from classroom.storage.opening import opened, remarks
from classroom.ui import addresses
from games.messages import Message, Refusal


class BoundedServer(Server):  # type: ignore[misc]
    def protocol_connected(self, protocol: Any) -> None:
        super().protocol_connected(protocol)
        if isinstance(protocol, WebSocketProtocol):
            backlog.bound(protocol.transport)

    async def handle_reply(self, protocol: Any, message: dict[str, Any]) -> None:
        """daphne's checks are for a connection that has yet to open, or has closed."""
        if message.get("text") and protocol.state == WebSocketProtocol.STATE_OPEN:
            protocol.serverSend(message["text"])
        else:
            await super().handle_reply(protocol, message)


def serve(host: str, port: int, welcome_at: Callable[[int], str] | None = None) -> None:
    port = _free_port(host, port)
    folder = data_folder.chosen()
    with opened(folder):
        # It imports models, so it has to wait until Django is set up.
        from classroom.storage import housekeeping

        housekeeping.start(folder)
        _listen(host, port, welcome_at)


def _listen(host: str, port: int, welcome_at: Callable[[int], str] | None) -> None:
    from classroom.site.asgi import application

    # The demo's stores a term of lessons.
    with disk.refusing(f"cannot use {choice.shown(settings.DATA)}"):
        welcome = (welcome_at or _welcome)(port)
    connections.close_all()
    interface = host.replace(":", r"\:")

    def ready() -> None:
        server.http_factory.protocol = LimitedChannel
        sockets.use_on(server.ws_factory)
        tuning.tune()
        print(welcome, flush=True)

    server = BoundedServer(
        application,
        endpoints=[f"tcp:port={port}:interface={interface}:backlog=1024"],
        websocket_max_message_size=LARGEST_FRAME,
        websocket_max_frame_size=LARGEST_FRAME,
        ready_callable=ready,
    )
    server.run()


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
