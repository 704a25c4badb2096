from django import template

from classroom.play.goal.teams import TEAMS, Team

register = template.Library()


@register.simple_tag
def all_teams() -> tuple[Team, ...]:
    return TEAMS
