from django import template

from classroom.accounts.models import Teacher
from classroom.handover import offers
from classroom.handover.models import Handover
from classroom.roster.models import SchoolClass

register = template.Library()


@register.simple_tag
def offers_to(teacher: Teacher) -> list[tuple[Handover, list[SchoolClass]]]:
    return offers.with_classes(list(offers.open_offers().filter(receiver=teacher)))
