"""The words above and below a list of names, in Swedish, Norwegian and English."""

import re
from enum import Enum, auto

from classroom.roster.lists import cells
from classroom.roster.lists.roles import GUARDIAN, PUPIL, STAFF, is_also_a_name


class Kind(Enum):
    GIVEN = auto()
    MIDDLE = auto()
    FAMILY = auto()
    WHOLE = auto()
    FAMILY_THEN_GIVEN = auto()
    GUARDIAN = auto()
    IDENTIFIER = auto()
    ROLE = auto()
    STATUS = auto()
    # Yes or no.
    ACTIVE = auto()
    CLASS = auto()
    GROUP = auto()
    # When someone joined or left a meeting.
    VISIT = auto()
    # A subject, a day or a room, of which a pupil may have many.
    OCCASION = auto()
    OTHER = auto()


GIVEN = "(?:f[öoø]r+e?|tilltals|dop|first|given|fore|christian(?=name))(?:namn|navn|names?)?"
MIDDLE = "(?:mellan|mellom|middle)(?:namn|navn|names?)?"
FAMILY = "(?:efter|etter|släkt|slekts|familje|familie|last|family|sur)(?:namn|navn|names?)?"
NAME = (
    "(?:fullständigt|fullstendig|fullt|fulle|hela|hele|full|display|visnings)?(?:namn|navn|names?)"
)
IN_A_QUIZ = (
    f"(?:skriv|whatis|whats)?(?:ditt|your){NAME}|(?:namn|navn)etditt|(?:vad|hva|kva)hei?terdu"
    "|players?|spelare?|spiller"
)
AND = "(?:och|og|and)?"

GROUP = r"(?:grupp|gruppe|group|lag|team|bord|table) ?\d{1,2}"

LONGEST_HEADING = 50
# As in “Efternamn (folkbokfört)”. One with a comma gives the order of the names, and is kept.
REMARK = re.compile(r"\([^,]*\)|\[.*\]")

NAME_HEADINGS = {
    Kind.GIVEN: f"{GIVEN}|{GIVEN}{AND}{MIDDLE}",
    Kind.MIDDLE: MIDDLE,
    Kind.FAMILY: FAMILY,
    Kind.WHOLE: f"{NAME}|{PUPIL}|{GIVEN}{AND}{FAMILY}|{NAME}{GIVEN}{FAMILY}|{IN_A_QUIZ}",
    Kind.FAMILY_THEN_GIVEN: f"(?:{NAME})?{FAMILY}{AND}{GIVEN}",
}
HEADINGS = {
    **NAME_HEADINGS,
    Kind.GUARDIAN: f".*{GUARDIAN}.*|vh(?:{NAME})?|mamma|pappa|mor|far|mother|father|[ck]onta[ck]t",
    Kind.IDENTIFIER: (
        "(?:sis|sourced|feide)?(?:user|login|användar|bruker|brukar)?(?:id|name|namn|navn)"
        f"|(?:{PUPIL}|person|fødsels|id)(?:nummer|number|nr|id)|pnr|fnr|ssn|upn|identifier"
        "|(?:epost|email|mail|mejl)(?:add?ress?e?)?"
        "|födelsedatum|född|fødselsdato|født|fødd|dateofbirth|birthdate|dob"
    ),
    Kind.ROLE: (
        "(?:user|användar|bruker|brukar|course|kurs|person|enrollment|member)?"
        "(?:roll(?:e|er|ar)?|roles?|type?)|kategori|category|befattning|stilling"
        "|(?:job|jobb|employee)?(?:title|titt?el)|fun[ck]tion|funksjon|position"
    ),
    Kind.STATUS: "(?:enrollment|account|konto)?status",
    Kind.ACTIVE: "aktiv|(?:is)?active|(?:account)?enabled(?:user)?",
    Kind.CLASS: (
        f"(?:hem|stam)?(?:klass(?:e|er)?|class(?:es)?)(?:{NAME})?|sections?|se[kc]tion|seksjon"
        "|basisgruppe|kontaktgruppe|homeroom|form|årskurs|(?:års)?trinn"
    ),
    Kind.GROUP: f"(?:undervisnings|mentors?)?(?:grupp(?:e|er)?|groups?)(?:{NAME})?",
    Kind.VISIT: (
        "(?:first|last)?(?:join|leave)(?:time)?|useraction|användaråtgärd|bruk[ea]rhandling"
        "|.*(?:anslutning|tilkobling|tilkopling).*"
    ),
    Kind.OCCASION: (
        "datum|dato|date|tid|time|timestamp|tidsst[äe]mpel|ämne|fag|subject|kurs|course|lektion|lesson"
        "|sal|rom|room|period|uppgift|oppgave|oppgåve|assignments?|relation|relasjon|relationship"
    ),
    Kind.OTHER: (
        "nr|no|(?:löp)?(?:nummer|number|nr)|year|grade|kön|kjønn|gender|sex|poäng"
        "|poeng|points|score|betyg|karakter|resultat|result|skola|skole|skule|school|ort|sted"
        f"|city|mobil|phone|.*{STAFF}(?:e|er|ar|s|ns|ens)?(?:{NAME}|{GIVEN}|{FAMILY})?"
        "|(?:epost|email|mail(?![aei])|mejl|adress|address|telefon|födelse|fødsel|birth(?![ae])"
        "|kommentar|comment|anteckning|merknad|notes|användar|bruker|brukar|user).*"
    ),
}
HEADING = re.compile("|".join(f"(?P<{each.name}>{words})" for each, words in HEADINGS.items()))
OF_A_PUPIL = re.compile(f"^(?:{PUPIL}s?|legal)(?=.)|(?<=.)(?:på|of)?{PUPIL}$")
OF_AN_ADULT = re.compile(rf"[(\[].*(?:({GUARDIAN})|{STAFF})")
TITLE_PATTERNS = (
    r"(?:klass|klassen|class|grupp|gruppe|group|årskurs|åk|trinn|matematikk?|maths?|mathematics"
    r"|(?:klass|kontakt|fag)?(?:lärare|lærer|lærar)|teacher|antal|antall|totalt?|summa|utskrive[nt]"
    r"|utskrift|skrevet ut|skrive ut|printed|exported|exporterad|eksportert|läsår|sk[ou]leår"
    r"|elever|elevar|pupils|students)(?:$|\s|\d)",
    # These are people's names too, so they need a number beside them.
    r"(?:klasse|matte|mentor|sida|side|sum|page|year|sal|rom|room|list[ae]?)\b.*\d",
    r"(?:sum|date|datum|dato|klasse)$",
    r".*(?:(?:klass|elev|namn|navn|grupp|närvaro)e?list[ae]|\broster)\b",
    r".*(?:\w(?:skolan?|sk[ou]len?)|(?-i: (?:skolan?|sk[ou]le|school)))\b(?<!\beskola)",
    r".*[^\W\d]:(?:\s|$)",
    r"\d+ (?:elever|elevar|pupils|students)\b",
    r"#",
    rf"(?:{GROUP}|flickor|pojkar|tjejer|killar|jenter|gutter|gutar|girls|boys)$",
    rf"(?:\w*{STAFF}e?n? [-–—]|(?!mentor)\w*{STAFF}e?n? [^\s,]+) \S",
    # A letter around the list.
    r"(?:hej|hejsan|hello|dear|kära|kjære|mvh|hälsningar|hilsen)\b|(?:hei|hi)\b(?:$|[^,]*[,!]$)",
    # What a web page has around its list.
    r"(?:åtgärder|handling[ea]r|actions)$",
    r"(?:\w+ )?\d+ ?(?:[-–]|till?|to) ?\d+ (?:av|of) \d+",
    r"(?:profil|profile )?(?:bilde?|bilete|foto|picture|photo|avatar) (?:på|av|för|for|of) ",
    # A gradebook's own rows, and the pupil that a teacher tries a course as.
    r".*\b(?:points|(?:max)?poäng|(?:maks)?poeng|average|medel(?:värde|betyg)|genomsnitt|gjennomsnitt)\b",
    r"(?:median|medel|snitt|högsta?|lägsta?|h[øo][yg][ea]ste?|l[aå][vg][ea]ste?|highest|lowest"
    r"|standardavvik\w*)(?:$|(?-i: [a-zåäöæø]+$))",
    r"(?:(?:test|pr[öø]ve|demo)\W*(?:student|elev)|(?:student|elev)\W*test)$",
    r".*_previewuser\b",
)
TITLE = re.compile("|".join(TITLE_PATTERNS), re.IGNORECASE)
TITLE_OR_NAME = re.compile(r"klasse |[^,]+ (?:skolan?|sk[ou]le|school)\b", re.IGNORECASE)
SIGN_OFF = re.compile(
    r"(?:(?:med |många )?(?:vänlig|vennl[ie]g|beste?|bästa|kind)a? )?"
    r"(?:hälsning(?:ar)?|hilsen|helsing|regards|mvh)\W*",
    re.IGNORECASE,
)
MENTOR = re.compile(r"mentor ([^\s,]+) [^\s,(]+$", re.IGNORECASE)


def kind(cell: str) -> Kind | None:
    """What a column holds, if this cell is a heading."""
    if not cell or len(cell) > LONGEST_HEADING or "@" in cell:
        return None
    text = cell.casefold()
    letters = re.sub(r"[\W\d_]", "", REMARK.sub("", text))
    match = HEADING.fullmatch(letters)
    if not match or match.lastgroup == Kind.OTHER.name:
        match = HEADING.fullmatch(OF_A_PUPIL.sub("", letters)) or match
    if not match:
        return None
    if adult := OF_AN_ADULT.search(text):
        return Kind.GUARDIAN if adult[1] else Kind.OTHER
    found = Kind[str(match.lastgroup)]
    # Guardians are numbered, but “Elev 1” and “Klass 9” are no headings.
    return found if found is Kind.GUARDIAN or not re.search(r"\d", cell) else None


def is_only_a_heading(cell: str) -> bool:
    return bool(kind(cell)) and not is_also_a_name(cell)


def is_over_names(cell: str) -> bool:
    return kind(cell) in NAME_HEADINGS


def names_a_pupil(heading: str) -> bool:
    return bool(re.search(PUPIL, heading.casefold()))


def is_title(cell: str) -> bool:
    """Such as “Klasslista 9B”, “Mentor: Karin” and “Totalt 28”."""
    return bool(TITLE.match(cell)) or _is_row_of_headings(cell)


def is_sentence(text: str) -> bool:
    """A name typed without capitals has fewer words, and no full stop."""
    small = [word for word in text.split() if word.islower() and word not in cells.PARTICLES]
    return len(small) >= (3 if text.endswith((".", "!", "?")) else 6)


def _is_row_of_headings(cell: str) -> bool:
    """A PDF has only spaces between them, as in “Nr Navn Klasse”."""
    words = cell.split()
    return len(words) > 1 and all(map(kind, words)) and any(map(is_over_names, words))


def may_be_title(cell: str) -> bool:
    """Such as “Klasse Ugla” and “Oak School”, which are titles only where a title would stand."""
    if cells.NUMBERING.match(cell) or cells.FAMILY_ENDING.search(cell.casefold()):
        return False
    return bool(TITLE_OR_NAME.match(cell))


def names_the_mentor(line: str) -> bool:
    """“Mentor Karin Ek” on a line of its own. On a full row, Mentor is a given name."""
    match = MENTOR.match(line)
    return bool(match and match[1].casefold() not in cells.PARTICLES)
