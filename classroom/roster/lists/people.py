"""Who stands on each row: the name, the role, the class, and what tells namesakes apart."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile

from classroom.roster.lists import cells, columns, headings, roles
from classroom.roster.lists.columns import Pick
from classroom.roster.lists.headings import Kind
from classroom.roster.lists.roles import Role
from classroom.roster.lists.tables import LONGEST_TITLE, Row, Table, alone

IDENTIFIER = re.compile(r"(?<![^\s<(,])[^\s<(,]+@[^\s>),]+|\b\d{6,8}[- ]\d{4,5}\b|\b\d{11,12}\b")
CLASS_NAME = re.compile(r"\b\d{1,2} ?[^\W\d_]\d?\b|\b\d[A-Z]{2,4}\b")
CLASS_CAPTION = re.compile(
    r"(?:#+ )?(?:(?:klass|class|grupp|group|elev|pupil|student)\w*\b[^\d]{0,12})?"
    rf"({CLASS_NAME.pattern})(?:\W.*)?",
    re.IGNORECASE,
)
NO = {"nej", "nei", "no", "false", "falskt", "usann", "0"}


@dataclass(frozen=True, eq=False)
class Person:
    name: str
    table: Table
    row: Row
    # None where the list does not say.
    role: Role | None
    school_class: str = ""
    # By heading, values that no other person has.
    identifiers: dict[str, str] = field(default_factory=dict)
    # The role of the caption above, which may not be meant to reach this far.
    is_by_caption: bool = False


def people_listed_in(tables: list[Table], picks: dict[Table, Pick]) -> Iterator[Person]:
    """Everyone and everything that reads as a name, titles included."""
    caption = _Caption()
    for table in tables:
        for row in table.title:
            caption.read(row)
            yield Person(_first_name_on(row), table, row, Role.OTHER)
        caption.start_table()
        pick = picks.get(table, ())
        layout = _Layout(table, pick)
        is_of_given_names = bool(pick) and _has_given_names_only(table)
        for row in table.body:
            heads_next = row is table.body[-1] and table is not tables[-1]
            if is_of_given_names and roles.is_also_a_name(alone(row)):
                yield Person(cells.name_in(alone(row)), table, row, caption.role or Role.UNCLEAR)
            elif caption.read(row) or not pick or (heads_next and _stands_out(row, table)):
                yield Person(_first_name_on(row), table, row, Role.OTHER)
            else:
                yield layout.person_on(row, caption)


class _Caption:
    """What the last lines such as “Lärare” and “Klass 9B” say of the rows below them."""

    def __init__(self) -> None:
        self.role: Role | None = None
        self.school_class = ""
        self.has_rows = False

    def read(self, row: Row) -> bool:
        """Whether the row is a caption."""
        filled = [cell for cell in row if cell]
        is_labelled = len(filled) == 2 and headings.kind(filled[0]) is Kind.CLASS
        line = " ".join(filled) if is_labelled else alone(row)
        role = Role.OTHER if headings.SIGN_OFF.fullmatch(line) else roles.role(line)
        of_class = CLASS_CAPTION.fullmatch(line)
        # “9B Eva Ek” is a pupil.
        if of_class and of_class.start(1) == 0 and " " in cells.name_in(line):
            of_class = None
        if of_class:
            self.school_class = _class_key(of_class[1])
        self.has_rows = not (role or of_class)
        if not self.has_rows:
            self.role = role
        return not self.has_rows

    def start_table(self) -> None:
        if self.has_rows:
            self.role = None


class _Layout:
    """What the columns beside the names tell."""

    def __init__(self, table: Table, pick: Pick) -> None:
        self.table, self.pick = table, pick
        self.statuses, self.actives = table.under(Kind.STATUS), table.under(Kind.ACTIVE)
        self.classes, self.groups = table.under(Kind.CLASS), table.under(Kind.GROUP)
        self.unheaded = [
            at
            for at, heading in enumerate(table.header)
            if not heading and re.search(r"[\d@]", "".join(row[at] for row in table.body))
        ]
        # An address to the right of someone else's name is theirs.
        others = table.under(Kind.GUARDIAN, *(table.kinds[at] for at in pick[:1]))
        end = min((at for at in others if pick and at > pick[0]), default=len(table.header))
        self.identifiers = [
            at
            for at in table.under(Kind.IDENTIFIER)
            if at < end or headings.names_a_pupil(table.header[at])
        ]
        self.above_pupils = list(takewhile(lambda row: not self._identifiers_on(row), table.body))
        self.roles = {at: role for at, role in table.role_columns.items() if at not in pick}
        self.remarks = [
            at
            for at in table.under(None)
            if table.header[at]
            and at in self.roles
            and all(roles.role(row[at]) is not Role.PUPIL for row in table.body)
        ]

    def person_on(self, row: Row, caption: _Caption) -> Person:
        name = columns.name_on(self.table, row, self.pick)
        if not name or self._is_about_the_list(row, name):
            return Person(name or self._address_on(row), self.table, row, Role.OTHER)
        said = list(self._roles_on(row))
        role = next((each for each in reversed(Role) if each in said), caption.role)
        school_class = self._class_on(row) or caption.school_class
        identifiers = self._identifiers_on(row)
        return Person(name, self.table, row, role, school_class, identifiers, not any(said))

    def _roles_on(self, row: Row) -> Iterator[Role | None]:
        for column, otherwise in self.roles.items():
            role = roles.role(row[column])
            if role is Role.OTHER and column in self.remarks:
                # “Assistent” may be what the pupil is, has or is called.
                role = None if row[column] in (row[at] for at in self.pick) else Role.UNCLEAR
            yield role or otherwise
        for column in self.pick:
            yield self.table.name_and_role(row, column)[1]
        if any(roles.HAS_LEFT.fullmatch(row[column]) for column in self.statuses):
            yield Role.OTHER
        # They may have left, or only never logged in.
        if any(row[column].casefold() in NO for column in self.actives):
            yield Role.UNCLEAR
        line = alone(row)
        if headings.names_the_mentor(line) or (len(row) > 1 and headings.may_be_title(line)):
            is_amid_pupils = row in self.table.body[LONGEST_TITLE:-1]
            yield Role.UNCLEAR if is_amid_pupils else Role.OTHER

    def _is_about_the_list(self, row: Row, name: str) -> bool:
        """A title, a total, or a platform's own row."""
        written = " ".join(row[column] for column in self.pick).strip()
        if headings.is_title(written) or headings.is_title(name) or headings.is_sentence(name):
            return True
        # A gradebook's own rows come first, and have half a name and no address.
        is_half = len(self.pick) > 1 and not (row[self.pick[0]] and row[self.pick[-1]])
        if is_half and len(self.above_pupils) < len(self.table.body) and row in self.above_pupils:
            return True
        return next(filter(None, row)).endswith(":")

    def _address_on(self, row: Row) -> str:
        """All that there is to show of a person without a name."""
        return next((row[column] for column in self.pick if "@" in row[column]), "").strip("<>")

    def _class_on(self, row: Row) -> str:
        for column in (*self.classes, *self.groups, *self.pick):
            if match := CLASS_NAME.search(IDENTIFIER.sub("", cells.NUMBERING.sub("", row[column]))):
                return _class_key(match[0])
        if written := " ".join(filter(None, (row[column] for column in self.classes))):
            return _class_key(written) if len(written) < 6 else written
        return next(
            (_class_key(row[at]) for at in self.unheaded if CLASS_NAME.fullmatch(row[at])), ""
        )

    def _identifiers_on(self, row: Row) -> dict[str, str]:
        found = {
            self.table.header[column]: row[column].casefold()
            for column in self.identifiers
            if any(map(str.isalnum, row[column]))
        }
        for column in (*self.pick, *self.unheaded):
            if match := IDENTIFIER.search(row[column]):
                found[str(column)] = match[0].casefold()
        return found


def _stands_out(row: Row, table: Table) -> bool:
    """A single cell below full rows, as “3. In-Meeting Activities”."""
    singles = [other for other in table.body if alone(other)]
    return row in singles and len(singles) * 2 <= len(table.body)


def _has_given_names_only(table: Table) -> bool:
    sample = table.body[: columns.SAMPLE]
    return sum(cells.name_in(alone(row)).isalpha() for row in sample) * 4 > len(sample) * 3


def _class_key(name: str) -> str:
    return name.replace(" ", "").upper()


def _first_name_on(row: Row) -> str:
    names = [name for name in map(cells.name_in, row) if name and not roles.role(name)]
    return " ".join(names[:2]) if names and " " not in names[0] else "".join(names[:1])
