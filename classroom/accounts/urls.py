from django.urls import path

from classroom.accounts import pairing_views, recovery, time_zones, views

app_name = "accounts"
urlpatterns = [
    path("setup/<str:token>/", views.setup, name="setup"),
    path("teacher/", views.sign_in, name="sign_in"),
    path("teacher/sign-out/", views.sign_out, name="sign_out"),
    path("teacher/account/", views.account, name="account"),
    path("teacher/devices/", pairing_views.devices, name="devices"),
    path("teacher/devices/<int:device_id>/sign-out/", pairing_views.unpair, name="unpair"),
    path("teacher/pair/", pairing_views.pair, name="pair"),
    path("teacher/today/", pairing_views.today, name="today"),
    path("teacher/time-zone/", time_zones.choose, name="time_zone"),
    path("teacher/recovery/", recovery.choose_colleague, name="recovery"),
    path("teacher/recovery/<int:teacher_id>/", recovery.make_link, name="password_link"),
    path("teacher/password/<int:teacher_id>/<str:token>/", views.new_password, name="new_password"),
]
