"""Ranks and mathematical signs, as the reader's country writes them."""

import re
from typing import TypedDict

from django import template
from django.utils import formats
from django.utils.translation import pgettext_lazy

register = template.Library()

DECIMAL_POINT = re.compile(r"\.(?=\d)")
COURT_CARDS = {
    "J": (pgettext_lazy("jack, in a card's corner", "J"), pgettext_lazy("jack, read aloud", "J")),
    "Q": (pgettext_lazy("queen, in a card's corner", "Q"), pgettext_lazy("queen, read aloud", "Q")),
    "K": (pgettext_lazy("king, in a card's corner", "K"), pgettext_lazy("king, read aloud", "K")),
    "A": (pgettext_lazy("ace, in a card's corner", "A"), pgettext_lazy("ace, read aloud", "A")),
}


class Signs(TypedDict):
    decimal_sign: str
    division_sign: str


def signs() -> Signs:
    return Signs(decimal_sign=decimal_sign(), division_sign=formats.get_format("DIVISION_SIGN"))


@register.simple_tag
def decimal_sign() -> str:
    return str(formats.get_format("DECIMAL_SEPARATOR"))


@register.filter
def with_decimal_sign(text: str) -> str:
    """For where an expression is shown as plain text."""
    return DECIMAL_POINT.sub(decimal_sign(), text) if "." in text else text


@register.filter
def sign(operation: str) -> str:
    return {"-": "−", "*": "·", "/": signs()["division_sign"]}.get(operation, operation)


@register.filter
def rank(stored: str) -> str:
    return str(COURT_CARDS[stored][0]) if stored in COURT_CARDS else stored


@register.filter
def spoken_rank(stored: str) -> str:
    return str(COURT_CARDS[stored][1]) if stored in COURT_CARDS else stored
