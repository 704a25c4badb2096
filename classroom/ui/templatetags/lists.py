"""An item of a list, by a variable index."""

from collections.abc import Sequence

from django import template

register = template.Library()


@register.filter
def at(items: Sequence[object], index: int) -> object:
    return items[index]
