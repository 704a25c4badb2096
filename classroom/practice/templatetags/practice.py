from random import randrange
from typing import Any

from django import template

from classroom.practice import starting, warm_up
from classroom.roster.models import Student
from games.registry import OWN_GAMES

register = template.Library()


@register.simple_tag
def may_practise(pupil: Student) -> bool:
    return starting.is_open_to(pupil)


@register.inclusion_tag("practice/offer.html")
def practice_offer(pupil: Student) -> dict[str, Any]:
    return {
        "games": sorted(OWN_GAMES.values(), key=lambda game: not game.is_solo),
        "under_way": starting.own_matches(pupil).filter(ended=None).first(),
    }


@register.inclusion_tag("practice/warm_up.html", takes_context=True)
def warm_up_puzzles(context: template.Context, is_open: bool) -> dict[str, Any]:
    if not is_open:
        return {"progress": None}
    footing, number = warm_up.footing_of(context["pupil"]), randrange(warm_up.OPENING_PUZZLES)
    return {"progress": warm_up.Progress(footing, number, warm_up.deck_of(context["lesson"]))}
