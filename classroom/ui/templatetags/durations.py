"""Lengths of time, from milliseconds."""

from django import template
from django.utils import formats

register = template.Library()


@register.filter
def seconds(ms: float) -> str:
    return formats.number_format(round(ms / 1000, 1), decimal_pos=1)


@register.filter
def minutes_and_seconds(ms: int) -> str:
    return f"{ms // 60_000}:{ms // 1000 % 60:02}"
