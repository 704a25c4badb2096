from random import Random
from typing import Any

from django import template

from classroom.practice import starting, warm_up
from classroom.roster.models import Student
from games.registry import GAMES

register = template.Library()


@register.inclusion_tag("practice/offer.html")
def practice_offer(pupil: Student) -> dict[str, Any]:
    return {
        "is_open": starting.is_open_to(pupil),
        "games": sorted(GAMES.values(), key=lambda game: not game.is_solo),
        "under_way": starting.own_matches(pupil).filter(ended=None).first(),
    }


@register.inclusion_tag("practice/warm_up.html")
def warm_up_puzzles(pupil: Student) -> dict[str, Any]:
    return {"puzzles": warm_up.puzzles(Random()) if starting.is_open_to(pupil) else []}
