"""The file that a command is given."""

from pathlib import Path

from games.messages import Message, Refusal
from games.messages import gettext_noop as _


def content_of(path: Path, largest: int | None = None) -> bytes:
    """Of a file that is too large, only enough is read for the caller to refuse it."""
    try:
        with path.open("rb") as file:
            return file.read(-1 if largest is None else largest + 1)
    except OSError as error:
        problem = _("Can't read %(file)s: %(reason)s.")
        message = Message(problem, file=str(path), reason=str(error.strerror))
        raise Refusal("file", message) from None
