from django.urls import include, path

from classroom.site.demo import views

urlpatterns = [
    path("demo/<str:token>/", views.enter, name="enter_demo"),
    path("", include("classroom.site.urls")),
]
