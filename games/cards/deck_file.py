"""A deck as a text file. The format is described in docs/decks.md."""

import csv
import re
from itertools import groupby

from msgspec.structs import replace

from games.cards import format_1
from games.cards.deck import LEVELS, STARTER, Deck, Form, Value, check_length, check_limits
from games.decoding import NOT_TEXT, decode
from games.kinds import EXPRESSIONS, DeckKind, Expressions
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

FORMATS = ("1", "2")
LARGEST_FILE = 500_000

_LINE = re.compile(
    r"(?P<key>format|title|positive[ _-]letters|value|level\s*(?P<level>[0-9]{1,3}))"
    r"(?:\s*[:=：]|\s|$)(?P<rest>.*)",
    re.IGNORECASE,
)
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
    if stated == "2":
        return deck
    values = (
        format_1.value_in(value, deck.kind, says_format_1=stated == "1") for value in deck.values
    )
    return replace(deck, values=tuple(values))


def read_as_written(content: bytes | str, deck_id: str) -> tuple[Deck, str]:
    """With the format that the file states, if any."""
    draft = _Draft()
    for number, line in enumerate(re.split(r"\r*\n|[\r\x85\u2028]", _text_of(content)), 1):
        try:
            draft.read(line.replace("\ufeff", "").replace("\u200b", "").strip())
        except Refusal as refusal:
            problem = Message(_("Line %(line)s: %(problem)s"), line=number, problem=refusal.message)
            raise Refusal(refusal.code, problem) from None
    if not draft.values and not draft.settings:
        raise Refusal("empty", Message(_("There is no deck in this file.")))
    values = tuple(Value(simplest, tuple(forms)) for simplest, forms in draft.values)
    return Deck(deck_id, draft.title, values).with_kind(draft.kind), draft.format


def write_deck(deck: Deck) -> str:
    """In format 1 where that means the same, so that any Kortlek can read it."""
    has_starters = any(form.level == STARTER for value in deck.values for form in value.forms)
    stated = 2 if has_starters or not format_1.reads_alike(deck) else 1
    lines = [f"format: {stated}", f"title: {_entry(deck.title)}"]
    if deck.positive_letters:
        lines.append("positive letters: yes")
    for value in deck.values:
        lines += ["", f"value: {_entry(value.simplest)}"]
        for level, forms in groupby(value.forms, lambda form: form.level):
            lines.append(f"  level {level}: {'; '.join(_entry(form.text) for form in forms)}")
    return "".join(f"{line.rstrip()}\n" for line in lines)


class _Draft:
    def __init__(self) -> None:
        self.format = ""
        self.title = ""
        self.kind: DeckKind = EXPRESSIONS
        self.values: list[tuple[str, list[Form]]] = []
        self.settings: set[str] = set()
        self.level: int | None = None
        self.forms = 0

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
        else:
            self.set(found["key"].lower(), "; ".join(_entries(found["rest"])))
        check_limits(len(self.values), self.forms)

    def set(self, key: str, text: str) -> None:
        name = re.sub("[_-]", " ", key)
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
        elif text.lower() in _ANSWERS:
            self.kind = Expressions(positive_letters=_ANSWERS[text.lower()])
        else:
            raise Refusal("syntax", Message(_("Write “yes” or “no” after “positive letters:”.")))

    def start_value(self, entries: list[str]) -> None:
        if len(entries) > 1:
            problem = _(
                "Write only the simplest form after “value:”, and the others under a level."
            )
            raise Refusal("syntax", Message(problem))
        self.values.append(("".join(entries), []))
        self.level = None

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
        forms = [Form(entry, self.level) for entry in _entries(text)]
        self.values[-1][1].extend(forms)
        self.forms += len(forms)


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
