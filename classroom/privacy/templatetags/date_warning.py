from django import template

from classroom.privacy import clock

register = template.Library()


@register.inclusion_tag("privacy/date_warning.html")
def date_warning() -> dict[str, bool]:
    return {"is_in_doubt": bool(clock.in_doubt())}
