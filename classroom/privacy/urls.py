from django.urls import path

from classroom.privacy import views

app_name = "privacy"
urlpatterns = [
    path("privacy/", views.notice, name="notice"),
    path("privacy/retention/", views.period, name="period"),
    path("teacher/account/remove/", views.remove_account, name="remove_account"),
    path("pupils/<int:student_id>/data.zip", views.export_pupil, name="export_pupil"),
    path("pupils/<int:student_id>/erase/", views.erase_pupil, name="erase_pupil"),
    path("classes/<int:class_id>/erase/", views.erase_class, name="erase_class"),
]
