from django.urls import path

from classroom.assignments import views

app_name = "assignments"
urlpatterns = [
    path("classes/<int:class_id>/assignments/", views.of_class, name="list"),
    path("classes/<int:class_id>/assignments/new/", views.new, name="new"),
    path("classes/<int:class_id>/assignments/suggest/", views.suggest, name="suggest"),
    path("assignments/<int:assignment_id>/", views.detail, name="detail"),
    path("assignments/<int:assignment_id>/tries/", views.tries, name="tries"),
    path("assignments/<int:assignment_id>/change/", views.change, name="change"),
    path("assignments/<int:assignment_id>/tick/", views.tick_off, name="tick"),
    path("assignments/<int:assignment_id>/delete/", views.delete, name="delete"),
    path("assignments/<int:assignment_id>/print/", views.sheets, name="sheets"),
    path("home/assignment/", views.work, name="work"),
]
