import os
from typing import Any

import django

from classroom.site.pages import Pages

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "classroom.site.settings")


def _application() -> Any:
    django.setup(set_prefix=False)

    # These import models, so Django has to be set up first.
    from channels.routing import ProtocolTypeRouter, URLRouter
    from django.urls import re_path

    from classroom.live.consumer import NotFoundConsumer
    from classroom.live.periodic_tasks import PeriodicTasks
    from classroom.live.routes import polling_routes, routes
    from classroom.play.shortcuts.routing import Shortcuts

    pages: Any = Shortcuts(Pages())
    sockets = URLRouter([*routes, re_path("", NotFoundConsumer.as_asgi())])
    http = URLRouter([*polling_routes, re_path("", pages)])
    return PeriodicTasks(ProtocolTypeRouter({"http": http, "websocket": sockets}))


application = _application()
