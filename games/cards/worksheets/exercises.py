"""The kind of each exercise, and what is its question and what its answer."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from games.cards.card_text import card_or_none
from games.cards.worksheets.findings import EQUALS, EXPONENTS, Findings
from games.cards.worksheets.layout import Entry, Layout
from games.cards.worksheets.lines import BLANK
from games.cards.worksheets.numbers import Powers, settle_thousands
from games.cards.worksheets.phrases import as_phrase, without_unit_of_whole
from games.kinds import EQUATIONS, EXPRESSIONS, KINDS, QUANTITIES, DeckKind
from games.kinds.equations.reading import SIGN
from games.kinds.faces import has_face
from games.kinds.kind import Maths
from games.kinds.quantities.tree import units_in

_OPEN_END = re.compile(rf"(?: ?= ?[{BLANK}?]?| ?[{BLANK}?])$")
_WANTS_PERCENT = re.compile(rf" ?= ?[{BLANK}?]? ?%$")
_UNIT_IN_BRACKETS = re.compile(
    rf"(?<=[^\W_]) (?:= ?{BLANK}? ?)?\((?:i |in )?([^\W\d_]+[23²³]?(?:/[a-z]+)?)\)$"
)
_TIMES = re.compile(r"(?<=[0-9)]) [xX] (?=[0-9(])|(?<=[0-9])x(?=[0-9]+ ?(?:=|$))")
_DROPPED = re.compile(r"(?<=[a-z)])(?: (?=[2-9] ?(?:[-+*/=)]|$)))?([2-9])(?![0-9.,])")


class Reading(NamedTuple):
    entry: Entry
    kind: DeckKind
    text: str
    answers: tuple[str, ...]
    """All that it is said to be equal to. The last is the answer."""


def readings_of(layout: Layout, findings: Findings, kind: DeckKind | None) -> list[Reading]:
    """`kind` is that of the deck that they are added to."""
    settle_thousands(layout.entries, findings)
    readings = [_reading(entry, findings, kind) for entry in layout.entries]
    counts = Counter(one.kind for one in readings if not _could_be_algebra(one))
    has_letters = any(one.kind != QUANTITIES and _has_letters(one.text) for one in readings)
    for at, one in enumerate(readings):
        if _could_be_algebra(one):
            is_spaced = bool(re.search("[0-9] [a-z]", one.text)) and not has_letters
            is_measure = is_spaced or counts[QUANTITIES] > counts[EXPRESSIONS]
            if not (kind == QUANTITIES if kind else is_measure):
                readings[at] = _as_algebra(one.entry, one.entry.text, findings)
    powers = Powers(layout.entries, layout.title, findings)
    for at, one in enumerate(readings):
        if one.kind != QUANTITIES and not has_face(one.text):
            readings[at] = Reading(one.entry, one.kind, *powers.put_back(one.text, one.answers))
    return list(_with_equals_signs_settled(readings, findings, kind))


def _reading(entry: Entry, findings: Findings, kind: DeckKind | None) -> Reading:
    if has_face(entry.text):
        kinds = [kind] if kind else KINDS.values()
        reads = (one for one in kinds if card_or_none(entry.text, one) is not None)
        return Reading(entry, next(reads, kind or EXPRESSIONS), entry.text, ())
    entry.text, entry.answer = without_unit_of_whole(entry.text, entry.answer)
    return _as_quantity(entry) or _as_algebra(entry, entry.text, findings)


def _as_quantity(entry: Entry) -> Reading | None:
    text = _UNIT_IN_BRACKETS.sub(rf" = {BLANK} \1", _OPEN_END.sub("", entry.text))
    text = re.sub(rf" ?=? ?{BLANK} ?", " = ? ", text)
    if turned := re.fullmatch(r" = \? ([^=]+?) ?= ?(.+)", text):
        text = f"{turned[2]} = ? {turned[1]}"
    answer = entry.answer.split("=")[-1].strip()
    question, *others = (side.strip() for side in text.split("="))
    if others and re.search("^[^?]*[0-9] ?[^\\W\\d]", others[-1]):
        text, answer = question, others[-1]
    if not re.search(r"=|\b(?:i|till?|in|to)\b", text):
        unit = re.fullmatch(r"[-0-9., /½¼¾]+([^\W\d_]+(?:\^?[23²³])?(?:/[a-z]+)?)", answer)
        wanted = unit[1] if unit else entry.task.unit
        if wanted and card_or_none(f"{text} = ? {wanted}", QUANTITIES):
            text = f"{text} = ? {wanted}"
    card = card_or_none(text, QUANTITIES)
    if card is None:
        # It is surely meant as one, so its own kind says what is wrong.
        is_meant = re.search(r"\? [^\W\d_]|[0-9] (?:[kcdm]m|[kh]g|[dcm]l|min)\b", text)
        return Reading(entry, QUANTITIES, text, ()) if is_meant else None
    if card.body is None or not any(units_in(card.node)):
        return None
    return Reading(entry, QUANTITIES, text, (answer,) if answer else ())


def _could_be_algebra(one: Reading) -> bool:
    """`2m+3m`, but not `2 m = ? cm`."""
    letters = re.findall(r"[^\W\d_²³]+", one.text + " ".join(one.answers))
    is_short = all(len(word) == 1 for word in letters)
    is_asked = BLANK in one.entry.text.rstrip(BLANK) or one.entry.task.unit
    return one.kind == QUANTITIES and is_short and not is_asked


def _as_algebra(entry: Entry, text: str, findings: Findings) -> Reading:
    if _WANTS_PERCENT.search(text):
        text = _WANTS_PERCENT.sub("", text)
        entry.task = entry.task._replace(manner="percent")
    text = _OPEN_END.sub("", text)
    if not re.search("[a-zA-Z]", timed := _TIMES.sub(" * ", text)) and (
        " x " in text.lower() or not re.search("[-+]|x2 ?=", text)
    ):
        text = timed
    if text.count(BLANK) == 1 and "=" in text and not re.search("[a-zA-Z]", text):
        text = text.replace(BLANK, "x")
    if not _reads(text) and _reads(raised := _DROPPED.sub(r"^\1", text)):
        text = raised if findings.ask(EXPONENTS, text, suggested=True) else text
    answer = entry.answer
    if not _reads(answer) and _reads(raised := _DROPPED.sub(r"^\1", answer)):
        answer = raised
    if SIGN.search(text) and (_has_letters(text) or "=" not in text):
        return Reading(entry, EQUATIONS, text, (answer.strip("{}"),) if answer else ())
    return _as_expression(entry, text, answer)


def _has_letters(text: str) -> bool:
    return not has_face(text) and bool(re.search("[a-zA-Z]", re.sub(r"\\[a-z]+", "", text)))


def _as_expression(entry: Entry, text: str, answer: str) -> Reading:
    question, *answers = (side.strip() for side in text.split("="))
    question = as_phrase(question, entry.task)
    answers.append(answer.split("=")[-1].strip())
    return Reading(entry, EXPRESSIONS, question, tuple(filter(None, answers)))


def _reads(text: str) -> bool:
    sides = (card_or_none(side, EXPRESSIONS) for side in SIGN.split(text))
    return card_or_none(text, EQUATIONS) is not None or None not in sides


def _with_equals_signs_settled(
    readings: list[Reading], findings: Findings, kind: DeckKind | None
) -> Iterator[Reading]:
    """`2(x+1) = 2x+2` has its answer, `3x+5 = 17` is to solve, and `2(x+1) = 2x+1` is either."""
    shapes = [_shape(one) for one in readings]
    counts = Counter(shapes)
    answered = counts["identity"] + sum(
        one.kind == EXPRESSIONS and _has_letters(one.text) for one in readings
    )
    for one, shape in zip(readings, shapes, strict=True):
        verb = one.entry.task.verb
        if one.entry.task.given and one.kind == EQUATIONS:
            is_equation = False
        elif shape in ("", "equation"):
            is_equation = shape == "" or verb != "simplify" or not _is_worked_out(one)
        elif kind or verb:
            is_equation = kind == EQUATIONS if kind else verb == "solve"
        elif shape == "identity":
            is_equation = counts["equation"] + counts["either"] > 4 * answered
        else:
            suggested = counts["equation"] > answered
            is_equation = not answered or findings.ask(EQUALS, one.text, suggested=suggested)
        yield one if is_equation else _as_expression(one.entry, one.text, one.entry.answer)


def _sides(one: Reading) -> list[Maths]:
    return [card_or_none(side, EXPRESSIONS) for side in one.text.split("=")]


def _shape(one: Reading) -> str:
    sides = _sides(one)
    if one.kind != EQUATIONS or len(sides) < 2 or None in sides:
        return ""
    if one.answers:
        return "equation"
    if EXPRESSIONS.surely_alike(sides[0], sides[-1]):
        return "identity"
    is_answer = _is_worked_out(one) and EXPRESSIONS.has_letters(sides[-1])
    return "either" if is_answer else "equation"


def _is_worked_out(one: Reading) -> bool:
    """Whether the left side has something to simplify, and the right has not."""
    left, *_between, right = _sides(one)
    return not EXPRESSIONS.is_simplified(left) and EXPRESSIONS.is_simplified(right)
