"""The name in one cell, without what people write around it."""

import re
import unicodedata

INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
NUMBERING = re.compile(r"^(?:\(?\d{1,3}(?:\s?[.):–-]+\s*|\s+)|[-–—•·*▪◦●☐]+\s*)")
# An e-mail address, an identity or telephone number, a date, or a class such as 9B.
NOT_A_NAME = re.compile(
    r"\S*@\S*|https?://\S*|\(?\+?\d[\d ./:-]{2,}\d\S*|\(?\b\d{1,2}[^\W\d_]\d?\b\)?"
)
PARTICLES = {"af", "av", "al", "bin", "da", "de", "del", "den", "der", "di", "el", "van", "von"}
FAMILY_ENDING = re.compile(
    r"..(?:sson|nson|lson|sen|berg|str[öø]m|lund|[qk]vist|gren|stad|dahl|dal|land|holm|haug|vik"
    r"|rud|bakken|blad|stedt|borg|näs|nes|sæther|dóttir|inen|ski|ska|[io]vić)$"
)
# Longer than any name. Cutting here keeps the patterns quick on a huge cell.
LONGEST_CELL = 2000


def tidy(cell: str) -> str:
    letters = unicodedata.normalize("NFC", INVISIBLE.sub("", cell[:LONGEST_CELL]))
    return " ".join(letters.split())


def name_in(cell: str) -> str:
    """Given name first. Empty if the cell holds no name."""
    parts = parts_of(cell)
    return " ".join(reversed(parts) if len(parts) == 2 else parts)


def parts_of(cell: str) -> list[str]:
    """What stands between the commas."""
    text = NOT_A_NAME.sub("", NUMBERING.sub("", cell))
    parts = (" ".join(part.split()).strip(" -–:;") for part in text.split(","))
    unquoted = (re.sub(r"""^(["'])(.*)\1$""", r"\2", part) for part in parts)
    return [part for part in unquoted if any(map(str.isalpha, part))]


def given_first(name: str) -> str:
    """Turn “von Essen Maja” round. The family name is taken to be one word and its particles."""
    words = name.split()
    end = next((at for at, word in enumerate(words) if word.casefold() not in PARTICLES), 0) + 1
    return " ".join(words[end:] + words[:end])


def looks_like_family_name(name: str) -> bool:
    return bool(FAMILY_ENDING.search(name.casefold()))
