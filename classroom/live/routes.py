from django.urls import path

from classroom.live.consumer import TableConsumer
from classroom.live.polling import poll

routes = [
    path("table/<int:match_id>/socket", TableConsumer.as_asgi()),
    path("watch/<int:seat_id>/socket", TableConsumer.as_asgi()),
]

polling_routes = [
    path("table/<int:match_id>/poll", poll),  # type: ignore[arg-type]
    path("watch/<int:seat_id>/poll", poll),  # type: ignore[arg-type]
]
