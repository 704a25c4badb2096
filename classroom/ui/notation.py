"""How maths is written: in the reader's signs, and as the active kind of deck reads it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.utils import formats, translation

from games.kinds import EXPRESSIONS, DeckKind, Notation

DECIMAL_POINT = re.compile(r"\.(?=\d)")

# As the language does, it reaches filters, included templates and holes that are filled later.
ACTIVE_KIND: ContextVar[DeckKind] = ContextVar("active_kind", default=EXPRESSIONS)


def active_kind() -> DeckKind:
    return ACTIVE_KIND.get()


@contextmanager
def with_kind(kind: DeckKind) -> Iterator[None]:
    token = ACTIVE_KIND.set(kind)
    try:
        yield
    finally:
        ACTIVE_KIND.reset(token)


def notation() -> Notation:
    return Notation(decimal_sign(), formats.get_format("DIVISION_SIGN"), translation.gettext)


def decimal_sign() -> str:
    return str(formats.get_format("DECIMAL_SEPARATOR"))


def with_decimal_sign(text: str) -> str:
    """For where an expression is shown as plain text."""
    return DECIMAL_POINT.sub(decimal_sign(), text) if "." in text else text
