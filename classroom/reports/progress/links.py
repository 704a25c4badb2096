"""The lists of tries behind the figures. Add `&name=value` to narrow one."""

from django.urls import reverse

from classroom.roster.models import SchoolClass, Student


def class_tries(school_class: SchoolClass) -> str:
    return reverse("reports:class_moves", args=[school_class.pk]) + "?tries=1"


def pupil_tries(pupil: Student) -> str:
    return reverse("reports:pupil_moves", args=[pupil.pk]) + "?tries=1"


def own_tries() -> str:
    return reverse("reports:own_moves") + "?tries=1"
