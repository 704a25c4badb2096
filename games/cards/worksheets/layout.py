"""Tells exercises from headings, and finds their answers: beside, below or in a key."""

import csv
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from games.algebra.reading.characters import plain
from games.cards.card_text import card_or_none
from games.cards.worksheets import words
from games.cards.worksheets.findings import COMMAS, Findings, Sort
from games.cards.worksheets.lines import BLANK
from games.cards.worksheets.marks import Item
from games.cards.worksheets.phrases import as_change
from games.cards.worksheets.words import Task
from games.kinds import EQUATIONS, EXPRESSIONS, QUANTITIES
from games.kinds.faces import has_face
from games.kinds.quantities.units import SPELLINGS
from games.messages import Message
from games.messages import gettext_noop as _

LONGEST_HEADING = 80

IN_WORDS = Message(_("An exercise in words can't be read. Write it as maths."))
A_DATE = Message(_("Excel has turned this into a date. Answers are worked out without it."))
NO_EXERCISE = Message(_("No exercise was found for this answer."))

_GAP = re.compile(rf"\s*\t\s*| {{2,}}|;\s*|(?<=\"),(?=\")|(?<== {BLANK}) (?=[-0-9(])")
_COMMA = re.compile(r"(?<![0-9]),\s*|,(?![0-9])\s*")
_SOLVED = re.compile(r"[a-z]_?[12₁₂]? ?= ?[-+±]? ?[0-9.,/]+")
_LIKE_AN_EXERCISE = re.compile(
    r"[\w)] ?[-−–+*·⋅/:=^(] ?[0-9(]|[0-9] ?[a-z%]|[a-z] ?[+·] ?[a-z]|[²³]"
)
_BRACKETED_DIGIT = re.compile(r"\s+\[([1-9])\]$")
_COMMAND = re.compile(r"([A-ZÅÄÖØ][a-zåäöø]{2,})[(\[](.+?)(?:, ?[a-z])?[)\]]")
_NAME = re.compile(r"[a-zA-Z]\([a-z]\) ?:?= ?(?=[^=]*[a-z])|(?:eq|ekv|lik)[0-9]+: ?|^['=] ?")


@dataclass
class Entry:
    line: int
    label: tuple[str, str] | None
    text: str
    task: Task
    topic: str
    instruction: str
    answer: str = ""


class Layout:
    def __init__(self, items: Iterable[Item], findings: Findings, *, is_typed: bool) -> None:
        """In what `is_typed` into a deck, a lone number or letter is a value."""
        self.findings = findings
        self.is_typed = is_typed
        self.title = self.topic = self.instruction = ""
        self.task = Task()
        self.entries: list[Entry] = []
        self._before_heading = 0
        self._has_answer_column = self._has_answer_first = False
        listed = _with_bracketed_digits_settled(list(_with_labels_moved_down(items)), findings)
        self._has_commas = _has_answers_after_commas(listed, findings)
        start = _start_of_key(listed)
        for item in listed[:start]:
            self._read(item)
        self._read_key(listed[start:])

    def _read(self, item: Item) -> None:
        if has_face(face := as_change(item.text)):
            self._add(item, face, Task())
            return
        text = "\t".join(next(csv.reader([item.text]))) if self._has_commas else item.text
        cells = _cells(text)
        names = [name.strip() for cell in cells for name in cell.split(",")]
        is_header = len(names) > 1 and not re.search("[0-9=+]", item.text)
        if is_header and any(map(words.ANSWERS.fullmatch, names)):
            self._has_answer_column = True
            self._has_commas |= len(cells) == 1
            self._has_answer_first = bool(words.ANSWERS.fullmatch(names[0]))
            self.findings.note("text", item.line, item.text)
            return
        if self._has_answer_first:
            cells[:2] = cells[1::-1]
        is_below = not item.label and len(cells) == 1 and _SOLVED.fullmatch(cells[0].strip("{}"))
        if is_below and self.entries and self._is_unsolved(self.entries[-1]):
            self.entries[-1].answer = cells[0]
            return
        last = None
        for cell in cells:
            if not item.label and not last and words.PAGE_FURNITURE.match(cell):
                self.findings.note("text", item.line, item.text)
                return
            last = self._read_cell(item, cell, last, is_alone=len(cells) == 1)

    def _is_unsolved(self, entry: Entry) -> bool:
        card = card_or_none(entry.text, EQUATIONS)
        return not (self.is_typed or entry.answer or card is None or EQUATIONS.is_simplified(card))

    def _read_cell(
        self, item: Item, cell: str, last: Entry | None, *, is_alone: bool
    ) -> Entry | None:
        """Returns the exercise that the next cell could answer."""
        if points := words.POINTS.search(cell):
            self.findings.note("mark", item.line, points[0])
            cell = cell[: points.start()].strip()
        if words.DATE.fullmatch(cell):
            is_own = is_alone and not item.label and re.search("[0-9]{4}", cell)
            sort: Sort = "text" if is_own else "unread"
            self.findings.note(sort, item.line, cell, None if is_own else A_DATE)
            return None
        if told := words.ANSWER.search(cell):
            if before := cell[: told.start()].strip():
                self._read_cell(item, before, last, is_alone=is_alone)
            answer = cell[told.end() :]
            if self.entries and re.search(r"[^\W_]", answer):
                self.entries[-1].answer = answer
            else:
                self.findings.note("text", item.line, cell[told.start() :])
            return None
        if not cell.strip(f"{BLANK}= "):
            return last
        if (command := _COMMAND.fullmatch(cell)) and words.is_instruction(command[1]):
            cell = f"{command[1]} {command[2]}"
        if name := _NAME.match(cell):
            self.findings.note("mark", item.line, name[0])
            cell = cell[name.end() :]
        maths, around = words.without_instruction(cell)
        if last and not last.answer and not around and self._answers(maths, last):
            last.answer = maths
            return None
        is_first = not self.entries or self.entries[-1].line != item.line
        is_marked = around or (item.label and (is_first or is_alone))
        if not maths or (not is_marked and self._is_no_exercise(maths)):
            self._read_words(item, cell)
            return last
        if around:
            self.findings.note("mark", item.line, around)
        for part in _at_commas(maths):
            if last and not last.answer and part != maths and self._answers(part, last):
                last.answer = part
            else:
                last = self._add(item, part, words.task_in(around))
        return last

    def _add(self, item: Item, text: str, task: Task) -> Entry:
        task = self.task.then(task)
        self.entries.append(Entry(item.line, item.label, text, task, self.topic, self.instruction))
        return self.entries[-1]

    def _is_no_exercise(self, text: str) -> bool:
        """A page number, a column of points, or the name of a class or a part."""
        is_name = re.fullmatch(r"[0-9]{0,2} ?[A-Z]+ ?[0-9]{0,2}|[a-z]+", text)
        is_number = text.isdecimal() and not (
            self.task.manner or self.task.rounding or self.task.power
        )
        return not self.is_typed and bool(is_name or is_number)

    def _answers(self, cell: str, entry: Entry) -> bool:
        """Whether the cell is the answer, and not the exercise of a second column."""
        if not cell or self._has_answer_column:
            return bool(cell)
        if solution := card_or_none(cell.strip("{}"), EQUATIONS):
            return bool(re.search("[=<>≤≥]", entry.text)) and EQUATIONS.is_simplified(solution)
        for kind in (EXPRESSIONS, QUANTITIES):
            if (answer := card_or_none(cell, kind)) is not None and kind.is_simplified(answer):
                card = card_or_none(entry.text, kind)
                if card is None or not kind.is_simplified(card) or kind.surely_alike(card, answer):
                    return True
        return False

    def _read_words(self, item: Item, text: str) -> None:
        is_instruction = words.is_instruction(text)
        task = words.task_in(text)
        has_numbers = bool(re.search(r"[0-9]", text)) and not (
            task.given or task.unit or task.rounding
        )
        has_maths = bool(re.search(r"[0-9a-z)] ?[+*^=] ?[0-9a-z(]", text)) and has_numbers
        is_long = len(text.split()) > 5 or text.endswith("?")
        if has_maths or (
            has_numbers and not text.isdecimal() and (item.label or is_long or is_instruction)
        ):
            self.findings.note("unread", item.line, text, IN_WORDS)
            return
        self.findings.note("text", item.line, text)
        is_beside = bool(self.entries) and self.entries[-1].line == item.line
        if is_beside or not words.has_words(text) or words.ANSWERS.fullmatch(text):
            return
        if len(self.entries) > self._before_heading:
            self.task, self._before_heading = Task(), len(self.entries)
        self.task = self.task.then(task)
        if len(text) > LONGEST_HEADING:
            return
        heading = text.rstrip(f".:{BLANK} ")
        if is_instruction:
            self.instruction = heading
        elif not self.title and not self.entries:
            self.title = self.topic = heading
        elif not text.endswith((".", "!", "?")):
            self.topic = heading

    def _read_key(self, items: list[Item]) -> None:
        waiting = defaultdict(list)
        for entry in self.entries:
            waiting[entry.label].append(entry)
        answers = []
        for item in items:
            text = words.without_money(plain(item.text)).strip(" ,;")
            if words.has_words(text) and not item.label:
                self.findings.note("text", item.line, item.text)
            elif text:
                answers.append(item._replace(text=text))
        is_by_order = len(answers) == len(self.entries) and not all(
            answer.label in waiting for answer in answers
        )
        for place, answer in enumerate(answers):
            if is_by_order:
                self.entries[place].answer = answer.text
            elif waiting[answer.label]:
                waiting[answer.label].pop(0).answer = answer.text
            else:
                self.findings.note("text", answer.line, answer.text, NO_EXERCISE)


def _with_labels_moved_down(items: Iterable[Item]) -> Iterator[Item]:
    """A mark on a line of its own belongs to the next line."""
    label = None
    for item in items:
        if item.text:
            yield item._replace(label=item.label or label)
        label = None if item.text else item.label


def _with_bracketed_digits_settled(items: list[Item], findings: Findings) -> list[Item]:
    """A last `[2]` is an exam's points, unless most such digits are the right answers."""
    ends = {item: end for item in items if (end := _BRACKETED_DIGIT.search(item.text))}
    answered = 0
    for item, end in ends.items():
        maths, _around = words.without_instruction(plain(item.text[: end.start()]))
        answered += _is_answered(maths.rstrip(f"={BLANK} "), end[1])
    are_answers = 2 * answered > len(ends)
    if not are_answers:
        for item, end in ends.items():
            findings.note("mark", item.line, end[0].strip())
    kept = r"\t\1" if are_answers else ""
    return [item._replace(text=_BRACKETED_DIGIT.sub(kept, item.text)) for item in items]


def _has_answers_after_commas(items: list[Item], findings: Findings) -> bool:
    """`3x=12,4` can be a spreadsheet's row. It is taken so if most such answers are right."""
    rows = [one.text for one in items if one.text.count(",") == 1 and "\t" not in one.text]
    doubtful = [row for row in rows if re.search("[0-9],[0-9]", row)]
    has_header = any(words.ANSWERS.fullmatch(cell.strip()) for r in rows for cell in r.split(","))
    if has_header or not doubtful:
        return False
    answered = sum(_is_answered(*row.split(",")) for row in rows)
    is_likely = answered > 1 and 2 * answered > len(rows)
    return is_likely and findings.ask(COMMAS, doubtful[0], suggested=True)


def _is_answered(text: str, answer: str) -> bool:
    kind = EQUATIONS if "=" in text else EXPRESSIONS
    card = card_or_none(text, kind)
    if card is None or kind.is_simplified(card):
        return False
    given = card_or_none(kind.as_meant(answer, text, text), kind)
    return given is not None and kind.surely_alike(card, given)


def _start_of_key(items: list[Item]) -> int:
    """The place of its heading. "Svar:" under every exercise is room for the pupil's answer."""
    counts = Counter(item.text for item in items)
    has_exercises = False
    for at, item in enumerate(items):
        if has_exercises and counts[item.text] == 1 and words.ANSWERS.fullmatch(item.text):
            return at
        has_exercises = has_exercises or bool(_LIKE_AN_EXERCISE.search(item.text))
    return len(items)


def _cells(text: str) -> list[str]:
    """A gap beside a sign is only a wide space."""
    cells: list[str] = []
    for typed in _GAP.split(text):
        if not (cell := " ".join(plain(typed).strip(' "“”').split())):
            continue
        last = cells[-1] if cells else ""
        is_unit = cell.lstrip(f"{BLANK} ").rstrip("²³23").lower() in SPELLINGS
        if last and is_unit and not words.has_words(last):
            has_unit = re.search(r"[^\W\d_][²³23]?$", last)
            cells[-1] += f" = {cell}" if has_unit else f" {cell}"
        elif _SOLVED.fullmatch(cell) and _SOLVED.fullmatch(last) and last[0] == cell[0]:
            cells[-1] += f"; {cell}"
        elif last and _are_one(last, cell):
            cells[-1] += f" {cell}"
        else:
            cells.append(cell)
    return cells


def _are_one(last: str, cell: str) -> bool:
    if last.endswith("="):
        return "=" not in cell and not words.ANSWER.match(cell)
    return bool(
        re.search(r"[-+*/(<>]$|^[-+*/:=<>≤≥]$", last) or re.match(r"[-+*/:=<>≤≥)]( |$)", cell)
    )


def _at_commas(text: str) -> list[str]:
    """`3x+x, 2(x+1)` is two. A decimal comma, and that between two solutions, stay."""
    text = text.rstrip(",. ")
    parts = _COMMA.split(text)
    is_list = all(part.count("(") == part.count(")") and part for part in parts)
    return parts if is_list and not all(map(_SOLVED.fullmatch, parts)) else [text]
