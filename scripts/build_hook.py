"""Compiles the translations, so nobody needs gettext, and compresses a wheel's static files."""

import gzip
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BuildHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._compile_translations()
        self._scratch = TemporaryDirectory()
        # In a checkout, the copies would go stale as soon as a file was edited.
        if version != "editable":
            build_data["force_include"].update(self._compress_static_files())

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()

    def _compress_static_files(self) -> dict[str, str]:
        """Each copy's place in the wheel. WhiteNoise looks for it beside the original."""
        places = {}
        for path in sorted(Path(self.root).glob("classroom/static/**/*")):
            if path.suffix in (".css", ".js", ".svg"):
                copy = Path(self._scratch.name, str(len(places)))
                copy.write_bytes(gzip.compress(path.read_bytes(), mtime=0))
                places[str(copy)] = f"{path.relative_to(self.root).as_posix()}.gz"
        return places

    def _compile_translations(self) -> None:
        for path in Path(self.root).glob("classroom/locale/*/LC_MESSAGES/*.po"):
            with path.open("rb") as source:
                catalogue = read_po(source, abort_invalid=True)
            with path.with_suffix(".mo").open("wb") as compiled:
                write_mo(compiled, catalogue)
