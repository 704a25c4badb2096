"""A part's markup is rendered once for all tables, with holes for names and printed fields.

A cache of whole parts would seldom be hit, since names, times and cards differ between tables.
"""

import contextvars
import re
from collections.abc import Callable, Hashable
from functools import cache, lru_cache
from typing import Any, TypeAlias

from django.template import Context, Engine
from django.utils import translation
from msgspec.structs import replace

from classroom.ui.holes import HOLES, Stencil, cut_up, filled
from classroom.ui.notation import ACTIVE_KIND
from games.engine.printed import printed_fields
from games.kinds import DeckKind
from games.registry import GAMES

INDENTATION = re.compile(r"\n\s*")
MOST_SEATS = max(game.players[-1] for game in GAMES.values())
STENCILS_KEPT = 160

Filler: TypeAlias = Callable[[Any, tuple[str, ...]], str]
"""Gives a part's markup, for the names at a table."""


@cache
def of_game(game_id: str, language: str, kind: DeckKind) -> dict[str, Filler]:
    return _Fillers(game_id, language, kind)


class _Fillers(dict[str, Filler]):
    """By the name of the part."""

    def __init__(self, game_id: str, language: str, kind: DeckKind) -> None:
        self._game_id = game_id
        # `translation.override` would cost as much as a small part does.
        self._in_language = contextvars.Context()
        self._in_language.run(translation.activate, language)
        self._in_language.run(ACTIVE_KIND.set, kind)

    def __missing__(self, name: str) -> Filler:
        folder = "play" if name == "standings" else self._game_id
        template = Engine.get_default().get_template(f"{folder}/parts.html#{name}")

        # Each part keeps its own, or those that never recur would push out those that do.
        @lru_cache(maxsize=STENCILS_KEPT, typed=True)
        def stencil_of(part: Hashable) -> Stencil:
            context = Context({"part": part, "names": HOLES[:MOST_SEATS]}, use_l10n=False)
            return cut_up(INDENTATION.sub(" ", template.render(context)).strip())

        # A table's seats are shown one after another, and most of what is new is the same to all.
        @lru_cache(maxsize=MOST_SEATS, typed=True)
        def fill(part: Hashable, names: tuple[str, ...]) -> str:
            return self._in_language.run(_filled, stencil_of, part, names)

        self[name] = fill
        return fill


def _filled(stencil_of: Callable[[Hashable], Stencil], part: Any, names: tuple[str, ...]) -> str:
    values: list[Any] = [*names, *[None] * (MOST_SEATS - len(names))]
    holes = {}
    for field in printed_fields(part.__class__):
        if value := getattr(part, field):
            holes[field] = _cut_out(value, values)
    return filled(stencil_of(replace(part, **holes) if holes else part), values)


def _cut_out(value: Any, values: list[Any]) -> Any:
    if isinstance(value, tuple):
        return tuple([_cut_out(one, values) for one in value])
    # Equal expressions get the same hole, so a template may compare them.
    if isinstance(value, str) and value in values[MOST_SEATS:]:
        return HOLES[values.index(value, MOST_SEATS)]
    values.append(value)
    return HOLES[len(values) - 1]
