from django.urls import path

from classroom.reports.progress import views

urlpatterns = [
    path("classes/<int:class_id>/progress/", views.class_progress, name="class"),
    path(
        "classes/<int:class_id>/progress/lesson/", views.start_needed_lesson, name="needed_lesson"
    ),
    path("pupils/<int:student_id>/", views.pupil_progress, name="pupil"),
    path("home/progress/", views.own_progress, name="own"),
]
