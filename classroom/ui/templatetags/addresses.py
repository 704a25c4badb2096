from django import template

from classroom.network import addresses

register = template.Library()


@register.simple_tag
def has_other_addresses() -> bool:
    return len(addresses.own()) > 1
