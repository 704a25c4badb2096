"""A deck as a text file. The format is described in docs/decks.md."""

import csv
import re
from itertools import groupby

from msgspec.structs import replace

from games.cards import format_1
from games.cards.deck import (
    LEVELS,
    STARTER,
    YEARS,
    Deck,
    Form,
    Section,
    Value,
    check_length,
    check_limits,
)
from games.cards.sections import LONGEST_ID, check_sections, with_section
from games.decoding import NOT_TEXT, decode
from games.kinds import EXPRESSIONS, KINDS, DeckKind, Expressions
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

FORMATS = ("1", "2")
LARGEST_FILE = 1_000_000

_LINE = re.compile(
    r"(?P<key>format|title|kind|years?|area|positive[ _-]letters|value"
    rf"|section(?:\s+(?P<id>[\w-]{{1,{LONGEST_ID}}})(?=\s*[:=：]))?"
    r"|level\s*(?P<level>[0-9]{1,3}))"
    r"(?:\s*[:=：]|\s|$)(?P<rest>.*)",
    re.IGNORECASE,
)
# Word's soft line break is a vertical tab.
_LINE_BREAK = re.compile(r"\r*\n|[\r\x0b\x0c\x85\u2028\u2029]")
_BULLET = re.compile(r"[•◦▪■●‣\uf0a7\uf0b7]\s*")
# These are bullets only before a key, since a form can begin with them.
_MARK = re.compile(r"(?:[-–*·o]|[0-9]{1,3}[.)])\s+")
# A spreadsheet quotes a cell that holds its separator.
_QUOTED_CELL = re.compile(r'"((?:[^"]|"")*+)"(.*)')
# No form begins with a word, so this is a misspelt key and not a further form.
_WORD = re.compile(r"[^\W\d_]{3,}[\w\s]*[:=]|(?!sqrt)[^\W\d_]{4,}", re.IGNORECASE)
_OTHER_FORMAT = re.compile(r"[\x00-\x08\x0e-\x19]|\A(%PDF|\{\\rtf)")
_STRAIGHTENED = str.maketrans({"“": '"', "”": '"', "„": '"', "«": '"', "»": '"', "\t": ";"})
_ANSWERS = {"yes": True, "true": True, "ja": True, "no": False, "false": False}
_ANSWERS |= {"nej": False, "nei": False}


def read_deck(content: bytes | str, deck_id: str = "") -> Deck:
    """Expressions are kept as they were typed. `check_deck` says whether they make sense.

    Only one that format 1 reads in another way is spelled anew, so that it keeps its value.
    """
    deck, stated = read_as_written(content, deck_id)
    if stated == "2" or not isinstance(deck.kind, Expressions):
        return deck
    values = (
        format_1.value_in(value, deck.kind, says_format_1=stated == "1") for value in deck.values
    )
    return replace(deck, values=tuple(values))


def read_as_written(content: bytes | str, deck_id: str) -> tuple[Deck, str]:
    """With the format that the file states, if any."""
    draft = _Draft()
    for number, line in enumerate(_LINE_BREAK.split(_text_of(content)), 1):
        try:
            draft.read(_bare(line))
        except Refusal as refusal:
            problem = Message(_("Line %(line)s: %(problem)s"), line=number, problem=refusal.message)
            raise Refusal(refusal.code, problem) from None
    if not draft.values and not draft.settings:
        raise Refusal("empty", Message(_("There is no deck in this file.")))
    return draft.deck(deck_id), draft.format


def write_deck(deck: Deck) -> str:
    """In format 1 where that means the same, so that any Kortlek can read it."""
    has_starters = any(form.level == STARTER for value in deck.values for form in value.forms)
    about = [] if isinstance(deck.kind, Expressions) else [f"kind: {deck.kind.id}"]
    about += [f"years: {', '.join(map(str, deck.years))}"] if deck.years else []
    about += [f"area: {_entry(deck.area)}"] if deck.area else []
    about += [f"section {section.id}: {_entry(section.title)}" for section in deck.sections]
    stated = 2 if has_starters or about or not format_1.reads_alike(deck) else 1
    lines = [f"format: {stated}", f"title: {_entry(deck.title)}", *about]
    if deck.positive_letters:
        lines.append("positive letters: yes")
    for value in deck.values:
        lines += ["", f"value: {_entry(value.simplest)}"]
        for section, in_section in groupby(value.forms, lambda form: form.section):
            lines += [f"  section: {section}"] if deck.sections else []
            for level, forms in groupby(in_section, lambda form: form.level):
                lines.append(f"  level {level}: {'; '.join(_entry(form.text) for form in forms)}")
    return "".join(f"{line.rstrip()}\n" for line in lines)


class _Draft:
    def __init__(self) -> None:
        self.format = ""
        self.title = ""
        self.kind: DeckKind = EXPRESSIONS
        self.positive_letters = False
        self.years: tuple[int, ...] = ()
        self.area = ""
        self.sections: tuple[Section, ...] = ()
        self.section = ""
        self.values: list[tuple[str, list[Form]]] = []
        self.value: list[Form] = []
        self.settings: set[str] = set()
        self.level: int | None = None
        self.forms = 0

    def deck(self, deck_id: str) -> Deck:
        values = tuple(Value(simplest, tuple(forms)) for simplest, forms in self.values)
        about = {"sections": self.sections, "years": self.years, "area": self.area}
        kind = Expressions(self.positive_letters) if self.kind == EXPRESSIONS else self.kind
        return replace(Deck(deck_id, self.title, values), **about).with_kind(kind)

    def read(self, line: str) -> None:
        if not line.strip(";") or line.startswith("#"):
            return
        found = _LINE.match(line)
        if not found:
            self.continue_level(line)
        elif found["level"]:
            self.start_level(int(found["level"]))
            self.add_forms(found["rest"])
        elif found["key"].lower() == "value":
            self.start_value(_entries(found["rest"]))
        elif found["key"].lower().startswith("section"):
            self.start_section(found["id"], "; ".join(_entries(found["rest"])))
        else:
            self.set(found["key"].lower(), "; ".join(_entries(found["rest"])))
        check_limits(len(self.values), self.forms)

    def set(self, key: str, text: str) -> None:
        name = "years" if key == "year" else re.sub("[_-]", " ", key)
        if name in self.settings:
            problem = _("“%(key)s” is given twice. A file holds one deck.")
            raise Refusal("syntax", Message(problem, key=name))
        self.settings.add(name)
        check_length(text)
        if name == "title":
            self.title = text
        elif name == "format":
            if text not in FORMATS:
                problem = _("This Kortlek reads format %(known)s, and the file has “%(found)s”.")
                known = "–".join(FORMATS)
                raise Refusal("format", Message(problem, known=known, found=text[:20]))
            self.format = text
        elif name == "kind":
            self.kind = _kind_in(text)
        elif name == "years":
            self.years = _years_in(text)
        elif name == "area":
            self.area = text
        elif text.lower() in _ANSWERS:
            self.positive_letters = _ANSWERS[text.lower()]
        else:
            raise Refusal("syntax", Message(_("Write “yes” or “no” after “positive letters:”.")))

    def start_section(self, section_id: str | None, title: str) -> None:
        """It lasts until the next. With an id, the line also gives that id its title."""
        check_length(title)
        self.level = None
        if not section_id:
            self.sections, self.section = with_section(self.sections, title)
            return
        if all(section.id != section_id for section in self.sections):
            self.sections += (Section(section_id, title or section_id),)
            check_sections(len(self.sections))
        self.section = section_id

    def start_value(self, entries: list[str]) -> None:
        if len(entries) > 1:
            problem = _(
                "Write only the simplest form after “value:”, and the others under a level."
            )
            raise Refusal("syntax", Message(problem))
        simplest, self.level = "".join(entries), None
        # A file that goes section by section names a value in each.
        for earlier, forms in self.values if simplest else ():
            if earlier == simplest and forms and forms[-1].section != self.section:
                self.value = forms
                return
        self.value = []
        self.values.append((simplest, self.value))

    def start_level(self, level: int) -> None:
        if not self.values:
            problem = _("A level belongs to a value. Write a line such as “value: 2x” before it.")
            raise Refusal("syntax", Message(problem))
        if level not in LEVELS:
            raise Refusal("syntax", Message(_("The levels are 0, 1, 2 and 3.")))
        self.level = level

    def continue_level(self, line: str) -> None:
        if self.level is None or _WORD.match(line):
            problem = _(
                "“%(text)s” is not understood. Begin the line with “title:”, “value:”, "
                "or “level 0:” to “level 3:”, or with # for a note."
            )
            raise Refusal("syntax", Message(problem, text=" ".join(line[:30].split())))
        self.add_forms(line)

    def add_forms(self, text: str) -> None:
        assert self.level is not None
        forms = [Form(entry, self.level, self.section) for entry in _entries(text)]
        self.value.extend(forms)
        self.forms += len(forms)


def _bare(line: str) -> str:
    """Without what Word or a spreadsheet has put around it."""
    line = line.replace("\ufeff", "").replace("\u200b", "").strip()
    if (cell := _QUOTED_CELL.match(line)) and _is_line(text := cell[1].strip().replace('""', '"')):
        return text + (cell[2] if cell[2].strip(",") else "")
    if bullet := _BULLET.match(line):
        return line[bullet.end() :]
    if (mark := _MARK.match(line)) and _LINE.match(line, mark.end()):
        return line[mark.end() :]
    return line


def _is_line(text: str) -> bool:
    return text.startswith("#") or bool(_LINE.match(text))


def _kind_in(text: str) -> DeckKind:
    if text.lower() not in KINDS:
        problem = _("There is no kind “%(name)s”. There are: %(known)s.")
        raise Refusal("syntax", Message(problem, name=text[:40], known=", ".join(KINDS)))
    return KINDS[text.lower()]


def _years_in(text: str) -> tuple[int, ...]:
    years: set[int] = set()
    for part in filter(None, re.split(r"[,;\s]+", re.sub(r"\s*[-–]\s*", "-", text))):
        span = re.fullmatch("([0-9]{1,2})(?:-([0-9]{1,2}))?", part)
        named = set(range(int(span[1]), int(span[2] or span[1]) + 1)) if span else set()
        if not named or not named <= set(YEARS):
            raise Refusal("syntax", Message(_("Write school years as in “years: 7, 8” or “7-9”.")))
        years |= named
    return tuple(sorted(years))


def _text_of(content: bytes | str) -> str:
    if len(content) > LARGEST_FILE:
        problem = _("A deck file can be at most %(most)s kB.")
        raise Refusal("limit", Message(problem, most=LARGEST_FILE // 1000))
    text = content if isinstance(content, str) else decode(content)
    if _OTHER_FORMAT.search(text):
        raise Refusal("file-kind", NOT_TEXT)
    return text.removesuffix("\x1a")


def _entries(text: str) -> list[str]:
    try:
        [cells] = csv.reader([text.translate(_STRAIGHTENED)], delimiter=";", skipinitialspace=True)
    except csv.Error:
        # A cell is past the module's own limit, and so past ours.
        cells = [text]
    entries = [cell.strip() for cell in cells if cell.strip()]
    for entry in entries:
        check_length(entry)
    return entries


def _entry(text: str) -> str:
    text = " ".join(re.sub(r"[\x00-\x1f]", " ", text).split()).translate(_STRAIGHTENED)
    return '"' + text.replace('"', '""') + '"' if re.search('[;"]', text) else text
