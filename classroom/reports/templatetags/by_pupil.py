"""For the tags of apps above this one, which answer for a whole class at once."""

from collections.abc import Mapping

from django import template

from classroom.roster.models import Student

register = template.Library()


@register.filter
def of_pupil(by_id: Mapping[int, object], pupil: Student) -> object:
    return by_id.get(pupil.pk)
