"""What one browser shows, so that only what has changed is rendered and sent.

Each field of a game's view is a part, rendered by the partial of that name in the game's
`parts.html`. A tuple is a list, whose items have a `key` and are sent one by one.
"""

from typing import Any

from msgspec.structs import astuple

from classroom.live import stencils
from classroom.play.results.standings import Standings
from games.kinds import DeckKind

NOT_SHOWN = object()


class Screen:
    def __init__(self, game_id: str, names: tuple[str, ...], language: str, kind: DeckKind) -> None:
        self._stencils = stencils.of_game(game_id, language, kind)
        self._names = names
        self._shown: tuple[Any, ...] = ()

    def rename(self, seats: frozenset[int], name: str) -> None:
        """A new name may be in any part, so all are sent again."""
        names = tuple(name if seat in seats else old for seat, old in enumerate(self._names))
        if names != self._names:
            self._names, self._shown = names, ()

    def changes(self, view: Any, standings: Standings | None) -> dict[str, Any]:
        """For each changed part its HTML, or for a list `[key]` or `[key, HTML]` for each item."""
        names, parts = (*view.__struct_fields__, "standings"), (*astuple(view), standings)
        shown, self._shown = self._shown or [NOT_SHOWN] * len(parts), parts
        changes: dict[str, Any] = {}
        for name, part, before in zip(names, parts, shown, strict=True):
            if part is before or part == before:
                continue
            if isinstance(part, tuple):
                changes[name] = self._items(name, part, () if before is NOT_SHOWN else before)
            else:
                changes[name] = "" if part is None else self._stencils[name](part, self._names)
        return changes

    def _items(self, name: str, items: tuple[Any, ...], before: tuple[Any, ...]) -> list[Any]:
        fill = self._stencils[name]
        return [
            (item.key,) if item in before else (item.key, fill(item, self._names)) for item in items
        ]
