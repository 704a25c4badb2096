"""Pasted text as lines, without LaTeX's layout and with a PDF's broken lines joined."""

import re
import unicodedata
from collections.abc import Iterator
from string import ascii_lowercase
from typing import NamedTuple

from games.cards.worksheets.findings import Findings
from games.messages import Message
from games.messages import gettext_noop as _

BLANK = "_"
LONGEST_LINE = 2000
_TOO_LONG = _("A line can have at most %(most)s characters.")

# Word's soft line break is a vertical tab.
_BREAK = re.compile(r"\r*\n|[\r\x0b\x0c\x85\u2028\u2029]")
_UNSEEN = re.compile(r"[\x00-\x08\x0e-\x1f\x7f\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff\ufffc]")
_BLANKS = re.compile(r"_(?: ?_)+|(?<![^\W_])_(?![\w{])|\.{3,}|…[….]*|[□☐▢⬜]|\[ *\]|(?<== )-{3,}")
_ARROW = re.compile(r"[→⇒⇔⟹⟺≈]|<=>|->| => ")
_ANSWER_IN_BRACKETS = re.compile(
    r" +(?:\[(?![1-9]\])(-?[0-9.,/]+)\]|[(\[]((?:[a-z] ?=|(?i:svar|answer):)[^()\[\]]+)[)\]])$"
)
_ARGUMENT = r"\{[^{}]*\}"
_LATEX = [
    (re.compile(pattern), meant)
    for pattern, meant in [
        (
            rf"\\(?:underline|makebox) *\{{ *\\(?:hspace\*?|phantom){_ARGUMENT} *\}}"
            rf"|\\rule(?:\[[^\]]*\])?{_ARGUMENT}{_ARGUMENT}|(?:\\_)+"
            r"|\\(?:dotfill|hrulefill|[lc]?dots|square|Box|fillin|answerline)\b",
            " ___ ",
        ),
        (r"\\(?:SI|qty) *\{([^{}]*)\} *\{([^{}]*)\}", r"\1 \2"),
        (
            r" ?\\(?:text(?:bf|it|rm)?|emph|math(?:rm|bf)|mbox|num|si|unit|underline|title"
            r"|(?:sub)*section\*?|paragraph) *\{ ?([^{}]*?) ?\} ?",
            r" \1 ",
        ),
        (
            r"\\(?:begin|end|documentclass|usepackage|[vh]space\*?|label|author|date|pagestyle"
            rf"|setlength|(?:re)?newcommand|geometry)(?:{_ARGUMENT}|\[[^\]]*\]|\([0-9]\))+"
            r"|\\(?:maketitle|noindent|newpage|hline|centering|nonumber|[vh]fill|par|[lL]arge"
            r"|(?:big|med|small)skip|displaystyle)\b",
            "  ",
        ),
        (r"\\([dt]?frac) *([0-9]) *([0-9])", r"\\\1{\2}{\3}"),
        (r"\\(?:Rightarrow|Leftrightarrow|implies|iff|to|approx)\b", "→"),
        (r"& *(?=[=<>]|\\[lg]e)", ""),
        (r"\\\\(?:\[[^\]]*\])?|\\q?quad\b|&|(?<=\S)\$ +\$(?=\S)", "\t"),
        (r"(?<=\S) \$ (?=\S)", " "),
        (r"\$|\\[()\[\]]", ""),
        (r" ?(?:~|\\[,;: ]) ?", " "),
    ]
]
_IS_LATEX = re.compile(r"\\[A-Za-z(\[]|\$[^$\n]+\$")
_LIST = re.compile(
    r"\\(?P<edge>begin|end)\{(?:enumerate|itemize|tasks|questions|parts)\}"
    r"|\\(?:item|task|question|part)\b(?:\[(?P<own>[^\]]*)\])?"
)
_COMMENT = re.compile(r"^\s*%.*|(?<![\\0-9])(?<![0-9] )%.*")
_LONE_SIGN = re.compile(r"[-−–+·⋅∙×*:]")
_ENDS_OPEN = re.compile(r"[\w)²³] ?[-−–+·⋅∙×*/(^]$")
_GOES_ON = re.compile(r"[+·⋅∙×*/] |\)|= ")
_BEGINS_ANEW = re.compile(r"\(?(?:[0-9]{1,4}|[A-Za-z])[.)]\s|[^\W\d_]{4}")
_NUMERATOR = re.compile(r"(?:\S{1,5}[.)]\s+)?[0-9]+")
_SIGN_AND_NUMERATOR = re.compile(rf"{_LONE_SIGN.pattern} [0-9]+")
_DENOMINATOR = re.compile(r"[0-9]+ ?=?")


class Line(NamedTuple):
    number: int
    text: str


def lines_of(pasted: str, findings: Findings) -> list[Line]:
    texts = _BREAK.split(_UNSEEN.sub("", unicodedata.normalize("NFC", pasted)))
    lists = _Lists() if _IS_LATEX.search(pasted) else None
    lines = []
    for number, typed in enumerate(texts, 1):
        if len(typed) > LONGEST_LINE:
            findings.note("text", number, typed, Message(_TOO_LONG, most=LONGEST_LINE))
            continue
        text = re.sub(r"[^\S\t]", " ", typed)
        text = _without_latex(text, lists) if lists else text
        text = _without_markdown(text)
        text = _ARROW.sub("\t", _BLANKS.sub(BLANK, text)).strip()
        text = _ANSWER_IN_BRACKETS.sub(r"\t\1\2", text)
        if text:
            lines.append(Line(number, text))
        elif typed.strip():
            findings.note("mark", number, typed)
    return list(_joined(lines))


class _Lists:
    """Numbers each `\\item` as LaTeX would, so that an answer key finds its exercises."""

    def __init__(self) -> None:
        self.counts: list[int] = []

    def mark(self, found: re.Match[str]) -> str:
        if found["edge"]:
            self.counts = [*self.counts, 0] if found["edge"] == "begin" else self.counts[:-1]
            return found[0]
        self.counts = self.counts or [0]
        self.counts[-1] += 1
        count = self.counts[-1]
        usual = str(count) if len(self.counts) == 1 else ascii_lowercase[(count - 1) % 26]
        own = re.search(r"[0-9]{1,4}|\b[a-z]\b", found["own"] or "")
        return f"\t{own[0] if own else usual}) "


def _without_latex(text: str, lists: _Lists) -> str:
    text = _LIST.sub(lists.mark, _COMMENT.sub("", text))
    for pattern, meant in _LATEX:
        text = pattern.sub(meant, text)
    return text


def _without_markdown(text: str) -> str:
    """A table's row has two cells or more, which tells it from `|x|`."""
    if re.fullmatch(r"\|(?:[^|]*\|){2,}", row := text.strip()) and re.match(r"\|[ :-]", row):
        return row.replace("|", "\t") if row.strip("|-: ") else ""
    return re.sub(r"^#{1,6} (?=[^\W\d])", "", text)


def _joined(lines: list[Line]) -> Iterator[Line]:
    at = 0
    while at < len(lines):
        number, text = lines[at]
        at += 1
        while len(text) < LONGEST_LINE and (
            longer := _continued(text, [line.text for line in lines[at : at + 3]])
        ):
            text, at = longer[0], at + longer[1]
        yield Line(number, text)


def _continued(text: str, after: list[str]) -> tuple[str, int] | None:
    """The line with those that belong to it, and how many they are."""
    first, second, third = [*after, "", "", ""][:3]
    if not first or _BEGINS_ANEW.match(first):
        return None
    # A PDF gives a fraction's numerator and denominator a line each, and an exponent too.
    if _LONE_SIGN.fullmatch(second) and _NUMERATOR.fullmatch(text) and first.isdecimal():
        return f"{text}/{first}", 1
    is_second_fraction = _SIGN_AND_NUMERATOR.fullmatch(second) and _DENOMINATOR.fullmatch(third)
    if is_second_fraction and _NUMERATOR.fullmatch(text) and first.isdecimal():
        return f"{text}/{first} {second}/{third}", 3
    is_fraction = second.isdecimal() and _DENOMINATOR.fullmatch(third)
    if _LONE_SIGN.fullmatch(first) and "/" in text and is_fraction:
        return f"{text} {first} {second}/{third}", 3
    if re.search(r"(?<![^\W\d])[a-z]$|\)$", text) and re.fullmatch("[2-9]", first):
        return (f"{text}{first} {second}", 2) if re.match(r"[-−–+·⋅=)]", second) else None
    is_open = text.count("(") > text.count(")") and first.count(")") > first.count("(")
    is_page_number = re.fullmatch(r"[-–] ?[0-9]+ ?[-–]", text)
    if is_open or (_ENDS_OPEN.search(text) and not is_page_number):
        return f"{text} {first}", 1
    is_bullet = first[0] in "·∙*+" and (text[0] == first[0] or second[:1] == first[0])
    if (_GOES_ON.match(first) or _LONE_SIGN.fullmatch(first)) and not is_bullet:
        return (f"{text} {first}", 1) if re.search(r"[0-9]", text) else None
    return None
