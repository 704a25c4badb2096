from django.urls import path

from classroom.live.consumer import table_consumer
from classroom.live.polling import poll

routes = [
    path("table/<int:match_id>/socket", table_consumer),  # type: ignore[arg-type]
    path("watch/<int:seat_id>/socket", table_consumer),  # type: ignore[arg-type]
]

polling_routes = [
    path("table/<int:match_id>/poll", poll),  # type: ignore[arg-type]
    path("watch/<int:seat_id>/poll", poll),  # type: ignore[arg-type]
]
