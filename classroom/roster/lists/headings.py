"""The words above and below a list of names, in Swedish, Norwegian and English."""

import re
from enum import Enum, auto


class Kind(Enum):
    GIVEN = auto()
    MIDDLE = auto()
    FAMILY = auto()
    WHOLE = auto()
    FAMILY_THEN_GIVEN = auto()
    OTHER = auto()


GIVEN = "(?:f[öoø]r+e?|tilltals|dop|first|given|fore|christian)(?:namn|navn|names?)?"
MIDDLE = "(?:mellan|mellom|middle)(?:namn|navn|names?)"
FAMILY = "(?:efter|etter|släkt|slekts|familje|familie|last|family|sur)(?:namn|navn|names?)?"
PUPIL = "(?:elev(?:ens|er|ar|ene|erna)?|students?|pupils?|learners?|deltagare|deltakere?|barnets)"
NAME = (
    "(?:fullständigt|fullstendig|fullt|fulle|hela|hele|full|display|visnings)?(?:namn|navn|names?)"
)
AND = "(?:och|og|and)?"

LONGEST_HEADING = 50
# As in “Efternamn (folkbokfört)”. One with a comma gives the order of the names, and is kept.
REMARK = re.compile(r"\([^,]*\)")

NAME_HEADINGS = {
    Kind.GIVEN: f"{GIVEN}|{GIVEN}{AND}{MIDDLE}",
    Kind.MIDDLE: MIDDLE,
    Kind.FAMILY: FAMILY,
    Kind.WHOLE: f"{NAME}|{PUPIL}|{GIVEN}{AND}{FAMILY}|{NAME}{GIVEN}{FAMILY}",
    Kind.FAMILY_THEN_GIVEN: f"(?:{NAME})?{FAMILY}{AND}{GIVEN}",
}
OTHER_HEADING = re.compile(
    r"nr|no|id|(?:elev|person|student|löp)?(?:nummer|number|nr|id)|klass|klasse|class|grupp|gruppe"
    r"|group|årskurs|trinn|year|grade|kön|kjønn|gender|sex|datum|dato|date|poäng|poeng|points"
    r"|score|betyg|karakter|resultat|result|ämne|fag|subject|skola|skole|skule|school|ort|sted"
    r"|stad|city|status|roll|rolle|role|mentor|lärare|lærer|lærar|teacher|kontaktlærer|mobil|phone"
    r"|(?:epost|email|mail|mejl|adress|address|telefon|födelse|fødsel|birth|kommentar|comment"
    r"|anteckning|merknad|notes|användar|bruker|brukar|user|vårdnadshavar|förälder|foresatt"
    r"|føresett|forelder|guardian|parent).*"
)
TITLE_PATTERNS = (
    r"(?:klass(?:e|en)?|class|grupp|gruppe|group|årskurs|åk|trinn|matematikk?|maths?|mathematics"
    r"|lärare|kontaktlærer|lærer|teacher|antal|antall|totalt?|summa|utskriven|utskrift|skrevet ut"
    r"|printed|exported|exporterad|eksportert|läsår|skoleår|elever|elevar|pupils|students)"
    r"(?:$|\s|\d)",
    # These are people's names too, so they need a number beside them.
    r"(?:matte|mentor|sida|side|sum|page|year|list[ae]?)\b.*\d",
    r"sum$",
    r".*(?:(?:klass|elev|namn|navn|grupp|närvaro)e?list[ae]|\broster)\b",
    r".*(?:skolan|\bskola|skole|skule|\bschool)\b",
    r".*[^\W\d]:(?:\s|$)",
    r"\d+ (?:elever|elevar|pupils|students)\b",
    r"#",
)
TITLE = re.compile("|".join(TITLE_PATTERNS), re.IGNORECASE)


def kind(cell: str) -> Kind | None:
    """What a column holds, if this cell is a heading."""
    if not cell or len(cell) > LONGEST_HEADING or re.search(r"\d", cell):
        return None
    letters = re.sub(r"[\W_]", "", REMARK.sub("", cell).casefold())
    unqualified = re.sub(f"^{PUPIL}(?=.)|(?<=.)(?:på|of)?{PUPIL}$", "", letters)
    for candidate, pattern in NAME_HEADINGS.items():
        if re.fullmatch(pattern, letters) or re.fullmatch(pattern, unqualified):
            return candidate
    return Kind.OTHER if OTHER_HEADING.fullmatch(letters) else None


def is_over_names(cell: str) -> bool:
    return kind(cell) in NAME_HEADINGS


def is_title(cell: str) -> bool:
    """Such as “Klasslista 9B”, “Mentor: Karin” and “Totalt 28”."""
    return bool(TITLE.match(cell))
