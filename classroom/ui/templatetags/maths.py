"""Maths, typeset in the active kind of deck, and its signs."""

from functools import lru_cache

from django import template
from django.template.base import FilterExpression, NodeList, Parser, Token
from django.utils import translation
from django.utils.html import escape, format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.text import Truncator

from classroom.ui.holes import takes_holes
from classroom.ui.notation import active_kind, decimal_sign, notation, with_decimal_sign, with_kind
from games.algebra import Unreadable
from games.kinds import DeckKind
from games.kinds.kind import Key
from games.kinds.names import kind_named

register = template.Library()

register.simple_tag(active_kind)
register.simple_tag(decimal_sign)
register.filter(with_decimal_sign)

LONGEST_AS_TEXT = 40


class KindNode(template.Node):
    def __init__(self, kind: FilterExpression, nodelist: NodeList) -> None:
        self.kind = kind
        self.nodelist = nodelist

    def render(self, context: template.Context) -> str:
        kind = self.kind.resolve(context) or active_kind()
        with with_kind(kind_named(kind) if isinstance(kind, str) else kind):
            return self.nodelist.render(context)


@register.tag
def deckkind(parser: Parser, token: Token) -> KindNode:
    """`{% deckkind deck.kind %}…{% enddeckkind %}`. It takes a try's `deck_kind` too."""
    _name, kind = token.split_contents()
    nodelist = parser.parse(("enddeckkind",))
    parser.delete_first_token()
    return KindNode(parser.compile_filter(kind), nodelist)


@register.simple_tag
def alike() -> str:
    return active_kind().alike_sign


@register.simple_tag
def unlike() -> str:
    return active_kind().unlike_sign


@register.filter
@takes_holes
def maths(text: str) -> SafeString:
    return _typeset(text, active_kind(), translation.get_language(), spoken=True)


@register.filter
@takes_holes
def silent_maths(text: str) -> SafeString:
    """Without the spoken form, for a copy that screen readers skip."""
    return _typeset(text, active_kind(), translation.get_language(), spoken=False)


@lru_cache(maxsize=12288)
def _typeset(text: str, kind: DeckKind, language: str, *, spoken: bool) -> SafeString:
    try:
        return SafeString(kind.typeset(kind.parse(text), notation(), spoken=spoken))
    except Unreadable:
        # A page with something stored that cannot be typeset must still open.
        return escape(Truncator(text).chars(LONGEST_AS_TEXT))


@register.filter
@takes_holes
def keys(text: str) -> SafeString:
    """What a card adds to the keypad."""
    return _keys(text, active_kind(), translation.get_language())


@lru_cache(maxsize=8192)
def _keys(text: str, kind: DeckKind, language: str) -> SafeString:
    try:
        found = kind.keys(kind.parse(text))
    except Unreadable:
        found = ()
    key = '<button type="button" tabindex="-1" data-key="{}"{}>{}</button>'
    return format_html_join("", key, (_parts_of(one) for one in found))


def _parts_of(key: Key) -> tuple[str, str, str]:
    if len(key.text) == 1 and key.text.isalpha() and not key.name:
        return key.text, "", format_html("<i>{}</i>", key.text)
    text = translation.gettext(key.text)
    label = key.name and format_html(' aria-label="{}"', translation.gettext(key.name))
    return text, label, text.strip()


def preview(typed: str, kind: DeckKind) -> str:
    """Text that is still being typed, typeset. Empty while it cannot be read."""
    try:
        return kind.typeset_draft(typed, notation())
    except Unreadable:
        return ""


@register.filter
def sign(operation: str) -> str:
    return {"-": "−", "*": "·", "/": notation().division_sign}.get(operation, operation)
