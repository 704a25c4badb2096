"""Expressions, typeset, and their signs."""

from functools import lru_cache

from django import template
from django.utils import translation
from django.utils.html import escape
from django.utils.safestring import SafeString
from django.utils.text import Truncator

from classroom.ui.holes import takes_holes
from classroom.ui.notation import decimal_sign, signs, with_decimal_sign
from games import algebra

register = template.Library()

register.simple_tag(decimal_sign)
register.filter(with_decimal_sign)

LONGEST_AS_TEXT = 40


@register.filter
@takes_holes
def maths(text: str) -> SafeString:
    return _typeset(text, translation.get_language())


@lru_cache(maxsize=8192)
def _typeset(text: str, language: str) -> SafeString:
    try:
        return SafeString(_mathml(text))
    except algebra.Unreadable:
        return _as_text(text)


def _as_text(text: str) -> SafeString:
    """A page with something stored that cannot be typeset must still open."""
    return escape(Truncator(text).chars(LONGEST_AS_TEXT))


def _mathml(text: str) -> str:
    expression = algebra.parse(text)
    spoken = algebra.to_speech(expression, translation.gettext, decimal_sign=decimal_sign())
    return algebra.to_mathml(expression, label=spoken, **signs())


@register.filter
@takes_holes
def silent_maths(text: str) -> SafeString:
    """Without the spoken form, for a copy that screen readers skip."""
    return _typeset_silently(text, translation.get_language())


@lru_cache(maxsize=4096)
def _typeset_silently(text: str, language: str) -> SafeString:
    try:
        return SafeString(algebra.to_mathml(algebra.parse(text), **signs()))
    except algebra.Unreadable:
        return _as_text(text)


def preview(typed: str) -> str:
    """Text that is still being typed, typeset. Empty while it cannot be read."""
    try:
        return _mathml(typed)
    except algebra.Unreadable:
        return ""


@register.filter
def sign(operation: str) -> str:
    return {"-": "−", "*": "·", "/": signs()["division_sign"]}.get(operation, operation)
