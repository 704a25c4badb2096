"""A part's markup is rendered once for all tables, with holes for names and printed numbers."""

import re
from collections.abc import Callable, Hashable, Sequence
from contextvars import Context as ContextOfItsOwn
from functools import cache, lru_cache, partial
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
Filler: TypeAlias = Callable[[Any, Sequence[str]], str]
"""Gives a part's markup, for names that have been escaped."""


@cache
def of_game(game_id: str, language: str) -> dict[str, Filler]:
    return _Fillers(game_id, language)


class _Fillers(dict[str, Filler]):
    """By the name of the part."""

    def __init__(self, game_id: str, language: str) -> None:
        self._game_id = game_id
        # `translation.override` would cost as much as a small part does.
        self._speaking = ContextOfItsOwn()
        self._speaking.run(translation.activate, language)

    def __missing__(self, name: str) -> Filler:
        folder = "play" if name == "standings" else self._game_id
        template = get_template(f"{folder}/parts.html#{name}").template  # type: ignore[attr-defined]

        # Each part keeps its own, or those that never recur would push out those that do.
        @lru_cache(maxsize=STENCILS_KEPT, typed=True)
        def stencil_of(part: Hashable) -> Stencil:
            context = Context({"part": part, "names": NAME_HOLES}, use_l10n=False)
            return _cut_up(self._speaking.run(template.render, context))

        self[name] = partial(_filled, stencil_of)
        return self[name]


def _cut_up(html: str) -> Stencil:
    first, *rest = INDENTATION.sub(" ", html).strip().split(EDGE)
    return first, list(zip(map(int, rest[::2]), rest[1::2], strict=True))


def _filled(stencil_of: Callable[[Hashable], Stencil], part: Any, names: Sequence[str]) -> str:
    numbers: list[str] = []
    if fields := printed_fields(part.__class__):
        part = replace(part, **{name: _cut_out(getattr(part, name), numbers) for name in fields})
    html, rest = stencil_of(part)
    for hole, text in rest:
        html += (names[hole] if hole < MOST_SEATS else numbers[hole - MOST_SEATS]) + text
    return html


def _cut_out(value: Any, numbers: list[str]) -> Any:
    if not value:
        return value
    if isinstance(value, tuple):
        return tuple([_cut_out(one, numbers) for one in value])
    numbers.append(str(value))
    return f"{EDGE}{MOST_SEATS + len(numbers) - 1}{EDGE}"
