"""The two transports, as a page uses them, for simulated pupils."""

import asyncio
import json
from contextlib import asynccontextmanager

from websockets.asyncio.client import connect


class Closed(Exception):
    pass


@asynccontextmanager
async def over_socket(port, match_id, cookie):
    """Gives `send(text)`, and `receive()` for the next messages."""
    url = f"ws://127.0.0.1:{port}/table/{match_id}/socket"
    options = {"proxy": None, "close_timeout": 0, "compression": None}
    async with connect(url, additional_headers={"Cookie": cookie}, **options) as socket:

        async def receive():
            return [json.loads(await socket.recv())]

        yield socket.send, receive


@asynccontextmanager
async def over_http(port, match_id, cookie):
    async def post(**request):
        body = json.dumps(request)
        reader, writer = await asyncio.open_connection("127.0.0.1", port)
        try:
            writer.write(
                f"POST /table/{match_id}/poll HTTP/1.1\r\nHost: 127.0.0.1\r\nCookie: {cookie}\r\n"
                f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
                f"{body}".encode()
            )
            answer = json.loads((await reader.read()).partition(b"\r\n\r\n")[2])
        except ValueError:
            raise Closed from None
        finally:
            writer.close()
        if "closed" in answer:
            raise Closed
        return answer

    line, got = (await post(type="open"))["line"], 0

    async def receive():
        nonlocal got
        messages = (await post(type="collect", line=line, got=got))["messages"]
        got = messages[-1]["n"] if messages else got
        return messages

    yield lambda text: post(type="send", line=line, messages=[text]), receive
