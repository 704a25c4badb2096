from django.urls import include, path

from classroom.demo import views

urlpatterns = [
    path("demo/<str:token>/", views.enter, name="enter_demo"),
    path("", include("classroom.site.urls")),
]
