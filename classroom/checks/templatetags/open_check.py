from django import template

from classroom.checks.giving import open_check_of

register = template.Library()
register.simple_tag(open_check_of)
