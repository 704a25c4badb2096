from django.urls import path

from classroom.practice import views

app_name = "practice"
urlpatterns = [
    path("home/practice/", views.start, name="start"),
    path("home/warm-up/", views.next_puzzle, name="warm_up"),
    path("classes/<int:class_id>/practice/", views.allow, name="allow"),
]
