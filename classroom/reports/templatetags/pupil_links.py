"""Names that open pupils' reports. The class report has hundreds, so each is made once a page."""

from collections.abc import Iterable

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from classroom.roster.models import Student

register = template.Library()


@register.simple_tag(takes_context=True)
def pupil_link(context: template.Context, pupil: Student) -> SafeString:
    made = context.render_context.dicts[0].setdefault("pupil_links", {})
    if pupil.pk not in made:
        href = reverse("reports:pupil", args=[pupil.pk])
        made[pupil.pk] = format_html(
            '<a href="{}"><bdi translate="no">{}</bdi></a>', href, pupil.name
        )
    return SafeString(made[pupil.pk])


@register.simple_tag(takes_context=True)
def pupil_links(context: template.Context, pupils: Iterable[Student]) -> SafeString:
    return SafeString(", ".join(pupil_link(context, pupil) for pupil in pupils))
