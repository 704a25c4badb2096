import os
from typing import Any

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "classroom.site.settings")


def _application() -> Any:
    pages = get_asgi_application()

    # These import models, so Django has to be set up first.
    from channels.auth import AuthMiddlewareStack
    from channels.routing import ProtocolTypeRouter, URLRouter

    from classroom.play.live.caretaker import Caretaker
    from classroom.play.live.routes import routes

    sockets = AuthMiddlewareStack(URLRouter(routes))
    return Caretaker(ProtocolTypeRouter({"http": pages, "websocket": sockets}))


application = _application()
