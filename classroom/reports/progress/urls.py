from django.urls import path

from classroom.reports.progress import views

urlpatterns = [
    path("classes/<int:class_id>/progress/", views.class_progress, name="class"),
    path("classes/<int:class_id>/progress/print/", views.class_sheets, name="class_sheets"),
    path(
        "classes/<int:class_id>/progress/lesson/", views.start_needed_lesson, name="needed_lesson"
    ),
    path("pupils/<int:student_id>/", views.pupil_progress, name="pupil"),
    path("pupils/<int:student_id>/print/", views.pupil_sheet, name="pupil_sheet"),
    path("home/progress/", views.own_progress, name="own"),
]
