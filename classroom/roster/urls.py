from django.urls import include, path

from classroom.roster.views import classes, imports, invitations, languages, login, new_year, pupils
from classroom.roster.views.still_in import still_in

of_a_class = [
    path("pupils/", classes.pupils, name="class"),
    path("pupils/add/", imports.add_pupils, name="add_pupils"),
    path("pupils/move/", pupils.move, name="move_pupils"),
    path("pupils/<int:student_id>/take-out/", pupils.take_out, name="take_out"),
    path("cards/", classes.cards, name="cards"),
    path("settings/", classes.settings, name="settings"),
    path("language/", languages.of_class, name="class_language"),
    path("archive/", classes.archive, {"archived": True}, name="archive"),
    path("bring-back/", classes.archive, {"archived": False}, name="bring_back"),
    path("invite/", invitations.invite, name="invite"),
    path("teachers/<int:teacher_id>/remove/", invitations.remove_teacher, name="remove_teacher"),
]

app_name = "roster"
urlpatterns = [
    path("", login.log_in, name="log_in"),
    path("card/", login.code_form, name="scan"),
    path("log-out/", login.log_out, name="log_out"),
    path("still-in/", still_in, name="still_in"),
    path("language/", languages.own, name="language"),
    path("teacher/lift-pause/", login.lift_pause, name="lift_pause"),
    path("classes/", classes.classes, name="classes"),
    path("classes/new/", imports.new_class, name="new_class"),
    path("classes/new-year/", new_year.new_year, name="new_year"),
    path("classes/<int:class_id>/", include(of_a_class)),
    path("pupils/<int:student_id>/edit/", pupils.edit, name="pupil"),
    path("pupils/<int:student_id>/new-code/", pupils.new_code, name="new_code"),
    path("invitations/", invitations.to_server, name="invitations"),
    path("invitations/new/", invitations.invite, name="invite"),
    path("invitations/<int:invitation_id>/withdraw/", invitations.withdraw, name="withdraw"),
    path("join/<str:token>/", invitations.join, name="join"),
]
