from typing import Any

from django import template

register = template.Library()


@register.inclusion_tag("roster/first_steps.html", takes_context=True)
def first_steps(context: template.Context, step: str) -> dict[str, Any]:
    """The way from a class list to a lesson, until the teacher has had one."""
    classes = context["user"].classes
    if context["user"].is_paired or classes.filter(lessons__isnull=False).exists():
        return {}
    school_class = context.get("school_class") or classes.filter(archived=False).last()
    return {"is_new": True, "step": step, "school_class": school_class}
