"""Compiles the translations whenever Kortlek is built or installed, so nobody needs gettext."""

from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileTranslations(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        for path in Path(self.root).glob("classroom/locale/*/LC_MESSAGES/*.po"):
            with path.open("rb") as source:
                catalogue = read_po(source, abort_invalid=True)
            with path.with_suffix(".mo").open("wb") as compiled:
                write_mo(compiled, catalogue)
