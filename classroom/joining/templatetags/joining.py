from typing import Any

from django import template

from classroom.joining.panel import panel_of
from classroom.play.models import Lesson

register = template.Library()


@register.inclusion_tag("joining/panel.html", takes_context=True)
def joining_panel(
    context: template.Context, lesson: Lesson, is_projector: bool = False
) -> dict[str, Any]:
    return panel_of(context["request"], lesson, is_projector=is_projector)
