"""A card with the answer that a pupil gave, the faulty step and the right answer."""

from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.safestring import SafeString

from games.learning.written import Written

register = template.Library()


@register.simple_tag
def what_was_written(written: Written) -> SafeString:
    return _rendered(written, translation.get_language())


@lru_cache(maxsize=2048)
def _rendered(written: Written, language: str) -> SafeString:
    return render_to_string("learning/written.html", {"written": written})
