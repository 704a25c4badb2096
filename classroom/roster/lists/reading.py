"""From a pasted list or a file to names, or to a question where they could be read in many ways."""

from dataclasses import dataclass

from classroom.roster.lists import cells, headings, limits, text, workbook
from classroom.roster.lists.columns import Pick, Row, Table
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

MOST_CHOICES = 12
NO_NAMES = Message(
    _("No names were found. Write one pupil on each line, or head the column of names “Name”.")
)


@dataclass(frozen=True)
class Reading:
    names: list[str]
    # The sheet or the headings that the names stand under.
    source: str = ""
    # What was taken for a title or a total, so that no pupil is lost unseen.
    left_out: tuple[str, ...] = ()


class Question(Refusal):
    """It is unclear which of these readings is meant."""

    def __init__(self, message: Message, choices: list[Reading]) -> None:
        super().__init__("question", message)
        self.choices = choices[:MOST_CHOICES]


def read_text(pasted: str) -> Reading:
    return _checked(_read_rows(text.rows_in(pasted)))


def read_file(content: bytes) -> Reading:
    if len(content) > limits.LARGEST_FILE:
        too_large = _("The file is larger than %(most)s MB. Copy the names and paste them.")
        raise Refusal("file-size", Message(too_large, most=limits.LARGEST_FILE // limits.MEGABYTE))
    if workbook.is_workbook(content):
        return _checked(_read_sheets(workbook.sheets_in(content)))
    return read_text(text.in_file(content))


def _checked(reading: Reading | None) -> Reading:
    if reading is None:
        raise Refusal("no-names", NO_NAMES)
    if any("\ufffd" in name for name in reading.names):
        damaged = _("Some letters have become “\ufffd”. Export the list again, as .xlsx.")
        raise Refusal("damaged", Message(damaged))
    limits.check_names(reading.names)
    return reading


def _read_sheets(sheets: dict[str, list[Row]]) -> Reading | None:
    if len(sheets) == 1:
        return _read_rows(*sheets.values())
    choices: list[Reading] = []
    is_sure = True
    for title, rows in sheets.items():
        try:
            found = list(filter(None, [_read_rows(rows)]))
        except Question as question:
            found, is_sure = question.choices, False
        choices += [Reading(each.names, title, each.left_out) for each in found]
    if len(choices) > 1 or not is_sure:
        raise Question(Message(_("Which of these are the pupils' names?")), choices)
    return choices[0] if choices else None


def _read_rows(raw: list[Row]) -> Reading | None:
    rows = _squared(raw)
    if not rows:
        return None
    table = Table.of(rows)
    picks, is_sure = table.picks()
    readings = [_reading(table, pick) for pick in picks[:MOST_CHOICES]]
    if readings and not is_sure:
        raise Question(Message(_("Which column holds the pupils' names?")), readings)
    return readings[0] if readings else None


def _squared(raw: list[Row]) -> list[Row]:
    """Tidy rows of one length, without the empty ones."""
    rows = [row for row in ([cells.tidy(cell) for cell in row] for row in raw) if any(row)]
    filled = [[cell for cell in row if cell] for row in rows]
    if _is_run_on(filled) or all(len(row) == 1 for row in filled):
        return [[cell] for row in filled for cell in row]
    width = max(map(len, rows))
    return [row + [""] * (width - len(row)) for row in rows]


def _is_run_on(rows: list[Row]) -> bool:
    """Names one after another on a single line."""
    return len(rows) == 1 and len(rows[0]) > 2 and not any(map(headings.kind, rows[0]))


def _reading(table: Table, pick: Pick) -> Reading:
    source = " + ".join(filter(None, (table.header[column] for column in pick)))
    passed_over = [*table.title, *(row for row in table.body if not table.name_on(row, pick))]
    left_out = (
        cells.name_in(" ".join(row[column] for column in pick).strip()) for row in passed_over
    )
    return Reading(table.names(pick), source, tuple(filter(None, left_out)))
