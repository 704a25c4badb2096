from django.urls import path

from classroom.reports.moves import views

urlpatterns = [
    path("moves/<int:seat_id>/", views.seat_moves, name="moves"),
    path("moves/<int:seat_id>/replay/", views.replay, name="replay"),
    path("matches/<int:match_id>/record.json", views.record, name="record"),
    path("pupils/<int:student_id>/moves/", views.pupil_moves, name="pupil_moves"),
    path("classes/<int:class_id>/moves/", views.class_moves, name="class_moves"),
    path("home/moves/", views.own_moves, name="own_moves"),
]
