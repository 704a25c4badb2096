"""A logged-in socket at a table, which keeps all that it is sent."""

import json
import time
from itertools import count

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.tables import session_cookie

PATIENCE = 20
_ids = count()


class Wait:
    """One deadline, however many other messages come meanwhile."""

    def __init__(self):
        self._give_up = time.monotonic() + PATIENCE

    def left(self):
        if (seconds := self._give_up - time.monotonic()) <= 0:
            raise TimeoutError(f"what was waited for did not come in {PATIENCE} s")
        return seconds


class Socket:
    def __init__(
        self, server, match, person=None, *, origin=None, cookie=None, path=None, query=""
    ):
        path = path or f"table/{match.pk}"
        self.cookie = cookie or (person and session_cookie(person))
        self.connection = connect(
            f"{server.url.replace('http', 'ws')}/{path}/socket{query}",
            origin=origin or server.url,
            additional_headers={"Cookie": "=".join(self.cookie)} if self.cookie else {},
            proxy=None,
            legacy=True,
            max_queue=None,
            open_timeout=PATIENCE,
            close_timeout=0,
        )
        self.received = []
        self.seen = None
        self.parts = {}

    def __enter__(self):
        """Wait for the first view."""
        self.receive()
        return self

    def __exit__(self, *exception):
        self.connection.close()

    def receive(self, timeout=PATIENCE):
        message = json.loads(self.connection.recv(timeout))
        self.received.append(message)
        if message["type"] == "view":
            self.seen = message["seen"]
            for name, part in message["parts"].items():
                self.parts[name] = self._whole(name, part)
        return message

    def catch_up(self, seen):
        wait = Wait()
        while self.seen < seen:
            self.receive(wait.left())

    def send(self, move, *, token=None, seen=None):
        token = token or f"move-{next(_ids)}"
        seen = self.seen if seen is None else seen
        self.connection.send(json.dumps({"type": "move", "id": token, "seen": seen, "move": move}))
        return token

    def answer_to(self, token):
        """`accepted`, or the refusal's code."""
        wait = Wait()
        while True:
            message = self.receive(wait.left())
            if message.get("accepted") == token:
                return "accepted"
            if message["type"] == "refused" and message["id"] == token:
                return message["code"]

    def move(self, move, **options):
        return self.answer_to(self.send(move, **options))

    def ask(self, **message):
        """Send a message that is no move, and give the next one."""
        self.connection.send(json.dumps(message))
        return self.receive()

    def close_code(self):
        wait = Wait()
        try:
            while True:
                self.receive(wait.left())
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code

    def _whole(self, name, part):
        """A list becomes a dict from key to HTML, with the unchanged items filled in."""
        if not isinstance(part, list):
            return part
        return {key: html[0] if html else self.parts[name][key] for key, *html in part}
