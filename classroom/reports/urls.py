from django.urls import include, path

from classroom.reports import views

app_name = "reports"
urlpatterns = [
    path("home/matches/", views.own_matches, name="own_matches"),
    path("", include("classroom.reports.moves.urls")),
    path("", include("classroom.reports.progress.urls")),
    path("", include("classroom.reports.summary.urls")),
    path("", include("classroom.reports.parents.urls")),
    path("", include("classroom.reports.export.urls")),
]
