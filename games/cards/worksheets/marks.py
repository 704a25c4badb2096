"""Takes numbers, letters and bullets off the lines, and cuts a line where a new one stands."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from games.cards.worksheets import words
from games.cards.worksheets.findings import DASHES, NUMBERS, Findings
from games.cards.worksheets.lines import Line
from games.kinds.quantities.units import SPELLINGS

_NUMBER = r"[0-9]{1,4}(?:[.:][0-9]{1,3})?"
_LETTER = r"[a-zA-Z]|[ivx]{2,4}|[IVX]{2,4}"
_NO_SIGN = r"(?![+*·⋅×/:=^²³]|[-−–] )"
_MARK = re.compile(
    r"(?i:uppgift|uppg|oppgave|oppgåve|oppg|övning|exercise|question|problem|task|nr|q|[#$])\.? ?"
    rf"(?P<named>{_NUMBER})(?:[.:)]|\b|(?=[a-z]\b))(?! ?[-+*·/^=] )"
    rf"|(?P<number>{_NUMBER})(?:\.?\)|\.(?=\s|$|[^\W\d]|\()|(?<![.:][0-9]):(?=\s|$)(?! +[0-9]+ ?=)"
    r"| ?(?=[a-z][.)](?:\s|$)|a\t))"
    rf"|(?P<letter>{_LETTER})(?:\)|[.:](?=\s|$)|(?<=[a-h])(?=\t))"
    rf"|[(\[](?:(?P<held>[0-9]{{1,3}})|(?P<held_letter>{_LETTER}))[)\]](?:\s+{_NO_SIGN}(?=\S)|$)"
    r"|[•◦▪▫■●○‣➢➤►✓★\uf0a7\uf0b7\uf0d8\uf0fc]|[*·∙]\s|o\t|_\s+(?=[0-9(])"
)
_INSIDE = re.compile(
    rf"(?<=[\s,;])(?:[0-9]{{0,4}}[a-zA-Z]\)|[0-9]{{1,4}}\)|[0-9]{{1,4}}\.\s+\S|\([a-h]\)\s)"
    rf"|(?:(?<=\t)|(?<=  ))(?:\(?(?:{_LETTER}|[0-9]{{1,3}})[.)]\s|{_NUMBER} a\)|•)"
)
_LEADING = re.compile(rf"({_NUMBER})(\s+){_NO_SIGN}(?![%‰])(?=\S)")
_BEFORE_A_MINUS = re.compile(rf"({_NUMBER})(\s+)(?=[-−–] )")
_TIGHT = re.compile(r"([0-9]{1,3})(\.)(?=[-−0-9])")
_LEADING_LETTER = re.compile(rf"([a-z])( +){_NO_SIGN}(?=[-−0-9(a-z])")
_FIRST_PART = re.compile(rf"a(?:\)|\s+{_NO_SIGN})")
# After a number and a space, these could go on with the number.
_PART_OF_A_NUMBER = re.compile(r"[0-9]{3}(?![0-9])|[0-9]+/[0-9]")
_DASH = re.compile(r"[-–—−‐]\s+(?=\S)")


class Item(NamedTuple):
    line: int
    label: tuple[str, str] | None
    """Its number and its letter, by which an answer key names it."""
    text: str


def items_of(lines: list[Line], findings: Findings) -> Iterator[Item]:
    lines = _without_dashes(lines, findings)
    lines = _with_plain_letters(_with_plain_numbers(_with_lone_numbers(lines), findings))
    number = ""
    for line in lines:
        label = None
        for piece in _pieces(line.text):
            while (mark := _MARK.match(piece)) and not words.DATE.fullmatch(piece):
                findings.note("mark", line.number, mark[0])
                piece = piece[mark.end() :].strip()
                if counted := mark["named"] or mark["number"] or mark["held"]:
                    number, label = counted, (counted, "")
                elif letter := mark["letter"] or mark["held_letter"]:
                    label = (number, letter.lower())
            yield Item(line.number, label, piece)


def without_marks(text: str) -> str:
    return text[_after_marks(text, 0) :]


def _pieces(text: str) -> Iterator[str]:
    start, body = 0, _after_marks(text, 0)
    for found in _INSIDE.finditer(text):
        before = text[body : found.start()]
        # In `2(x + a)` the bracket closes.
        is_closed = before.count("(") <= before.count(")")
        is_due = not re.search(r"[-+*·/^(] ?$", before)
        is_only_a_number = start == body and re.fullmatch(_NUMBER, before.strip())
        if is_closed and is_due and before.strip() and not is_only_a_number:
            yield text[start : found.start()].strip()
            start, body = found.start(), _after_marks(text, found.start())
    yield text[start:].strip()


def _after_marks(text: str, at: int) -> int:
    while mark := _MARK.match(text, at):
        at = len(text) - len(text[mark.end() :].lstrip())
    return at


def _without_dashes(lines: list[Line], findings: Findings) -> list[Line]:
    dashed = [
        line
        for line in lines
        if _DASH.match(line.text) and not words.PAGE_FURNITURE.match(line.text)
    ]
    if not dashed:
        return lines
    in_maths = [line for line in lines if not words.has_words(line.text)]
    is_list = 2 * len(dashed) > len(in_maths) > 1 or any("\t" in one.text[:2] for one in dashed)
    if not findings.ask(DASHES, dashed[0].text, suggested=is_list):
        return lines
    for line in dashed:
        findings.note("mark", line.number, line.text[0])
    bullets = set(dashed)
    return [Line(one.number, one.text[1:].strip()) if one in bullets else one for one in lines]


def _with_lone_numbers(lines: list[Line]) -> list[Line]:
    """`3.41` on a line of its own is an exercise's number where part a comes next."""
    return [
        Line(line.number, f"{line.text})")
        if re.fullmatch(r"[0-9]{1,2}\.[0-9]{1,3}", line.text) and _FIRST_PART.match(after.text)
        else line
        for line, after in pairwise([*lines, Line(0, "")])
    ]


def _with_plain_numbers(lines: list[Line], findings: Findings) -> list[Line]:
    """Puts a bracket after each exercise's number that has none, as in `12 3x+5`."""
    leads = {
        at: found
        for at, line in enumerate(lines)
        if (found := _LEADING.match(line.text) or _TIGHT.match(line.text))
        and not _begins_with_unit(line.text[found.end() :])
        and not words.PAGE_FURNITURE.match(line.text)
    }
    leads = dict(sorted(_with_numbers_before_a_minus(lines, leads).items()))
    counts = [_count(found) for found in leads.values()]
    in_a_run = {
        at
        for place, at in enumerate(leads)
        if counts[place] - 1 in counts[max(place - 1, 0) : place]
        or counts[place] + 1 in counts[place + 1 : place + 2]
    }
    sure = {at for at, found in leads.items() if _is_surely_a_mark(found, at in in_a_run)}
    doubtful = sorted(in_a_run - sure)
    if doubtful and not sure & in_a_run:
        in_maths = sum(not words.has_words(line.text) for line in lines)
        is_most = len(doubtful) >= max(3, 0.8 * in_maths)
        # `1.5 + 2.5` begins with a decimal number, since the sheet has others.
        are_decimals = any(
            leads[at][2] == "." and re.search(r"[0-9]\.[0-9]", lines[at].text[leads[at].end() :])
            for at in doubtful
        )
        example = lines[doubtful[0]].text
        is_list = is_most and findings.ask(NUMBERS, example, suggested=not are_decimals)
        doubtful = doubtful if is_list else []
    marked = sure.union(doubtful)
    return [_marked(line, leads[at]) if at in marked else line for at, line in enumerate(lines)]


def _count(lead: re.Match[str]) -> int:
    return int(re.split("[.:]", lead[1])[-1])


def _with_numbers_before_a_minus(
    lines: list[Line], leads: dict[int, re.Match[str]]
) -> dict[int, re.Match[str]]:
    """`7 - 3x+x` is exercise 7 where it follows exercise 6, or comes before exercise 8."""
    known = dict(leads)
    for places, step in ((range(len(lines)), -1), (reversed(range(len(lines))), 1)):
        for at in places:
            found, beside = _BEFORE_A_MINUS.match(lines[at].text), known.get(at + step)
            if found and beside and beside[2] != "." and _count(beside) == _count(found) + step:
                known[at] = found
    return known


def _is_surely_a_mark(lead: re.Match[str], is_in_a_run: bool) -> bool:
    rest = lead.string[lead.end() :]
    if lead[2] == ".":
        return False
    if lead[2] != " ":
        return is_in_a_run
    if rest[0].isdecimal():
        return not _PART_OF_A_NUMBER.match(rest) or len(lead[1]) > 3
    is_large = len(lead[1]) > 2 and is_in_a_run
    return is_large or words.is_instruction(rest) or bool(_MARK.match(rest))


def _with_plain_letters(lines: list[Line]) -> list[Line]:
    """The same for `a 3x+5`, where the letters go a, b, c."""
    lines = list(lines)
    for at, line in enumerate(lines):
        own = _MARK.match(line.text)
        start = own.end() if own else 0
        if not (first := _LEADING_LETTER.match(line.text[start:].lstrip())) or first[1] != "a":
            continue
        cells = re.split(r"\t+| {2,}", first.string)
        along = _lettered(cells)
        down = _lettered([first.string, *(one.text for one in lines[at + 1 : at + 26])])
        if len(along) > 1:
            text = "\t".join([*along, *cells[len(along) :]])
            lines[at] = Line(line.number, f"{line.text[:start]} {text}".strip())
        elif len(down) > 1:
            down[0] = f"{line.text[:start]} {down[0]}".strip()
            for place, text in enumerate(down, at):
                lines[place] = Line(lines[place].number, text)
    return lines


def _lettered(texts: list[str]) -> list[str]:
    found: list[str] = []
    for text in texts:
        if not (lead := _LEADING_LETTER.match(text)) or lead[1] != chr(ord("a") + len(found)):
            break
        found.append(f"{lead[1]}) {text[lead.end() :]}")
    return found


def _marked(line: Line, lead: re.Match[str]) -> Line:
    return Line(line.number, f"{lead[1]}) {line.text[lead.end() :]}")


def _begins_with_unit(text: str) -> bool:
    word = re.match(r"[^\W\d_]+(?![.)])", text)
    return word is not None and word[0].lower() in SPELLINGS
