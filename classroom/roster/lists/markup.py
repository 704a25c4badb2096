"""Plain lines from what was copied out of a web page, a Markdown document or an e-mail."""

import html
import re
from itertools import takewhile

from classroom.roster.lists import headings, roles

HTML_LAYOUT = re.compile(r"<(?:tr|li|br|p|div|option)(?:\s[^<>]*|/)?>", re.IGNORECASE)
HTML_ELEMENT = re.compile(r"</(?:b|i|a|span|strong|em|td)>", re.IGNORECASE)
TAG = re.compile(r"<(/?[a-z][a-z\d:]{0,20}|!)(?:(?<=!)[^<>]*|\s[^<>]*|/)?>", re.IGNORECASE)
BLOCKS = {"tr", "li", "br", "p", "div", "option", "table", "caption", "h1", "h2", "h3", "h4"}
UNSEEN = {"script", "style", "title"}
ENTITY = re.compile(r"&#?\w{2,8};")
MARKDOWN = (
    re.compile(r"^(?:> ?)*(?:[-*+] \[[ xX]\] )?()", re.MULTILINE),
    re.compile(r"\[([^\[\]\n]{1,200})\]\([^()\s]{1,500}\)"),
    re.compile(r"(?<![\w*])(?:\*{1,3}|_{1,3}|`)([^\s*_`][^*_`\n]{0,200})(?:\*+|_+|`)(?!\w)"),
)
RECIPIENT = re.compile(r"[^\s;,] ?<[^\s<>@]{1,100}@[^\s<>]{1,100}>[\s;,]*$")
BETWEEN_RECIPIENTS = re.compile(r"(@[^\s,;<>]{1,100}>?) ?,|;")
LABEL = re.compile(r"\s*([^\W\d][\w ]{0,20}):\s+(?=\S)")
GROUP = re.compile(headings.GROUP, re.IGNORECASE)
AND = " (?:och|og|and) "
ADDRESSED = {"to", "till", "til", "bcc", "hemlig kopia", "blindkopi"}


def plain(text: str) -> str:
    if HTML_LAYOUT.search(text) or len(HTML_ELEMENT.findall(text)) > 1:
        text = _shown_by(text)
    text = ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
    for pattern in MARKDOWN:
        text = pattern.sub(r"\1", text)
    return text


def recipients(lines: list[str]) -> list[str] | None:
    """One person a line, if these are the address fields of an e-mail."""
    if any("\t" in line.strip() for line in lines) or not any(map(RECIPIENT.search, lines)):
        return None
    # A long field wraps anywhere, also inside a name.
    text = re.sub(r"(>[,;] ?[^<>@\n]{1,100})\n(?![\w ]{1,20}:)", r"\1 ", "\n".join(lines))
    # A list of names below the fields was sent to the teacher.
    below = takewhile(lambda line: "@" not in line, reversed(lines))
    is_to_the_teacher = text.count("@") <= 2 and any(not LABEL.match(line) for line in below)
    people = []
    for line in text.splitlines():
        label = LABEL.match(line)
        # The sender and those in copy keep their label, which leaves them out.
        kept = label[0] if label and not _is_for_pupils(label[1]) else ""
        field = BETWEEN_RECIPIENTS.sub(r"\1\n", line[label.end() if label else 0 :])
        if label and is_to_the_teacher and label[1].casefold() in ADDRESSED:
            kept = "Teacher: "
        people += [kept + person.strip() for person in field.splitlines() if person.strip()]
    return people


def unrolled(lines: list[str]) -> list[str]:
    """“Elever: Eva Ek, Per Ek och Bo Ek” as a heading and a line for each. Groups likewise."""
    parted = [_label_and_rest(line) for line in lines]
    # Alone, “Grupp 1: Algebra” and “Namn: Algebra” are titles.
    has_groups = any(GROUP.fullmatch(label) and len(_listed(rest)) > 1 for label, rest in parted)
    has_forms = sum(map(_asks_for_a_name, (label for label, _rest in parted))) > 1
    found = []
    for line, (label, rest) in zip(lines, parted, strict=True):
        if has_forms and _asks_for_a_name(label):
            found.append(rest)
        elif _is_for_pupils(label):
            found += ["Pupils", *_listed(rest)]
        elif has_groups and GROUP.fullmatch(label):
            found += _listed(rest)
        else:
            found.append(line)
    return found


def _label_and_rest(line: str) -> tuple[str, str]:
    label = LABEL.match(line)
    return (label[1], line[label.end() :]) if label else ("", line)


def _asks_for_a_name(label: str) -> bool:
    return headings.kind(label) is headings.Kind.WHOLE and not _is_for_pupils(label)


def _listed(names: str) -> list[str]:
    return re.split(";" if ";" in names else f",|{AND}", names)


def _is_for_pupils(label: str) -> bool:
    return label.casefold() in ADDRESSED or roles.role(label) is roles.Role.PUPIL


def _shown_by(page: str) -> str:
    """With tabs between a table's cells. html.parser is very slow on some broken pages."""
    first, *rest = TAG.split(" ".join(page.split()) if HTML_LAYOUT.search(page) else page)
    pieces, is_in_cell = [first], False
    for tag, text in zip(map(str.lower, rest[::2]), rest[1::2], strict=True):
        if tag in ("td", "th"):
            pieces.append("\t" * is_in_cell)
            is_in_cell = True
        elif tag.lstrip("/") in BLOCKS:
            is_in_cell = is_in_cell and tag.lstrip("/") not in ("tr", "table")
            pieces.append(" " if is_in_cell else "\n")
        if tag not in UNSEEN:
            pieces.append(text)
    return "".join(pieces)
