import socket

from django.conf import settings

from tests.serving import ForkedServer


def serving_at_a_known_address():
    """Not yet started. The provider has to be told the address first."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    server = ForkedServer(settings.DATA, "--url", f"http://127.0.0.1:{port}")
    server.port = port
    return server
