from django.urls import path

from classroom.reports.export import views

urlpatterns = [
    path("classes/<int:class_id>/export/", views.class_export, name="class_export"),
    path("pupils/<int:student_id>/export/", views.pupil_export, name="pupil_export"),
]
