"""Markup that is rendered once with holes in it, and filled in many times.

A template prints a hole as it would the value, or passes it to a filter that `takes_holes`.
"""

from collections.abc import Callable, Sequence
from functools import wraps
from html import escape
from typing import Any, TypeAlias

from django.utils.safestring import SafeString

# No expression that can be read has this in it, and no other text of a user's is in a stencil.
EDGE = "\0"
MOST_HOLES = 64

Filter: TypeAlias = Callable[[Any], str]
Stencil: TypeAlias = tuple[str, list[tuple[int, Filter, str]]]
"""The markup up to the first hole, and each hole with its filter and the markup after it."""


class Hole(str):
    __slots__ = ()


HOLES = tuple(Hole(f"{EDGE}{place}|{EDGE}") for place in range(MOST_HOLES))
_filters: dict[str, Filter] = {
    "": lambda value: str(value) if type(value) is int else escape(value)
}


def takes_holes(apply: Filter) -> Filter:
    """For a filter that gives safe markup. It is applied when the hole is filled."""
    _filters[apply.__name__] = apply

    @wraps(apply)
    def now_or_later(value: Any) -> str:
        if isinstance(value, Hole):
            return SafeString(value.replace("|", f"|{apply.__name__}"))
        return apply(value)

    return now_or_later


def cut_up(html: str) -> Stencil:
    first, *rest = html.split(EDGE)
    holes = (hole.split("|") for hole in rest[::2])
    pairs = zip(holes, rest[1::2], strict=True)
    return first, [(int(place), _filters[name], text) for (place, name), text in pairs]


def filled(stencil: Stencil, values: Sequence[Any]) -> str:
    """Each value goes where the hole with its place in `HOLES` was printed."""
    first, rest = stencil
    pieces = [first]
    for place, apply, text in rest:
        pieces += apply(values[place]), text
    return "".join(pieces)
