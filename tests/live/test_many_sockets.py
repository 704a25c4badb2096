"""A real server, on an imitation of the `select()` of Windows."""

import socket
import sys
from contextlib import ExitStack, suppress
from http.client import HTTPConnection
from pathlib import Path

import pytest
from django.conf import settings

from classroom.server import tuning
from classroom.server.http_limits import MOST_BEING_REFUSED
from classroom.server.many_sockets import MOST_CONNECTIONS
from tests.live.sockets import PATIENCE, Socket, Wait
from tests.serving import Server
from tests.tables import redeal, seat_a_class

pytestmark = [pytest.mark.sqlite, pytest.mark.skipif(sys.platform != "linux", reason="imitation")]
# Each browser keeps six connections for pages, and has a WebSocket.
THREE_CLASSES = 3 * 32 * 7


def test_three_classes_get_in_and_one_device_too_many_is_refused(transactional_db, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).with_name("like_windows")))
    tuning.allow_many_sockets()
    with Server(settings.DATA) as server, ExitStack() as staying:
        match, pupils = seat_a_class(2, preset="classic")
        redeal(match, dealer=1)

        def idle(stack, count):
            address = ("127.0.0.1", server.port)
            return [stack.enter_context(socket.create_connection(address)) for _ in range(count)]

        def visit():
            connection = HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
            staying.callback(connection.close)
            connection.request("GET", "/healthz", headers={"Accept-Language": "en"})
            response = connection.getresponse()
            return response.status, response.read().decode()

        idle(staying, THREE_CLASSES)
        assert visit() == (200, "ok\n")
        player = staying.enter_context(Socket(server, match, pupils[0]))

        with ExitStack() as crowd:
            idle(crowd, MOST_CONNECTIONS - THREE_CLASSES - 10)
            answers = [visit() for _ in range(10)]
            assert (answers[0][0], answers[-1][0]) == (200, 503)
            assert "Too many devices" in answers[-1][1]
            *_, last = idle(crowd, 2 * MOST_BEING_REFUSED)
            last.settimeout(PATIENCE)
            with suppress(ConnectionResetError):
                assert last.recv(1) == b""
            assert player.move({"do": "draw"}) == "accepted"

        wait, status = Wait(), None
        while status != 200 and wait.left():
            with suppress(ConnectionError):
                status, _ = visit()
