"""The maths on the pages of `play`, which lies below this app."""

from collections.abc import Sequence
from typing import Any

from django import template
from django.urls import reverse

from classroom.accounts.models import Teacher
from classroom.play.lessons import open_lesson_of
from classroom.play.models import Lesson
from classroom.play.results.lesson_list import Played
from classroom.reports.summary.lessons import Share, maths_in, shares_in

register = template.Library()


@register.inclusion_tag("reports/summary/lesson.html")
def lesson_maths(lesson: Lesson, teacher: Teacher) -> dict[str, Any]:
    maths = maths_in(lesson, teacher)
    return {
        "lesson": lesson,
        "user": teacher,
        "school_class": lesson.school_class,
        "open_lesson": open_lesson_of(lesson.school_class),
        "maths": maths,
        "summary": maths.summary,
        "has_a_deck": lesson.tables.exclude(setup__deck_json="").exists(),
        "tries_url": reverse("reports:lesson_tries", args=[lesson.pk]) + "?tries=1",
    }


@register.filter
def with_shares(
    listed: Sequence[tuple[Lesson, Played]],
) -> list[tuple[Lesson, Played, Share | None]]:
    shares = shares_in([lesson for lesson, _played in listed])
    return [(lesson, played, shares.get(lesson.pk)) for lesson, played in listed]
