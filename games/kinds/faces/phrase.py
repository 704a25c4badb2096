"""A design of words, declared by its sentence and the maths that it stands for."""

import re
from collections.abc import Callable, Mapping
from typing import TypeAlias

from games import algebra
from games.algebra import Expr, Unreadable
from games.algebra.explaining import Mistake, Rule
from games.kinds.faces.data import LENGTH_UNITS, WrongData, need_room, numbers, written
from games.kinds.faces.face import Design, Face, Sentence

Template: TypeAlias = str | Callable[..., str]
"""A text with gaps such as `{a}`, or a function of the gaps' texts in their order.

`{p:decimal}` is a percentage as a decimal.
"""

_PERCENTAGES, _UNIT = ("p", "q"), "u"
_WIDEST_GAP = 7.5
_PLAIN_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?")
_NEEDS_NO_BRACKET = re.compile(r"[0-9.]+%?|[a-z]+|\([^()]*\)")
_NEEDS_NONE_AT_THE_START = re.compile(r"-?[0-9.]*[a-z]?(/[0-9]+)?")
_NEEDS_NONE_IN_A_SUM = re.compile(r"[0-9.]*[a-z]?(/[0-9]+)?")


def phrase(
    design_id: str,
    sentence: str,
    example: str,
    rule: Rule,
    maths: Template,
    misreadings: Mapping[Mistake, Template] | None = None,
    *,
    kind_id: str = "",
    unit: str = "",
) -> Design:
    """The data fills the English sentence's gaps in their order.

    The gaps `p` and `q` are percentages, and `u` is a unit of length. Any other is a number or a
    short expression.
    """
    names = list(dict.fromkeys(re.findall(r"%\((\w+)\)s", sentence)))

    def read(data: list[str]) -> Face:
        if len(data) != len(names):
            raise WrongData
        texts = {name: _text(name, part) for name, part in zip(names, data, strict=True)}
        shown = Sentence(sentence, {name: _shown(name, text) for name, text in texts.items()})
        wrong = {mistake: _filled(one, texts) for mistake, one in (misreadings or {}).items()}
        return Face(
            shown, _filled(maths, texts), wrong, "quantities" if _UNIT in names else kind_id
        )

    return Design(design_id, "words", example, rule, read, unit)


def _text(name: str, part: str) -> str:
    if name in _PERCENTAGES:
        if numbers([digits := part.removesuffix("%")], 1)[0] < 0 or "/" in digits:
            raise WrongData
        return f"{digits}%"
    if name == _UNIT:
        if part not in LENGTH_UNITS:
            raise WrongData
        return part
    try:
        return algebra.to_text(algebra.parse(part))
    except Unreadable:
        raise WrongData from None


def _shown(name: str, text: str) -> Expr | str:
    """Plain numbers are set like the words around them."""
    if name == _UNIT:
        return text
    expr = algebra.parse(text)
    need_room(algebra.extent(expr).width <= _WIDEST_GAP)
    if not _PLAIN_NUMBER.fullmatch(text.removesuffix("%")):
        return expr
    if text.isdigit() and int(text) >= 10_000:
        return f"{int(text):,}".replace(",", "\u202f")
    return text.replace("%", "\u00a0%")


def _filled(template: Template, texts: Mapping[str, str]) -> str:
    if callable(template):
        return template(*texts.values())

    def fill(gap: re.Match[str]) -> str:
        text, before, after = texts[gap[1]], template[: gap.start()], template[gap.end() :]
        if gap[2]:
            text = written(numbers([text.removesuffix("%")], 1)[0] / 100)
        if before.endswith("/") and text.endswith("%"):
            return f"({text})"
        pattern = _NEEDS_NO_BRACKET
        if before[-1:] in ("", "(", "=") and after[:1] not in ("^", "/"):
            pattern = _NEEDS_NONE_AT_THE_START
        elif before[-1:] in ("+", "-") and after[:1] in ("", "+", "-", ")", "="):
            pattern = _NEEDS_NONE_IN_A_SUM
        is_bare = _NEEDS_NO_BRACKET.fullmatch(text) or pattern.fullmatch(text)
        return text if is_bare else f"({text})"

    return re.sub(r"\{(\w+)(:decimal)?\}", fill, template)
