"""Tags and filters that every template has."""

from functools import lru_cache
from math import ceil

import segno
from django import template
from django.utils import formats, translation
from django.utils.safestring import SafeString

from games import algebra
from games.messages import Message

register = template.Library()


@register.filter
def say(message: Message | str) -> str:
    """Text from `games`, in the reader's language."""
    if isinstance(message, str):
        return translation.gettext(message)
    return message.render(translation.gettext)


@register.filter
def maths(text: str) -> SafeString:
    return _typeset(text, translation.get_language())


@lru_cache(maxsize=8192)
def _typeset(text: str, language: str) -> SafeString:
    expression = algebra.parse(text)
    sign = formats.get_format("DECIMAL_SEPARATOR", language)
    spoken = algebra.to_speech(expression, translation.gettext, decimal_sign=sign)
    return SafeString(algebra.to_mathml(expression, decimal_sign=sign, label=spoken))


@register.filter
@lru_cache(maxsize=8192)
def fit(text: str) -> str:
    """Classes that tell the style sheet an expression's size, since inline styles are barred."""
    extent = algebra.extent(algebra.parse(text))
    half_ems = min(max(ceil(extent.width * 2), 4), 24)
    return f"w{half_ems}" + (" tall" if extent.height > 1.6 else "")


@register.filter
def qr_code(text: str) -> SafeString:
    code = segno.make(text, error="m", micro=False)
    return SafeString(code.svg_inline(omitsize=True, border=2, svgclass="qr", light="#fff"))
