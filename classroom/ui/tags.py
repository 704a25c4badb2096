"""Tags and filters that every template has."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from django import template
from django.conf import settings
from django.template.loader import render_to_string
from django.utils import formats, translation
from django.utils.html import escape, strip_spaces_between_tags
from django.utils.safestring import SafeString
from django.utils.text import Truncator

from classroom.ui.holes import HOLES, Stencil, cut_up, filled, takes_holes
from classroom.ui.notation import decimal_sign, signs
from games import algebra
from games.cards.card import Card, Suit
from games.messages import Message

register = template.Library()

# In em.
WIDEST_IN_A_CORNER, TALLEST_IN_A_CORNER = 8, 3
WIDEST_BESIDE_THE_RANK, TALLEST_LINE = 5, 1.6
TALLEST_FRACTION = 2.45

LONGEST_AS_TEXT = 40


@register.filter
def say(message: Message | str) -> str:
    """Text from `games`, in the reader's language."""
    if isinstance(message, str):
        return translation.gettext(message)
    return message.render(translation.gettext)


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
@takes_holes
@lru_cache(maxsize=8192)
def fit(text: str) -> str:
    """Classes that tell the style sheet an expression's size, since inline styles are barred."""
    try:
        extent = algebra.extent(algebra.parse(text))
    except algebra.Unreadable:
        return "w24 tall long"
    half_ems = min(max(ceil(extent.width * 2), 4), 24)
    if extent.width > WIDEST_IN_A_CORNER or extent.height > TALLEST_IN_A_CORNER:
        return f"w{half_ems} tall long"
    if extent.height > TALLEST_FRACTION:
        return f"w{half_ems} tall taller"
    if extent.height > TALLEST_LINE:
        return f"w{half_ems} tall"
    return f"w{half_ems} wide" if extent.width > WIDEST_BESIDE_THE_RANK else f"w{half_ems}"


@register.filter
@takes_holes
def card(shown: Card) -> SafeString:
    blank = _blank_card(shown.suit, shown.rank, bool(shown.text), translation.get_language())
    return SafeString(filled(blank, [shown.text]))


@lru_cache(maxsize=512)
def _blank_card(suit: Suit, rank: str, has_text: bool, language: str) -> Stencil:
    context = {"suit": suit, "rank": rank, "text": HOLES[0] if has_text else ""}
    return cut_up(strip_spaces_between_tags(render_to_string("cards/card.html", context).strip()))


@register.filter
@takes_holes
def handle(shown: Card) -> str:
    return str(shown.handle)


@register.simple_tag
def example_card(suit: str, rank: str, text: str = "") -> str:
    return card(Card(0, Suit(suit), rank, text))


@register.simple_tag
def suits() -> list[Suit]:
    return list(Suit)


@register.simple_tag
def languages() -> list[tuple[str, str]]:
    """Each by its own name, which Django's tag would translate."""
    return list(settings.LANGUAGES)


@register.filter
def at(items: Sequence[object], index: int) -> object:
    return items[index]


@register.filter
def seconds(ms: float) -> str:
    return formats.number_format(round(ms / 1000, 1), decimal_pos=1)


@register.filter
def minutes_and_seconds(ms: int) -> str:
    return f"{ms // 60_000}:{ms // 1000 % 60:02}"


@register.filter
def qr_code(text: str) -> SafeString:
    import segno  # Slow to import, and seldom needed.

    code = segno.make(text, error="m", micro=False)
    return SafeString(code.svg_inline(omitsize=True, border=2, svgclass="qr", light="#fff"))
