from django import template

from classroom.checks.results import gains_of

register = template.Library()
register.simple_tag(gains_of, name="check_gains")
