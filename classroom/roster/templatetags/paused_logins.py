from typing import Any

from django import template

from classroom.roster import guessing

register = template.Library()


@register.inclusion_tag("roster/paused_logins.html", takes_context=True)
def paused_logins(context: template.Context) -> dict[str, Any]:
    """Tell the teacher when wrong codes have stopped someone, with a button to let them in."""
    return {"paused": guessing.stops_anyone(), "here": context["request"].path}
