from django.urls import path

from classroom.checks import views

app_name = "checks"
urlpatterns = [
    path("classes/<int:class_id>/checks/", views.check_list, name="list"),
    path("classes/<int:class_id>/checks/new/", views.new, name="new"),
    path("classes/<int:class_id>/checks/progress/", views.progress, name="progress"),
    path("checks/<int:check_id>/", views.check_page, name="check"),
    path("checks/<int:check_id>/give/", views.give, name="give"),
    path("checks/<int:check_id>/close/", views.close, name="close"),
    path("checks/<int:check_id>/delete/", views.delete, name="delete"),
    path("lessons/<int:lesson_id>/check/", views.menu, name="menu"),
]
