from django.urls import include, path

from classroom.joining import claims, opening
from classroom.joining.views import pupils, teachers

of_a_lesson = [
    path("", teachers.panel, name="panel"),
    path("open/", teachers.switch, {"act": opening.open_joining}, name="open"),
    path("close/", teachers.switch, {"act": opening.close_joining}, name="close"),
    path("let-in/", teachers.answer, {"act": claims.let_in}, name="let_in"),
    path("choose/", teachers.answer, {"act": claims.choose}, name="choose"),
    path("refuse/", teachers.answer, {"act": claims.refuse}, name="refuse"),
    path("undo/", teachers.answer, {"act": claims.undo}, name="undo"),
]

app_name = "joining"
urlpatterns = [
    path("join/", pupils.join, name="join"),
    path("lessons/<int:lesson_id>/joining/", include(of_a_lesson)),
]
