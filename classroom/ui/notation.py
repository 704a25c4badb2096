"""Mathematical signs, as the reader's country writes them."""

import re
from typing import TypedDict

from django.utils import formats

DECIMAL_POINT = re.compile(r"\.(?=\d)")


class Signs(TypedDict):
    decimal_sign: str
    division_sign: str


def signs() -> Signs:
    return Signs(decimal_sign=decimal_sign(), division_sign=formats.get_format("DIVISION_SIGN"))


def decimal_sign() -> str:
    return str(formats.get_format("DECIMAL_SEPARATOR"))


def with_decimal_sign(text: str) -> str:
    """For where an expression is shown as plain text."""
    return DECIMAL_POINT.sub(decimal_sign(), text) if "." in text else text
