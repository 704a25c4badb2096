"""Mathematical signs, as the reader's country writes them."""

import re

from django.utils import formats, translation

from games.kinds import Notation

DECIMAL_POINT = re.compile(r"\.(?=\d)")


def notation() -> Notation:
    return Notation(decimal_sign(), formats.get_format("DIVISION_SIGN"), translation.gettext)


def decimal_sign() -> str:
    return str(formats.get_format("DECIMAL_SEPARATOR"))


def with_decimal_sign(text: str) -> str:
    """For where an expression is shown as plain text."""
    return DECIMAL_POINT.sub(decimal_sign(), text) if "." in text else text
