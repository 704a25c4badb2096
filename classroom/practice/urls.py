from django.urls import path

from classroom.practice import views

app_name = "practice"
urlpatterns = [
    path("home/practice/", views.start, name="start"),
    path("classes/<int:class_id>/practice/", views.allow, name="allow"),
]
