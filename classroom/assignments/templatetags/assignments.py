from collections import Counter
from collections.abc import Iterable

from django import template

from classroom.assignments import rounds
from classroom.assignments.models import Assignment
from classroom.assignments.progress import works_on
from classroom.roster.models import Student

register = template.Library()

register.simple_tag(rounds.on_home_page, name="assignments_at_home")


@register.simple_tag
def assignments_done(pupils: Iterable[Student]) -> dict[int, int]:
    """How many each pupil has finished, by the pupil's id."""
    pupils = list(pupils)
    theirs = Assignment.objects.filter(assignees__student__in=pupils).distinct().in_full()
    done = Counter(work.pupil.pk for work in works_on(list(theirs), pupils) if work.is_done)
    return {pupil.pk: done[pupil.pk] for pupil in pupils}
