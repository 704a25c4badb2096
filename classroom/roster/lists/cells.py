"""The name in one cell, without what people write around it."""

import re
import unicodedata

INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
NUMBERING = re.compile(r"^(?:\(?\d{1,3}(?:\s?[.):–-]+\s*|\s+)|[-–—•·*+▪◦●☐]+\s*)")
E_MAIL = r"(?<![^\s,])[^\s,]*@[^\s,]*"
# An identity number, a telephone number or a date.
LONG_NUMBER = r"\(?\+?\d[\d ./:-]{2,}\d[^\s,]*"
CLASS_NAME = r"\(?\b\d{1,2}[^\W\d_]\d?\b\)?"
NOT_A_NAME = re.compile(rf"{E_MAIL}|https?://\S*|{LONG_NUMBER}|{CLASS_NAME}")
QUOTED = re.compile(r"""^["'“”«]+([^"“”]*?)["'”»]+$""")
# After a whole name, as in “Eva Ek (ny)” and “Eva Ek – extra tid”.
REMARK = re.compile(r"(?<=\S)( \S+?)(?: ?\*+| ?\(([^()]+)\)| [-–—] (.+))$")
# A profile without a picture shows initials, which are copied with the name.
INITIALS = re.compile(r"([^\W\d_])([^\W\d_])(\1.* \2.+)", re.IGNORECASE)
PARTICLES = {"af", "av", "al", "bin", "da", "de", "del", "den", "der", "di", "el", "van", "von"}
FAMILY_ENDING = re.compile(
    r"(?:sson|nson|lson|sen|berg|str[öø]m|lund|[qk]vist|gren|stad|dahl|dal|land|holm|haug|vik"
    r"|rud|bakken|blad|stedt|borg|näs|nes|sæther|dóttir|inen|ski|ska|[io]vić)$"
)
APOSTROPHE = re.compile("['`\xb4\u02b9\u02bb-\u02bf\u2018\u2019\u201b\u2032\uff07]")
HYPHEN = re.compile("[-\u2010-\u2015\u2212]")
# Longer than any name. Cutting here keeps the patterns quick on a huge cell.
LONGEST_CELL = 300


def tidy(cell: str) -> str:
    letters = unicodedata.normalize("NFC", INVISIBLE.sub("", cell[:LONGEST_CELL]))
    return " ".join(letters.split())


def name_key(name: str) -> str:
    """Equal for two ways to type one name. Accents count, since Hägg is not Hagg."""
    letters = unicodedata.normalize("NFKC", APOSTROPHE.sub("'", tidy(name)).casefold())
    return " ".join(HYPHEN.sub(" ", letters).split())


def name_in(cell: str) -> str:
    """Given name first. Empty if the cell holds no name."""
    parts = parts_of(cell)
    return " ".join(reversed(parts) if len(parts) == 2 else parts)


def parts_of(cell: str) -> list[str]:
    """What stands between the commas."""
    text = NOT_A_NAME.sub("", NUMBERING.sub("", cell))
    text = _without_initials(_without_remark(QUOTED.sub(r"\1", text.strip(" ,;"))))
    parts = (" ".join(part.split()).strip(" -–:;") for part in text.split(","))
    unquoted = (QUOTED.sub(r"\1", part) for part in parts)
    return [part for part in unquoted if any(map(str.isalpha, part))]


def are_initials(line: str, name: str) -> bool:
    return len(line) == 2 and _without_initials(line + name) == name


def _without_initials(text: str) -> str:
    match = INITIALS.fullmatch(text)
    # “AMANDA MOEN” begins with a name.
    return match[3] if match and text[:3].isupper() and text[3].islower() else text


def _without_remark(text: str) -> str:
    """What has a capital may be part of the name, as in “Eva Berg - Ek” and “Robert Ek (Bob)”."""
    if not (match := REMARK.search(text)):
        return text
    words = (match[2] or match[3] or "").split()
    is_of_the_name = words and not any(word.islower() and word not in PARTICLES for word in words)
    return text if is_of_the_name or text.islower() else text[: match.end(1)]


def given_first(name: str) -> str:
    """Turn “von Essen Maja” round. The family name is taken to be one word and its particles."""
    words = name.split()
    end = next((at for at, word in enumerate(words) if word.casefold() not in PARTICLES), 0) + 1
    return " ".join(words[end:] + words[:end])


def are_given_then_family(firsts: list[str], lasts: list[str]) -> bool:
    """Whether two columns are mostly single words, and only the second ends like surnames."""
    early, late = (
        sum(bool(FAMILY_ENDING.search(name.casefold())) for name in names)
        for names in (firsts, lasts)
    )
    are_words = all(
        sum(" " in name for name in names) * 2 < len(names) for names in (firsts, lasts)
    )
    return are_words and late >= max(2, len(lasts) / 3, early * 4)
