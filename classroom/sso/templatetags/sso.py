"""What other apps' pages ask about school accounts. With no provider, the answer is nothing."""

from collections.abc import Iterable

from django import template
from django.conf import settings

from classroom.accounts.models import Teacher
from classroom.roster.models import Student
from classroom.sso import links
from classroom.sso.models import Link

register = template.Library()


@register.simple_tag
def provider_name() -> str:
    return settings.SSO.name if settings.SSO else ""


@register.simple_tag
def link_of(person: Student | Teacher) -> Link | None:
    return (links.of(person) & links.in_force()).first() if settings.SSO else None


@register.simple_tag
def linked_among(pupils: Iterable[Student]) -> set[int | None]:
    if not settings.SSO:
        return set()
    return set(links.in_force().filter(student__in=pupils).values_list("student", flat=True))
