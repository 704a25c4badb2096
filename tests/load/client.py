"""What a browser does on the wire, as cheaply as it can be done: the generator shares the CPU."""

import asyncio
import re
from urllib.parse import urlencode

from websockets.asyncio.client import ClientConnection, connect

HOST = "127.0.0.1"
PATIENCE = 60


class CountingConnection(ClientConnection):
    """It offers compression as Chromium does, and counts the bytes as they come."""

    bytes_received = 0

    def data_received(self, data):
        self.bytes_received += len(data)
        super().data_received(data)


def open_socket(port, path, cookie=""):
    return connect(
        f"ws://{HOST}:{port}{path}",
        additional_headers={"Cookie": cookie},
        create_connection=CountingConnection,
        proxy=None,
        ping_interval=None,
        open_timeout=PATIENCE,
        close_timeout=1,
        max_queue=None,
    )


class Browser:
    """It keeps its cookies, follows redirects, and takes any other answer but 200 as a fault."""

    def __init__(self, port, cookies=()):
        self.port = port
        self.cookies = {"csrftoken": "b" * 32, **dict(cookies)}
        self.path = None

    @property
    def cookie(self):
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())

    async def get(self, path, headers=None):
        return await self._ask("GET", path, "", headers or {})

    async def post(self, path, **form):
        headers = {"Content-Type": "application/x-www-form-urlencoded"}
        return await self._ask("POST", path, urlencode(form), headers)

    async def _ask(self, method, path, body, headers):
        headers = headers | {
            "Host": f"{HOST}:{self.port}",
            "Connection": "close",
            "Cookie": self.cookie,
            "X-CSRFToken": self.cookies["csrftoken"],
            "Content-Length": len(body),
        }
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        request = f"{method} {path} HTTP/1.1\r\n{lines}\r\n{body}"
        async with asyncio.timeout(PATIENCE):
            reader, writer = await asyncio.open_connection(HOST, self.port)
            writer.write(request.encode())
            head, _gap, content = (await reader.read()).partition(b"\r\n\r\n")
        writer.close()
        head, self.path = head.decode(), path
        self.cookies.update(re.findall(r"(?im)^set-cookie: *(\w+)=([^;]*)", head))
        status = head.split(" ", 2)[1]
        assert "/teacher/?next=" not in head, f"{method} {path} asked the teacher to sign in"
        if status == "302":
            return await self.get(re.search(r"(?im)^location: (\S+)", head)[1])
        assert status in ("200", "204"), f"{method} {path} got {status}"
        return content
