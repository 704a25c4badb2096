from django.urls import path

from classroom.reports.summary import views

urlpatterns = [
    path("lessons/<int:lesson_id>/results/tries/", views.lesson_tries, name="lesson_tries"),
    path("lessons/<int:lesson_id>/results/next/", views.start_next_lesson, name="next_lesson"),
]
