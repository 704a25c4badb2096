from django.urls import path

from classroom.reports.parents import views

urlpatterns = [
    path("classes/<int:class_id>/progress/print/", views.class_sheets, name="class_sheets"),
    path("classes/<int:class_id>/progress/comments/", views.class_comments, name="class_comments"),
    path("pupils/<int:student_id>/print/", views.pupil_sheet, name="pupil_sheet"),
    path("pupils/<int:student_id>/comment/", views.pupil_comment, name="pupil_comment"),
]
