"""Cuts a text at its "or" and its signs of relation. The algebra reads each side."""

import re

from games import algebra
from games.algebra import Expr, Unreadable
from games.algebra.limits import MAX_LENGTH
from games.algebra.reading import problems
from games.algebra.reading.numbers import two_readings
from games.algebra.tree import letters_in
from games.kinds.equations.statement import ALL_NUMBERS, NO_SOLUTION, Relation, Sign, Statement
from games.messages import Message
from games.messages import gettext_noop as _

MAX_CASES = 4

_SPELLINGS: dict[Sign, str] = {
    "<=": r"<=|=<|[≤⩽≦\uf0a3]|\\leq?(?:slant)?(?![a-z])",
    ">=": r">=|=>|[≥⩾≧\uf0b3]|\\geq?(?:slant)?(?![a-z])",
    "<": r"[<＜\uf03c]|\\lt(?![a-z])",
    ">": r"[>＞\uf03e]|\\gt(?![a-z])",
    "=": r"[=＝\uf03d]",
}
SIGN = re.compile("|".join(_SPELLINGS.values()))
_OTHER_SIGN = re.compile(r"[≠≈]|!=|<>|\\neq?(?![a-z])|\\approx")
_PLUS_MINUS = re.compile(r"[±\uf0b1]|\+/[-−]|\\pm(?![a-z])")
_TYPED_PLUS_MINUS = re.compile(r"^(\s*)\+\s?[-−–]")
_INDEX = r"(?:_?\{?[12](?:,2)?\}?|[₁₂](?:,₂)?)"
_INDEXED = re.compile(rf"^\s*[^\W\d_]({_INDEX})\s*=")
_BETWEEN_CASES = re.compile(
    r"(?:,\s*)?(?<![^\W\dxy])(?i:eller|or|och|og|and)(?![^\W\d]{2})|[;∨]|\\(?:lor|vee)"
    # A comma before a digit is a decimal sign.
    r"|,(?=\s*(?:[-−–]|[^\W\d_]))"
    rf"|(?<=[\d)])\s+(?=[^\W\d_]{_INDEX}\s*=)"
)
_COMMA_AND_SPACE = re.compile(r"(\d+),\s+(\d+)")
_WRAPPED = re.compile(r"\s*(\$\$?)[^$]+\1\s*")

_SOLUTION = r"(?:real |reell[ae]? )?(?:solutions?|l[öøo]y?sn?ing(?:ar|er)?)"
_NONE = re.compile(
    rf"(?:no|ing(?:en|a)|saknar|har ingen|har inga) {_SOLUTION}|{_SOLUTION} saknas"
    r"|none|ingen|inga|olösbar|uløselig|uløyseleg|(?:l ?= ?)?(?:[∅ø]|\{ ?\})"
)
_ALL = re.compile(
    r"(?:all|any|every|alla|alle)(?: real| reell[ae])? (?:numbers?|tall?|[a-z])"
    rf"|(?:infinitely many|oändligt många|uendel[ie]g mange) {_SOLUTION}"
    r"|(?:l ?= ?)?ℝ|[a-z] ?∈ ?[ℝr]"
)


def parse(text: str) -> Statement:
    if len(text) > MAX_LENGTH:
        raise problems.too_long()
    if in_words := _in_words(text):
        return in_words
    if found := _OTHER_SIGN.search(text):
        problem = _("Use one of the signs = < > ≤ ≥, and give the answer exactly.")
        raise Unreadable("syntax", Message(problem), found.start())
    if _WRAPPED.fullmatch(text):
        text = text.replace("$", " ")
    pieces = _cut(text, _BETWEEN_CASES)
    if len(pieces) > MAX_CASES:
        problem = _("Write at most %(limit)s solutions.")
        raise Unreadable("limit", Message(problem, limit=MAX_CASES))
    cases: list[Relation] = []
    for piece in pieces:
        if len(pieces) > 1 or _PLUS_MINUS.search(piece) or "=+-" in piece.replace(" ", ""):
            piece = _without_index(piece)
        cases += _cases(piece, cases[-1].left if cases else None)
    if len(cases) > 1 and any(case.sign != "=" for case in cases):
        raise Unreadable("syntax", Message(_("Write one inequality, such as x>2.")))
    return Statement(tuple(cases))


def is_bare(text: str) -> bool:
    """Whether it is neither an equation, an inequality nor an answer in words."""
    return not (SIGN.search(text) or _OTHER_SIGN.search(text) or _in_words(text))


def _in_words(text: str) -> Statement | None:
    words = " ".join(text.lower().split()).rstrip(".!")
    return NO_SOLUTION if _NONE.fullmatch(words) else ALL_NUMBERS if _ALL.fullmatch(words) else None


def _cut(text: str, at: re.Pattern[str]) -> list[str]:
    """Each piece has blanks for what came before it, so a refusal names the right character."""
    marks = list(at.finditer(text))
    starts = [0, *(mark.end() for mark in marks)]
    ends = [*(mark.start() for mark in marks), len(text)]
    return [" " * start + text[start:end] for start, end in zip(starts, ends, strict=True)]


def _without_index(piece: str) -> str:
    if found := _INDEXED.match(piece):
        return piece[: found.start(1)] + " " * len(found[1]) + piece[found.end(1) :]
    return piece


def _cases(piece: str, earlier_left: Expr | None) -> list[Relation]:
    """In `x=2 or -3` the second piece goes on from the first."""
    signs = list(SIGN.finditer(piece))
    if len(signs) > 1:
        problem = _("Write one equation at a time, with a single = or inequality sign.")
        raise Unreadable("syntax", Message(problem), signs[1].start())
    if not signs:
        if earlier_left is None or not piece.strip():
            raise Unreadable("syntax", Message(_("Write an equation or a solution, such as x=4.")))
        return [Relation(earlier_left, "=", right) for right in _readings(piece)]
    sides = _cut(piece, SIGN)
    if not all(side.strip() for side in sides):
        problem = _("Write something on both sides of %(sign)s.")
        raise Unreadable("syntax", Message(problem, sign=signs[0][0]), signs[0].start())
    sign = next(one for one, ways in _SPELLINGS.items() if re.fullmatch(ways, signs[0][0]))
    lefts, rights = map(_readings, sides)
    if len(lefts) > 1 and len(rights) > 1:
        raise _many_plus_minus()
    return [Relation(left, sign, right) for left in lefts for right in rights]


def _readings(side: str) -> list[Expr]:
    """Two where it has ±."""
    if found := _COMMA_AND_SPACE.search(side):
        first, second = found.groups()
        problem = two_readings(f"{first},{second}", f"{first}; {second}")
        raise Unreadable("ambiguous", problem, found.end(1))
    # Only before a bare number is `+-` taken for ±: `2+-5` adds a negative number.
    if _TYPED_PLUS_MINUS.match(side) and not letters_in(algebra.parse(side)):
        side = _TYPED_PLUS_MINUS.sub(r"\1 ±", side)
    marks = list(_PLUS_MINUS.finditer(side))
    if not marks:
        return [algebra.parse(side)]
    if len(marks) > 1:
        raise _many_plus_minus()
    before, after = side[: marks[0].start()], side[marks[0].end() :]
    plus = "+" if before.strip() else " "
    return [algebra.parse(before + sign.ljust(len(marks[0][0])) + after) for sign in (plus, "-")]


def _many_plus_minus() -> Unreadable:
    return Unreadable("ambiguous", Message(_("Use ± only once.")))
