from django.urls import path

from classroom.sso.views import signing_in, teachers

app_name = "sso"
urlpatterns = [
    path("sso/start/", signing_in.start, name="start"),
    path("sso/callback/", signing_in.callback, name="callback"),
    path("sso/code/", signing_in.link_pupil, name="link_pupil"),
    path("sso/join/<str:token>/", teachers.join, name="join"),
    path("teacher/account/link/", teachers.link, name="link"),
    path("teacher/account/link/confirm/", teachers.confirm_link, name="confirm_link"),
    path("teacher/account/unlink/", teachers.unlink, name="unlink"),
    path("pupils/<int:student_id>/unlink/", teachers.unlink_pupil, name="unlink_pupil"),
]
