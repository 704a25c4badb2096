from django.urls import URLPattern, URLResolver, include, path

from classroom.play.views import (
    controls,
    lessons,
    own_maths,
    players,
    projector,
    pupils,
    race,
    settings,
)

of_a_table = [
    path("", controls.table_menu, name="table_menu"),
    path("deal/", controls.deal, name="deal"),
    path("end/", controls.end_table, name="end_table"),
    path("practise/", controls.practise, name="practise"),
    path("settings/", settings.table_settings, name="table_settings"),
]

of_a_pupil = [
    path("", pupils.menu, name="pupil_menu"),
    path("move/", pupils.move, name="move_pupil"),
    path("send-away/", pupils.send_away, name="send_away"),
    path("bot/", pupils.stand_in, {"bot_plays": True}, name="stand_in"),
    path("back/", pupils.stand_in, {"bot_plays": False}, name="give_back"),
    path("fit/", pupils.fit, name="fit_pupil"),
    path("apart/", pupils.keep_apart, name="keep_apart"),
    path("new-code/", pupils.new_code, name="new_code"),
]

of_a_lesson: list[URLPattern | URLResolver] = [
    path("", lessons.lesson, name="lesson"),
    path("results/", lessons.results, name="results"),
    path("repeat/", lessons.repeat, name="repeat"),
    path("end/", lessons.end_lesson, name="end_lesson"),
    path("pause/", controls.pause, name="pause"),
    path("resume/", controls.resume, name="resume"),
    path("tables/", controls.make_tables, name="make_tables"),
    path("tables/arrange/", controls.arrange, name="arrange"),
    path("tables/regroup/", controls.regroup, name="regroup"),
    path("tables/end/", controls.end_tables, name="end_tables"),
    path("tables/end-later/", controls.end_later, name="end_later"),
    path("tables/add-time/", controls.add_time, name="add_time"),
    path("tables/play-on/", controls.play_on, name="play_on"),
    path("tables/<int:number>/", include(of_a_table)),
    path("pupils/<int:student_id>/", include(of_a_pupil)),
    path("teams/", race.menu, name="teams"),
    path("teams/divide/", race.divide, name="divide"),
    path("join/", projector.join, name="join"),
    path("discuss/", projector.discuss, name="discuss"),
    path("standings/", projector.standings, name="standings"),
]

app_name = "play"
urlpatterns = [
    path("classes/<int:class_id>/lessons/", lessons.lesson_list, name="lessons"),
    path("classes/<int:class_id>/lessons/new/", settings.new_lesson, name="new_lesson"),
    path("lessons/<int:lesson_id>/", include(of_a_lesson)),
    path("presets/<int:preset_id>/delete/", settings.delete_preset, name="delete_preset"),
    path("watch/<int:seat_id>/", players.watch, name="watch"),
    path("try/", players.trial, name="try"),
    path("home/", players.home, name="home"),
    path("table/next/", players.next_table, name="next_table"),
    path("table/<int:match_id>/next/", players.next_table, name="next_in_series"),
    path("table/<int:match_id>/maths/", own_maths.after_match, name="own_maths"),
    path("table/<int:match_id>/", players.table, name="table"),
]
