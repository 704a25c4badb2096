"""The words of a worksheet, in Swedish, Norwegian and English."""

import re
from typing import Literal, NamedTuple

from games.algebra.reading.words import is_word
from games.cards.card_text import card_or_none
from games.kinds import EQUATIONS
from games.kinds.expressions.manner import Manner
from games.kinds.quantities.units import SPELLINGS


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_RUN = re.compile(r"(?<![\\A-Za-zÀ-ÖØ-öø-ÿ])[A-Za-zÀ-ÖØ-öø-ÿ]+")
_IN_MATHS = _pattern("sqrt|pi")
_BETWEEN_UNITS = _pattern("till?|in|to|och|og|and|per")
_SOLUTION_WORDS = _pattern(r"\b(?:eller|or|och|og|and|ing[ae]n?|no|all[ae]?|sakna[rs])\b")
_SOLVE = r"l[öø]y?s|solve|ekvation|li[gk]ning|equation|olikhet|ulik|inequalit"
_SIMPLIFY = r"f[öo]renkl|simplif|utve[ck]|utvid|expand|multipli|trekk|f[öo]rkort|fa[ck]tori"
_VERB = _pattern(
    rf"(?:{_SOLVE}|{_SIMPLIFY}|ber[äe][kg]n|r[äe][kg]n|calculat|comput|work\b|evaluat|skriv|write"
    r"|avrund|rund av|round\b|omvandl|gjø?e?r\b|gör\b"
    r"|convert|change|express|reduce|collect|best[äe]m|finn\b|find"
    r"|vad (?:är|blir)|[hk]va (?:er|blir)|what is|hur m|hvor m|kor m|how m)"
)
_NOUN = _pattern(r"\w*(?:ing(?:[ae]r)?|[ts]j?on(?:er|s)?|heter|ities|ions?)\b")
# Words that may stand between the verb and the exercise without changing what is asked.
_FILLER = _pattern(
    rf"(?:{_SOLVE}|{_SIMPLIFY})\w*|u[t]+ry[ck]k\w*|expressions?|br[åø]k\w*|fractions?|tal+et"
    r"|v[äe]rd\w+|value|f[öø]l[jg]\w+|following|parentes\w*|brackets|m[öu]j?l\w+|possible|samm?[ae]n"
    r"|the|this|of|av|ut|out|om|och|og|and|in|inn|så|långt|mye|mycket|mest|som|as|far|fully|är|er"
    r"|is|are|blir|många|mange|many|much|for|x|like|terms|i|till?|to|enklaste?|enkleste?|form"
    r"|på|en|potens|power"
)
_MANNERS: dict[Manner, re.Pattern[str]] = {
    "percent": _pattern(r"pro[cs]ent\w*|percent\w*"),
    "decimal": _pattern(r"de[cs]imal\w*"),
    "mixed": _pattern(r"bland[ae][dt]?|mixed"),
    "fraction": _pattern(r"bråk\w*|brøk\w*|fractions?"),
}
_ROUND = r"(?:avrund|rund av|round)"
_ROUNDINGS = {
    to: _pattern(rf"{_ROUND}.*\b(?:{names})")
    for to, names in {
        "hundredths": "hundr[ae]del|hundredth|(?:två|to|two|2) de[cs]imal",
        "tenths": "tiondel|tidel|tenth|(?:[eé]i?n|one|1) de[cs]imal",
        "thousands": r"tusen(?:tal|er|ar|\b)|thousand\b",
        "hundreds": r"hundr(?:atal|er|e\b|ar|ed\b)",
        "tens": r"tiotal|ti[ea]r|ten\b",
        "whole": "hei?lt?[ ]?tal|hele tall|ental|ener|whole|integer",
    }.items()
}
_ROUNDED_TO = _pattern(r"(?<=[0-9]) (?:till?|to) .*$")
_INTO = r"(?:i|till?|in|to|into|som|as|på|många|mange|many|enheten)(?: an?| e[nt]t?| enklaste)?"
_WANTED = _pattern(rf"\b{_INTO} ([^\W\d_]+[²³23]?(?:/[a-z]+)?)")
_STANDARD_FORM = _pattern(r"grundpotens\w*|standard ?form|scientific|tiopotens\w*|tierpotens")
_WITHOUT_POWERS = _pattern(
    r"(?:utan|uten|without) (?:\w*potens|powers?)|(?:vanlig[at]?|ordinary) (?:tal|form|number)"
)
_AS_POWER = _pattern(r"(?:som|as) (?:[eé]i?n |an? )?(?:enda |single )?(?:potens|power)|potensform")
_FORMS = "|".join(one.pattern for one in (*_MANNERS.values(), _STANDARD_FORM))
_MANNER_LAST = _pattern(rf" {_INTO} (?:{_FORMS}|potens|power)[ a-z]*$")
_GIVEN = r"([a-z]) ?= ?(-?[0-9]+(?:[.,/][0-9]+)?)"
_WHEN = _pattern(
    rf",? \(?(?:då|när|når|om|hvis|dersom|when|if|f[öo]r|där|der) {_GIVEN}"
    rf"(?:(?:,| och| og| and) {_GIVEN})*\)?[.:]?$"
)
# Its extra space tells it from a times sign that was typed.
OF = "  * "
_MONTH = r"(?:jan|feb|mar|apr|ma[ijy]|jun|jul|aug|sep|o[ck]t|nov|de[cs])\.?"

DATE = _pattern(
    rf"[0-9]{{1,2}}[-. /]+{_MONTH}(?:[-. ][0-9]{{2,4}})?|{_MONTH}[-. ][0-9]{{1,4}}"
    r"|(?:19|20)[0-9]{2}-[01][0-9]-[0-3][0-9]|[0-9]{1,2}([./])[0-9]{1,2}\1(?:19|20)[0-9]{2}"
)
PAGE_FURNITURE = _pattern(
    r"(?:namn|navn|name|klasse?|class|datum|dato|date|poäng|poeng|score|lärare|lærer|teacher)\b"
    r"|(?:sida|sidan|side|sid|page|s|p|v)\b\.? ?[0-9]|[-–] ?[0-9]+ ?[-–]$|[0-9] \([0-9]\)$"
    r"|[0-9]+ (?:av|of) [0-9]+$|©|copyright|kopiering|https?:|www\.|lycka till|lykke til|good luck"
    r"|sep=|```|[\W_]+$"
)
ANSWER = _pattern(r"(?:svar|answer|ans|facit|fasit|l[öø]y?sn?ing|solution) ?[:=] ?")
ANSWERS = _pattern(
    r"(?:facit|fasit|answer key|answers|solutions|l[öø]y?sn?ing[ae]r|l[öø]y?sn?ingsf\w+)\b.{0,40}"
    r"|(?:svar|svaren|answer|key|resultat|result|l[öø]y?sn?ing|solution):?"
)
POINTS = _pattern(
    r"[(\[] ?(?:[0-9]+ (?:p|poäng|poeng|marks?|points?|pts?)\.?|[0-9]/[0-9]/[0-9]) ?[)\]]$"
    r"|(?<=[0-9a-z)_] )[(\[][0-9]p[)\]]$|^\(?[0-9] ?p\)?$"
)


class Task(NamedTuple):
    """What an instruction asks for."""

    verb: Literal["solve", "simplify", ""] = ""
    manner: Manner | None = None
    unit: str = ""
    given: tuple[tuple[str, str], ...] = ()
    """Numbers for the letters."""
    rounding: str = ""
    power: Literal["of-ten", "any", ""] = ""

    def then(self, later: "Task") -> "Task":
        return Task(
            later.verb or self.verb,
            later.manner or self.manner,
            later.unit or self.unit,
            later.given or self.given,
            later.rounding or self.rounding,
            later.power or self.power,
        )


def is_instruction(text: str) -> bool:
    return bool(_VERB.match(text)) and not _NOUN.match(text)


def task_in(text: str) -> Task:
    verbs = re.findall(
        rf"\b(?:({_SOLVE})|{_SIMPLIFY})", re.sub(r"(?i)l[öø]y?s opp", "", text), re.I
    )
    wanted = _WANTED.findall(text) if is_instruction(text) else []
    manners = (one for word in wanted for one, names in _MANNERS.items() if names.fullmatch(word))
    units = (word for word in wanted if _RUN.findall(word.lower() + " x")[0] in SPELLINGS)
    if _WITHOUT_POWERS.search(text):
        return Task(manner="decimal")
    given = _WHEN.search(text)
    return Task(
        "" if not verbs else "solve" if verbs[0] else "simplify",
        next(manners, None),
        next(units, ""),
        tuple(re.findall(_GIVEN, given[0])) if given else (),
        next((to for to, names in _ROUNDINGS.items() if names.search(text)), ""),
        "of-ten" if _STANDARD_FORM.search(text) else "any" if _AS_POWER.search(text) else "",
    )


def has_words(text: str) -> bool:
    """Units after a number are no words, and nor is a solution such as `x=2 eller x=3`."""
    if _SOLUTION_WORDS.search(text) and card_or_none(text, EQUATIONS):
        return False
    has_unit = False
    for run in _RUN.finditer(text):
        word, before = run[0], text[: run.start()]
        if word.lower() in SPELLINGS and re.search("[0-9½¼¾]", before):
            has_unit = True
        elif len(word) == 1 or _IN_MATHS.fullmatch(word):
            continue
        elif not (has_unit and _BETWEEN_UNITS.fullmatch(word)):
            is_apart = not re.search(r"[-+*/^(){}²³=]|[0-9][a-z]", text)
            is_prose = len(word) > 2 or re.match(r" [^\W\d_]{2}", text[run.end() :])
            if (is_apart and is_prose) or (word.istitle() and not before[-1:].isdigit()):
                return True
            if is_word(word, has_coefficient=before[-1:].isdigit()):
                return True
    return False


def without_instruction(text: str) -> tuple[str, str]:
    """The maths, and the words around it. There is no maths where other words remain."""
    around = []
    for pattern in (_WHEN, _MANNER_LAST, *[_ROUNDED_TO] * bool(task_in(text).rounding)):
        if found := pattern.search(text):
            text = text[: found.start()]
            around.append(found[0])
    lead = ""
    if (label := re.match(r"([^\W\d_][^:=]*): +(?=\S)", text)) and has_words(label[1]):
        lead, text = label[0], text[label.end() :]
        if not (is_instruction(lead) or re.search(r"[-+*/^=(]", text)):
            return "", ""
    if is_instruction(text):
        words = text.split(" ")
        count = 1
        while count < len(words) and _is_filler(words[count], words[count + 1 : count + 2]):
            count += 1
        lead, text = lead + " ".join(words[:count]), " ".join(words[count:])
    text = re.sub(r"(?<=[%‰0-9]) ?(?:av|of) (?=[0-9])", OF, text)
    text = re.sub(r" (?:for|för) [a-z]\.?$", "", without_money(text))
    return ("", "") if has_words(text) else (text, lead + "".join(reversed(around)))


def without_money(text: str) -> str:
    """Crowns and pieces are counted, and never converted."""
    return re.sub(r"(?<=[0-9_]) ?(?:kr|kronor|kroner|st)\b", "", text)


def _is_filler(word: str, after: list[str]) -> bool:
    word = word.rstrip(".,:")
    if word == "x":
        # As in "Solve for x", but not in "Solve x + 1 = 3".
        return not after or after[0][0].isalnum() or after[0][0] == "("
    is_wanted = word.lower() in SPELLINGS and len(word) > 1
    return is_wanted or bool(re.fullmatch(_FORMS, word)) or bool(_FILLER.fullmatch(word))
