"""The many ways to type one sign, brought down to one character each."""

import re
import unicodedata
from functools import lru_cache

SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵖʳˢᵗᵘᵛʷˣʸᶻ"
FRACTION_SIGNS = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑⅒"
LATEX_FRACTION = r"\frac"

# U+F000 and up is how text in Word's Symbol font arrives.
_SPELLINGS = {
    "*": "·⋅×∙•∗✕✖⨯⨉⁎⋆‧⸱・\u0387\uf0d7\uf0b4\uf0b7\uf02a",
    "/": "⁄∕⧸╱\uf02f",
    ":": "÷∶꞉➗\uf0b8",
    "+": "➕˖\uf02b",
    "-": "−–—―‐‑‒⁃˗⸺⸻─➖\uf02d",
    "^": "ˆ˄",  # the first is what the dead key of a Nordic Mac keyboard leaves
    "(": "⟮❨\uf028",
    ")": "⟯❩\uf029",
    "√": "\uf0d6",
    "π": "\uf070",
    # Invisible times and plus, and blanks that are not counted as spaces.
    " ": "\u2062\u2064\u2800\u3164\uf020",
}
_PLAIN = {variant: plain for plain, variants in _SPELLINGS.items() for variant in variants}
# Cyrillic letters that look the same as Latin ones.
_PLAIN |= zip("\u0430\u0441\u0435\u0440\u0445\u0443", "acepxy", strict=True)
# Variation selectors, the emoji keycap and the grapheme joiner.
_PLAIN |= dict.fromkeys([*map(chr, range(0xFE00, 0xFE10)), "\u20e3", "\u034f"], "")

_LATEX = {
    **dict.fromkeys((r"\cdot", r"\times", r"\ast"), "*"),
    **dict.fromkeys((r"\dfrac", r"\tfrac"), LATEX_FRACTION),
    **dict.fromkeys((r"\,", r"\;", r"\:", "\\ ", r"\quad", r"\displaystyle"), " "),
    **dict.fromkeys((r"\left", r"\right", r"\!", r"\(", r"\)", r"\[", r"\]"), ""),
    r"\div": ":",
    r"\sqrt": "√",
    r"\pi": "π",
    r"\%": "%",
    r"\{": "{",
    r"\}": "}",
    "{,}": ",",
}
_PIECE = re.compile(r"\\[A-Za-z]+|\\.|\{,\}|(?P<times>\u2062(?=\d))|.", re.DOTALL)
_IN_DOLLARS = re.compile(r" *(\$\$?)([^$]+)\1 *")
_ROOT_NAME = re.compile("sqrt", re.IGNORECASE)


def plain(text: str) -> str:
    return plain_with_places(text)[0]


def plain_with_places(text: str) -> tuple[str, list[int]]:
    """With the index in `text` of each character of the result, and last of its end."""
    pieces, places = [], []
    for found in _PIECE.finditer(text):
        piece = found[0]
        if found["times"]:
            piece = "*"
        else:
            piece = _plain_character(piece) if len(piece) == 1 else _LATEX.get(piece, piece)
        pieces.append(piece)
        places += [found.start()] * len(piece)
    joined = "".join(pieces)
    # These two keep the length.
    if _IN_DOLLARS.fullmatch(joined):
        joined = joined.replace("$", " ")
    return _ROOT_NAME.sub("√   ", joined), [*places, len(text.rstrip())]


def lowered(raised: str) -> str:
    return plain(unicodedata.normalize("NFKC", raised))


def is_letter(character: str) -> bool:
    return unicodedata.category(character) in ("Ll", "Lu") and unicodedata.name(
        character, ""
    ).startswith(("LATIN", "GREEK"))


@lru_cache(maxsize=1024)
def _plain_character(character: str) -> str:
    if character.isspace():
        return " "
    if unicodedata.decomposition(character).startswith(("<wide>", "<narrow>", "<small>", "<font>")):
        character = unicodedata.normalize("NFKC", character)[0]
    return _PLAIN.get(character, "" if unicodedata.category(character) == "Cf" else character)
