from django.urls import path

from classroom.handover import views

app_name = "handover"
urlpatterns = [
    path("teacher/hand-over/", views.offer, name="offer"),
    path("teacher/hand-over/accept/", views.accept, name="accept"),
    path("teacher/hand-over/drop/", views.drop, name="drop"),
]
