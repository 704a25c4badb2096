"""The many ways to type one sign, brought down to one character each."""

import re
import unicodedata

SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ᵃᵇᵏᵐⁿˣʸ"
FRACTION_SIGNS = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅐⅛⅜⅝⅞⅑⅒"

# Read letter by letter these would be products, which nobody means.
FUNCTION_NAME = re.compile(
    r"(?:arc)?(?:sin|cos|tan)|(?:log|exp|abs|cbrt|root|cot|sec|csc|ln|lg)(?= *[(\[{0-9])"
    r"|log|(?:ln|lg)(?= +[a-z])",
    re.IGNORECASE,
)
ROOT_NAME = re.compile("sqrt", re.IGNORECASE)

_SPELLINGS = {
    "*": "·⋅×∙•∗✕",
    "/": "⁄∕",
    ":": "÷∶",
    "-": "−–—‐‑‒",
    "^": "ˆ",  # what the dead key of a Nordic Mac keyboard leaves
    " ": "\u200b\u2060\ufeff",
}
_PLAIN = {variant: plain for plain, variants in _SPELLINGS.items() for variant in variants}


def plain(text: str) -> str:
    """Character for character, so that a position in the result is one in the text."""
    return "".join(map(_plain_character, text))


def lowered(raised: str) -> str:
    return plain(unicodedata.normalize("NFKC", raised))


def is_letter(character: str) -> bool:
    return unicodedata.category(character) in ("Ll", "Lu") and unicodedata.name(
        character, ""
    ).startswith(("LATIN", "GREEK"))


def _plain_character(character: str) -> str:
    if character.isspace():
        return " "
    if unicodedata.decomposition(character).startswith(("<wide>", "<font>")):
        character = unicodedata.normalize("NFKC", character)[0]
    return _PLAIN.get(character, character)
