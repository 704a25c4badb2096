"""What one browser shows, so that only what has changed is rendered and sent.

Each field of a game's view is a part, rendered by the partial of that name in the game's
`parts.html`. A tuple is a list, whose items have a `key` and are sent one by one.
"""

import re
from collections.abc import Hashable
from functools import lru_cache
from typing import Any

from django.template.loader import get_template
from django.utils import translation
from msgspec.structs import asdict

from classroom.play.standings import Standings

INDENTATION = re.compile(r"\s*\n\s*")


class Screen:
    def __init__(self, game_id: str, names: tuple[str, ...], language: str) -> None:
        self._game_id = game_id
        self._names = names
        self._language = language
        self._shown: dict[str, Any] = {}

    def changes(self, view: Any, standings: Standings | None) -> dict[str, Any]:
        """For each changed part its HTML, or for a list `[key]` or `[key, HTML]` for each item."""
        parts = asdict(view) | {"standings": standings}
        changes = {
            name: self._change(name, part)
            for name, part in parts.items()
            if name not in self._shown or self._shown[name] != part
        }
        self._shown = parts
        return changes

    def _change(self, name: str, part: Any) -> Any:
        if not isinstance(part, tuple):
            return "" if part is None else self._html(name, part)
        shown = {item.key: item for item in self._shown.get(name, ())}
        return [
            [item.key] if shown.get(item.key) == item else [item.key, self._html(name, item)]
            for item in part
        ]

    def _html(self, name: str, part: Hashable) -> str:
        folder = "play" if name == "standings" else self._game_id
        return _render(f"{folder}/parts.html#{name}", part, self._names, self._language)


@lru_cache(maxsize=4096, typed=True)
def _render(template: str, part: Hashable, names: tuple[str, ...], language: str) -> str:
    with translation.override(language):
        html = get_template(template).render({"part": part, "names": names})
    return INDENTATION.sub(" ", html).strip()
