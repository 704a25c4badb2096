from django.urls import path

from classroom.play.live.consumer import OnlookerConsumer, TableConsumer

routes = [
    path("table/<int:match_id>/socket", TableConsumer.as_asgi()),
    path("watch/<int:seat_id>/socket", OnlookerConsumer.as_asgi()),
]
