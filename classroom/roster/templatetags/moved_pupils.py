from django import template
from django.db.models import QuerySet

from classroom.accounts.models import Teacher
from classroom.roster.models import SchoolClass

register = template.Library()


@register.simple_tag
def classes_moved_to(school_class: SchoolClass, teacher: Teacher) -> QuerySet[SchoolClass]:
    """The teacher's own classes that have its earlier pupils."""
    found = teacher.classes.filter(students__earlier_classes=school_class)
    return found.distinct().order_by("name")
