"""The dashboard's menu that makes the lesson a race between teams."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from classroom.play.goal import teams
from classroom.play.models import Lesson
from classroom.play.views.taps import done, in_open_lesson, tap
from classroom.roster.names import in_name_order
from games.messages import Message, Refusal

NOT_TEAMS = Message(gettext_noop("Choose a number of teams from the menu."))


@in_open_lesson
def menu(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    team_of = teams.teams_in(lesson)
    pupils = in_name_order(lesson.school_class.students.all())
    members = [
        (teams.TEAMS[team], [pupil for pupil in pupils if team_of.get(pupil.pk) == team])
        for team in sorted(set(team_of.values()))
    ]
    context = {"lesson": lesson, "teams": members, "numbers": teams.NUMBERS_OF_TEAMS}
    return render(request, "play/teams/menu.html", context)


@tap
def divide(request: HttpRequest, lesson: Lesson) -> HttpResponse:
    chosen = request.POST.get("teams", "")
    if chosen not in map(str, (0, *teams.NUMBERS_OF_TEAMS)):
        raise Refusal("teams", NOT_TEAMS)
    teams.divide(lesson, number := int(chosen))
    if not number:
        return done(request, _("The race is off. The class goal stays."))
    return done(request, _("The teams are made. Each pupil sees theirs at the table."))
