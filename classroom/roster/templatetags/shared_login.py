from django import template
from django.template import Context

from classroom.roster.access import shared_login_in

register = template.Library()


@register.simple_tag(takes_context=True)
def shared_login(context: Context) -> str:
    """An error page may be made without a request, or before anyone is known."""
    request = context.get("request")
    return shared_login_in(request) if request and hasattr(request, "person") else ""
