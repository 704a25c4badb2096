from django.urls import path

from classroom.reports import views

app_name = "reports"
urlpatterns = [
    path("pupils/<int:student_id>/matches/", views.pupil, name="pupil"),
    path("home/matches/", views.own_matches, name="own_matches"),
    path("moves/<int:seat_id>/", views.moves, name="moves"),
    path("matches/<int:match_id>/record.json", views.record, name="record"),
]
