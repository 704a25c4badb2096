import re


def id_in(text: str | None) -> int:
    """Of a row, from a form or an address. 0, which no row has, for what is no id."""
    return int(text) if text and re.fullmatch("[0-9]{1,18}", text) else 0
