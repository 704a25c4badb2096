"""Names that open pupils' reports."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape

from django import template
from django.urls import reverse
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from classroom.roster.models import Student

register = template.Library()


@register.simple_tag
def pupil_link(pupil: Student) -> SafeString:
    return SafeString(
        f'<a href="{_path(pupil.pk)}"><bdi translate="no">{escape(pupil.name)}</bdi></a>'
    )


@register.simple_tag
def pupil_links(pupils: Iterable[Student]) -> SafeString:
    return SafeString(", ".join(map(pupil_link, pupils)))


@register.simple_tag(takes_context=True)
def names_behind(context: template.Context, pupils: Iterable[Student]) -> SafeString:
    """In a summary they open their tries, since the reader may not teach them any more."""
    if "summary" not in context:
        return pupil_links(pupils)
    url = context.get("tries_url")
    name = '<bdi translate="no">{0}</bdi>'
    markup = f'<a href="{{1}}&amp;pupil={{2}}">{name}</a>' if url else name
    return format_html_join(", ", markup, ((one.name, url, one.pk) for one in pupils))


@lru_cache(maxsize=2048)
def _path(pk: int) -> str:
    """The class report has hundreds of names, and `reverse` is slow."""
    return reverse("reports:pupil", args=[pk])
