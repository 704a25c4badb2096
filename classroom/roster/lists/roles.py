"""The words that say whether someone is a pupil, in Swedish, Norwegian and English."""

import re
from enum import Enum, auto

from classroom.roster.lists import cells


class Role(Enum):
    PUPIL = auto()
    # A guest or a presenter in a meeting, who may be either.
    UNCLEAR = auto()
    OTHER = auto()


PUPIL = (
    "(?:elev(?:ens?|er|ar|ene|ane|erna)?|student(?:s|er|ar)?|pupils?|learners?|barn(?:ets?)?"
    "|deltagare|deltak[ea]re?|participants?|attendees?|classmates|klasskamrater|klasskompisar|medelev[ea]r"
    "|klassekamerat[ea]r|members?|medlem(?:mar|mer)?)"
)
GUARDIAN = (
    "(?:vårdnadshavar|föräld(?:er|rar)|f[oø]res[ae]tt|foreld(?:er|re)|guardian|parent|pårørende"
    "|målsm[aä]n|anhörig|kontaktperson|contact(?:person|name))"
)
STAFF = (
    "(?:lärar|lærer|lærar|teacher|mentor|pedagog|instru[ck]t[oöø]r|assist[ae]nt|re[kc]tor"
    "|principal|föreståndare|handledare|veileder|rettleiar|rådgi[vj]|kurator|vikar(?:ie)?|tutor"
    "|lektor|adjunkt|arbeid[ae]r|resurs|sköterska|sykepleier|sjukepleiar|counsell?or)"
)
ADULT = (
    rf"\w*(?:{GUARDIAN}|{STAFF})(?:e|er|ar|en|s|skap)?|ta|aide|proctor|relative|designer|staff"
    r"|personale?|ansatte?|tilsette?|anställda?|admin(?:istrat[oöø]r)?(?:s|er)?|manager|owners?"
    r"|ägare|eiere?|eigar|observ(?:er|erar?|ing|at[öø]r)(?:: .*)?|(?:co-?)?host|värd|vert"
    r"|(?:co-?|med|mötes|møte)?(?:organi[sz](?:er|atör|ator)|arrang[öø]r)|vh"
    r"|faculty|substitute|paraprofessional|lecturer|librarian|nurse"
    r"|(?:bonus|foster|styv|ste|step)?(?:mamma|pappa|mor|far|moder|fader|mother|father)"
)
GUEST = (
    "guests?|gäst(?:er)?|gjest(?:er|ar)?|extern(?:al)?|ekstern|unverified|overifierad"
    "|ej verifierad|ubekreftet|ikke bekreftet|ikkje stadfesta|presenter|presentat[öø]r"
    "|föredragshållare"
)
WORDS = {
    # As in “Non-editing teacher” and “Foresatt 2”.
    Role.OTHER: re.compile(
        rf"(?:(?:non.editing|class|head|student|teaching|course|meeting) )?(?:{ADULT})(?: ?[1-4])?"
    ),
    Role.PUPIL: re.compile(f"(?:(?:required|optional|obligatorisk|valg?fri) )?{PUPIL}"),
    Role.UNCLEAR: re.compile(GUEST),
}
LONGEST_ROLE = 60
LICENCE = re.compile(r"(?:[\w ]+\+)*(?:Office|Microsoft) 365 A\d[\w ]{0,10} f[oö]r (\w+)")
SEPARATOR = re.compile(r"[,/;&]| (?:och|og|and) ")
AROUND_A_ROLE = re.compile(rf"^#+|\(\d+\)|:$|enrollment$|(?:\b(?:i|in) )?{cells.CLASS_NAME}")
AFTER_A_NAME = re.compile(r" ?(?:[(\[]([^()\[\]]+)[)\]]|(?:,| [-–—]) ([^,()]+))$")
IN_A_SUBJECT = re.compile(" (?:i|in|för|for) .*")
HAS_LEFT = re.compile(
    r"tobedeleted|deleted|ina[ck]tive?|suspend(?:ed|ert)|withdrawn|dropped|avstängd|utskriven"
    r"|(?:har )?(?:slut|flyt)(?:at|tat|tet|ta)|utmeldt?|avregistrerad",
    re.IGNORECASE,
)


def role(cell: str) -> Role | None:
    """What a cell such as “Elev”, “Lärare (2):” or “/Staff/Maths” makes of a person."""
    if licence := LICENCE.match(cell):
        return role(licence[1])
    if not cell or len(cell) > LONGEST_ROLE:
        return None
    text = AROUND_A_ROLE.sub("", cells.NUMBERING.sub("", cell.casefold()))
    parts = [part.strip() for part in SEPARATOR.split(text) if part.strip()]
    found = [next((each for each in WORDS if WORDS[each].fullmatch(part)), None) for part in parts]
    # “Berisha, Mentor” is a name.
    if None in found and not cell.startswith("/"):
        return None
    return next((each for each in WORDS if each in found), None)


def is_also_a_name(cell: str) -> bool:
    """Mentor is an Albanian given name."""
    return cells.NUMBERING.sub("", cell).casefold() == "mentor"


def without_role(cell: str) -> tuple[str, Role | None]:
    """Part “Eva Ek (mentor)” or “Eva Ek, mentor” into the name and the role."""
    match = AFTER_A_NAME.search(re.sub(cells.E_MAIL, "", cell).rstrip(' ,;"'))
    said = (match[1] or match[2]) if match else ""
    found = Role.OTHER if HAS_LEFT.fullmatch(said) else role(IN_A_SUBJECT.sub("", said))
    if not match or not found:
        return cell, None
    name = match.string[: match.start()].lstrip('"')
    is_given_name = match[2] and " " not in name and match[2].istitle()
    return (cell, None) if is_given_name or not name else (name, found)
