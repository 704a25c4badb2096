"""Expressions, typeset, and their signs."""

from functools import lru_cache

from django import template
from django.utils import translation
from django.utils.html import escape
from django.utils.safestring import SafeString
from django.utils.text import Truncator

from classroom.ui.holes import takes_holes
from classroom.ui.notation import decimal_sign, notation, with_decimal_sign
from games.algebra import Unreadable
from games.kinds import EXPRESSIONS, DeckKind

register = template.Library()

register.simple_tag(decimal_sign)
register.filter(with_decimal_sign)

LONGEST_AS_TEXT = 40


@register.filter
@takes_holes
def maths(text: str) -> SafeString:
    return _typeset(text, EXPRESSIONS, translation.get_language(), spoken=True)


@register.filter
@takes_holes
def silent_maths(text: str) -> SafeString:
    """Without the spoken form, for a copy that screen readers skip."""
    return _typeset(text, EXPRESSIONS, translation.get_language(), spoken=False)


@lru_cache(maxsize=12288)
def _typeset(text: str, kind: DeckKind, language: str, *, spoken: bool) -> SafeString:
    try:
        return SafeString(kind.typeset(kind.parse(text), notation(), spoken=spoken))
    except Unreadable:
        # A page with something stored that cannot be typeset must still open.
        return escape(Truncator(text).chars(LONGEST_AS_TEXT))


def preview(typed: str, kind: DeckKind = EXPRESSIONS) -> str:
    """Text that is still being typed, typeset. Empty while it cannot be read."""
    try:
        return kind.typeset(kind.parse(typed), notation())
    except Unreadable:
        return ""


@register.filter
def sign(operation: str) -> str:
    return {"-": "−", "*": "·", "/": notation().division_sign}.get(operation, operation)
