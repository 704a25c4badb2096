from django.urls import path

from classroom.play.views import lessons, players

app_name = "play"
urlpatterns = [
    path("classes/<int:class_id>/lessons/", lessons.lesson_list, name="lessons"),
    path("classes/<int:class_id>/lessons/new/", lessons.new_lesson, name="new_lesson"),
    path("lessons/<int:lesson_id>/", lessons.lesson, name="lesson"),
    path("lessons/<int:lesson_id>/tables/", lessons.make_tables, name="make_tables"),
    path("lessons/<int:lesson_id>/end/", lessons.end_lesson, name="end_lesson"),
    path("try/", players.trial, name="try"),
    path("home/", players.home, name="home"),
    path("table/next/", players.next_table, name="next_table"),
    path("table/<int:match_id>/", players.table, name="table"),
]
