from typing import Any

from django import template

from classroom.play.models import Lesson
from classroom.play.results import own_maths
from classroom.roster.models import Student

register = template.Library()


@register.inclusion_tag("play/own_maths.html")
def own_maths_at_home(pupil: Student, open_lesson: Lesson | None) -> dict[str, Any]:
    """From the end of play until the next, and for a while after the lesson."""
    if open_lesson:
        played = open_lesson if open_lesson.play_ended else None
    else:
        played = own_maths.lesson_just_played(pupil)
    return {"maths": played and own_maths.in_lesson(pupil, played)}
