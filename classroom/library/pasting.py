"""Expressions as they come from a worksheet or a spreadsheet."""

import re

# Never a comma, which is a decimal sign.
_BETWEEN = re.compile(r"[;\t=]")
# "a)", "12)" and bullets. "1." and "-" are left alone: they may be part of the expression.
_LIST_MARK = re.compile(r"^\s*(?:(?:[a-zA-Z]|[0-9]{1,2})\)\s|•)")
# "(a)" could be a factor, so it is a mark only where several lines have one.
_BRACKETED_MARK = re.compile(r"^[ \t]*\([a-z]\)[ \t]+", re.MULTILINE)


def expressions_in(pasted: str) -> list[str]:
    if len(set(_BRACKETED_MARK.findall(pasted))) > 1:
        pasted = _BRACKETED_MARK.sub("", pasted)
    cells = (cell for line in pasted.splitlines() for cell in _BETWEEN.split(line))
    found = (_LIST_MARK.sub("", cell).strip() for cell in cells)
    return list(dict.fromkeys(filter(None, found)))
