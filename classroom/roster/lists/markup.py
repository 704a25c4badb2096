"""Plain lines from what was copied out of a web page, a Markdown document or an e-mail."""

import html
import re
from html.parser import HTMLParser

from classroom.roster.lists import roles

HTML_LAYOUT = re.compile(r"<(?:tr|li|br|p|div|option)(?:\s[^<>]*|/)?>", re.IGNORECASE)
HTML_ELEMENT = re.compile(r"</(?:b|i|a|span|strong|em|td)>", re.IGNORECASE)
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
ADDRESSED = {"to", "till", "til", "bcc", "hemlig kopia", "blindkopi"}


def plain(text: str) -> str:
    if HTML_LAYOUT.search(text) or len(HTML_ELEMENT.findall(text)) > 1:
        text = _Page.text_of(text)
    else:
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
    people = []
    for line in text.splitlines():
        label = LABEL.match(line)
        # The sender and those in copy keep their label, which leaves them out.
        kept = label[0] if label and not _is_for_pupils(label[1]) else ""
        field = BETWEEN_RECIPIENTS.sub(r"\1\n", line[label.end() if label else 0 :])
        people += [kept + person.strip() for person in field.splitlines() if person.strip()]
    return people


def unrolled(line: str) -> list[str]:
    """“Elever: Eva Ek, Per Ek, Bo Ek” as a heading and a line for each."""
    label = LABEL.match(line)
    if not label or not _is_for_pupils(label[1]):
        return [line]
    names = line[label.end() :]
    return ["Pupils", *re.split(";" if ";" in names else ",| (?:och|og|and) ", names)]


def _is_for_pupils(label: str) -> bool:
    return label.casefold() in ADDRESSED or roles.role(label) is roles.Role.PUPIL


class _Page(HTMLParser):
    """The text that a page shows, with tabs between a table's cells."""

    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.is_in_cell = self.is_unseen = False

    @classmethod
    def text_of(cls, source: str) -> str:
        page = cls()
        has_layout = HTML_LAYOUT.search(source)
        # A CDATA or conditional section can make the parser raise, and holds no names.
        source = source.replace("<![", "<!")
        page.feed(" ".join(source.split()) if has_layout else source)
        page.close()
        return "".join(page.pieces)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.is_unseen = tag in UNSEEN
        if tag in ("td", "th"):
            self.pieces.append("\t" * self.is_in_cell)
            self.is_in_cell = True
        else:
            self._break_at(tag)

    def handle_endtag(self, tag: str) -> None:
        self.is_unseen = False
        self._break_at(tag)

    def handle_data(self, data: str) -> None:
        if not self.is_unseen:
            self.pieces.append(data)

    def _break_at(self, tag: str) -> None:
        if tag in ("tr", "table"):
            self.is_in_cell = False
        if tag in BLOCKS:
            self.pieces.append(" " if self.is_in_cell else "\n")
