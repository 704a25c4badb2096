"""Text in the reader's language, and the choice of languages."""

from django import template
from django.conf import settings

from classroom.ui.languages import say

register = template.Library()

register.filter(say)


@register.simple_tag
def languages() -> list[tuple[str, str]]:
    """Each by its own name, which Django's tag would translate."""
    return list(settings.LANGUAGES)
