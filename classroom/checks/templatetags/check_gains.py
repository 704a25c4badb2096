from django import template

from classroom.checks.gains import gains_on

register = template.Library()
register.simple_tag(gains_on, name="check_gains")
