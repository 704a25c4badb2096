"""A part's markup is rendered once for all tables, with holes for names and printed numbers."""

import re
from collections.abc import Callable, Hashable, Sequence
from contextvars import Context as ContextOfItsOwn
from functools import cache, lru_cache
from html import escape
from typing import Any, TypeAlias

from django.template import Context
from django.template.loader import get_template
from django.utils import translation
from msgspec.structs import replace

from games.engine.printed import printed_fields
from games.registry import GAMES

INDENTATION = re.compile(r"\n\s*")
# No expression that can be read has this in it, and no other text of a user's is rendered here.
EDGE = "\0"
MOST_SEATS = max(game.players[-1] for game in GAMES.values())
NAME_HOLES = tuple(f"{EDGE}{seat}{EDGE}" for seat in range(MOST_SEATS))
STENCILS_KEPT = 160

Stencil: TypeAlias = tuple[str, list[tuple[int, str]]]
"""The markup up to the first hole, and each hole with the markup after it."""


def as_fillings(names: Sequence[str]) -> tuple[str, ...]:
    return (*map(escape, names), *[""] * (MOST_SEATS - len(names)))


def filled(template: str, part: Hashable, names: Sequence[str], language: str) -> str:
    """`names` come from `as_fillings`."""
    fillings = list(names)
    if fields := printed_fields(type(part)):
        holes = {name: _cut_out(getattr(part, name), fillings) for name in fields}
        part = replace(part, **holes)  # type: ignore[type-var]
    first, rest = _stencils(template, language)(part)
    return first + "".join([fillings[hole] + text for hole, text in rest])


def _cut_out(value: Any, fillings: list[str]) -> Any:
    if not value:
        return value
    if isinstance(value, tuple):
        return tuple([_cut_out(one, fillings) for one in value])
    fillings.append(str(value))
    return f"{EDGE}{len(fillings) - 1}{EDGE}"


@cache
def _stencils(name: str, language: str) -> Callable[[Hashable], Stencil]:
    """Each template keeps its own, or parts that never recur would push out those that do."""
    template = get_template(name).template  # type: ignore[attr-defined]
    # `translation.override` would cost as much as a small part does.
    speaking = ContextOfItsOwn()
    speaking.run(translation.activate, language)

    @lru_cache(maxsize=STENCILS_KEPT, typed=True)
    def stencil(part: Hashable) -> Stencil:
        context = Context({"part": part, "names": NAME_HOLES}, use_l10n=False)
        html = speaking.run(template.render, context)
        first, *rest = INDENTATION.sub(" ", html).strip().split(EDGE)
        return first, list(zip(map(int, rest[::2]), rest[1::2], strict=True))

    return stencil
