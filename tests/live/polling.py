"""A logged-in connection to a table over plain HTTP."""

import json
from http.client import HTTPConnection

from tests.live.sockets import PATIENCE, Wait
from tests.tables import session_cookie


class Polling:
    def __init__(self, server, match, person=None, *, path=None, query=""):
        self._port, self._got = server.port, 0
        self._path = f"/{path or f'table/{match.pk}'}/poll{query}"
        self.headers = {"Content-Type": "application/json", "Origin": server.url}
        if person:
            self.headers["Cookie"] = "=".join(session_cookie(person))

    def open(self):
        answer = self.post(type="open")
        self.line = answer.get("line")
        return answer

    def request(self, body, method="POST", **headers):
        connection = HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE)
        try:
            connection.request(method, self._path, body, self.headers | headers)
            answer = connection.getresponse()
            return answer.status, json.load(answer)
        finally:
            connection.close()

    def post(self, **request):
        status, answer = self.request(json.dumps(request))
        assert status == 200
        return answer

    def send(self, *messages):
        return self.post(type="send", line=self.line, messages=list(map(json.dumps, messages)))

    def collect(self):
        answer = self.post(type="collect", line=self.line, got=self._got)
        self._got += len(answer.get("messages", ()))
        return answer

    def until(self, **fields):
        """The first message with these fields."""
        wait = Wait()
        while True:
            for message in self.collect()["messages"]:
                if message.items() >= fields.items():
                    return message
            wait.left()  # Raises when it is too late.

    def close_code(self):
        while "closed" not in (answer := self.collect()):
            assert answer["messages"], "the connection is still open"
        return answer["closed"]
