"""What one browser shows, so that only what has changed is rendered and sent.

Each field of a game's view is a part, rendered by the partial of that name in the game's
`parts.html`. A tuple is a list, whose items have a `key` and are sent one by one.
"""

from collections.abc import Hashable
from typing import Any

from msgspec.structs import astuple

from classroom.play.live import stencils
from classroom.play.standings import Standings

NOT_SHOWN = object()


class Screen:
    def __init__(self, game_id: str, names: tuple[str, ...], language: str) -> None:
        self._game_id = game_id
        self._names = stencils.as_fillings(names)
        self._language = language
        self._shown: tuple[Any, ...] = ()

    def changes(self, view: Any, standings: Standings | None) -> dict[str, Any]:
        """For each changed part its HTML, or for a list `[key]` or `[key, HTML]` for each item."""
        names, parts = (*view.__struct_fields__, "standings"), (*astuple(view), standings)
        shown, self._shown = self._shown or [NOT_SHOWN] * len(parts), parts
        return {
            name: self._change(name, part, before)
            for name, part, before in zip(names, parts, shown, strict=True)
            if part is not before and part != before
        }

    def _change(self, name: str, part: Any, before: Any) -> Any:
        if not isinstance(part, tuple):
            return "" if part is None else self._html(name, part)
        shown = {} if before is NOT_SHOWN else {item.key: item for item in before}
        return [
            [item.key] if shown.get(item.key) == item else [item.key, self._html(name, item)]
            for item in part
        ]

    def _html(self, name: str, part: Hashable) -> str:
        folder = "play" if name == "standings" else self._game_id
        return stencils.filled(f"{folder}/parts.html#{name}", part, self._names, self._language)
