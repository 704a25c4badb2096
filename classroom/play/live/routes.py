from django.urls import path

from classroom.play.live.consumer import TableConsumer

routes = [path("table/<int:match_id>/socket", TableConsumer.as_asgi())]
