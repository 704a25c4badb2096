"""From a pasted list or a file to names, or to a question where they could be read in many ways."""

from dataclasses import replace
from itertools import zip_longest

from classroom.roster.lists import cells, columns, headings, limits, text, workbook
from classroom.roster.lists.choices import Choices, Reading, choices_among
from classroom.roster.lists.people import people_listed_in
from classroom.roster.lists.tables import Row, tables_in
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

__all__ = ["Question", "Reading", "checked", "choices_in", "read"]

MOST_PICKS = 12
NO_NAMES = Message(
    _("No names were found. Write one pupil on each line, or head the column of names “Name”.")
)
WHICH_SHEET = Message(_("Which of these are the pupils' names?"))
WHICH_COLUMN = Message(_("Which column holds the pupils' names?"))
ALL_COLUMNS = Message(_("All the columns together"))
HIDDEN = Message(_("Some rows or columns are hidden in the spreadsheet. Shall they be read too?"))
ONLY_SHOWN = Message(_("Only what is shown"))
HIDDEN_TOO = Message(_("Also what is hidden"))


class Question(Refusal):
    """It is unclear which of these readings is meant."""

    def __init__(self, message: Message, choices: list[Reading]) -> None:
        super().__init__("question", message)
        self.choices = choices[: limits.MOST_CHOICES]


def read(given: str | bytes) -> Reading:
    return checked(choices_in(given))


def choices_in(given: str | bytes) -> Choices:
    """A paste or a file. This is the slow part, which a worker can do."""
    if isinstance(given, str):
        return _read_rows(text.rows_in(given))
    if len(given) > limits.LARGEST_FILE:
        too_large = _("The file is larger than %(most)s MB. Copy the names and paste them.")
        raise Refusal("file-size", Message(too_large, most=limits.LARGEST_FILE // limits.MEGABYTE))
    if workbook.is_workbook(given):
        return _read_sheets(workbook.sheets_in(given))
    return choices_in(text.in_file(given))


def checked(choices: Choices) -> Reading:
    if not choices.readings:
        raise Refusal("no-names", NO_NAMES)
    reading = choices.readings[0]
    if any("\ufffd" in name for name in reading.names):
        damaged = _("Some letters have become “\ufffd”. Export the list again, as .xlsx.")
        raise Refusal("damaged", Message(damaged))
    if choices.question:
        raise Question(choices.question, choices.readings)
    limits.check_names(reading.names)
    return reading


def _read_sheets(sheets: dict[str, workbook.Sheet]) -> Choices:
    by_title = {title: _read_sheet(sheet) for title, sheet in sheets.items()}
    found = {title: choices for title, choices in by_title.items() if choices.readings}
    if len(found) < 2:
        return next(iter(found.values()), Choices([]))
    titled = [[replace(each, source=title) for each in found[title].readings] for title in found]
    return Choices(_in_turn(titled), WHICH_SHEET)


def _read_sheet(sheet: workbook.Sheet) -> Choices:
    whole = _read_rows(sheet.rows)
    if sheet.shown == sheet.rows:
        return whole
    shown = _read_rows(sheet.shown)
    seen = [reading.names for reading in shown.readings]
    more = [reading for reading in whole.readings if reading.names not in seen]
    if not more:
        return shown
    hidden = whole.readings[0].names[: limits.LARGEST_CLASS]
    readings = [
        replace(
            reading,
            left_out=(*reading.left_out, *_others(hidden, reading)),
            notes=(ONLY_SHOWN, *reading.notes),
        )
        for reading in shown.readings
    ]
    readings += [replace(reading, notes=(HIDDEN_TOO, *reading.notes)) for reading in more]
    return Choices(readings, HIDDEN)


def _others(names: list[str], reading: Reading) -> list[str]:
    known = {*reading.names, *reading.left_out}
    return [name for name in names if name not in known]


def _read_rows(raw: list[Row]) -> Choices:
    rows = _squared(raw)
    if not rows:
        return Choices([])
    tables = tables_in(rows)
    headed = {table: picks for table in tables if (picks := columns.by_headings(table))}
    # The longest table is asked about. The others are read by their headings.
    main = max(headed or tables, key=lambda table: len(table.body))
    others = {table: picks[0] for table, picks in headed.items()}
    picks, is_sure = (headed[main], len(headed[main]) == 1) if headed else columns.guessed(main)
    found = [
        choices_among(
            people_listed_in(tables, {**others, main: pick}),
            source=" + ".join(filter(None, (main.header[column] for column in pick))),
        )
        for pick in picks[:MOST_PICKS]
    ]
    if is_sure:
        readings = [replace(reading, source="") for reading in found[0].readings]
        return Choices(readings, found[0].question)
    readings = _in_turn([choices.readings for choices in found])
    # Telling namesakes apart is slow for more people than a list has rows.
    if len(picks) * len(main.body) <= limits.MOST_ROWS and columns.are_side_by_side(main, picks):
        everyone = (person for pick in picks for person in people_listed_in([main], {main: pick}))
        together = choices_among(everyone, source="").readings[:1]
        readings += [replace(reading, notes=(ALL_COLUMNS,)) for reading in together]
    return Choices(readings, WHICH_COLUMN)


def _in_turn(lists: list[list[Reading]]) -> list[Reading]:
    """The first of each, then the second, so that none is cut off from a long question."""
    return [reading for turn in zip_longest(*lists) for reading in turn if reading]


def _squared(raw: list[Row]) -> list[Row]:
    """Tidy rows of one length, without the empty ones."""
    rows = [row for row in ([cells.tidy(cell) for cell in row] for row in raw) if any(row)]
    filled = [[cell for cell in row if cell] for row in rows]
    if all(len(row) == 1 for row in filled) or _is_run_on(filled):
        limits.check_rows(sum(map(len, filled)))
        return [[cell] for row in filled for cell in row]
    filled_columns = [column for column in zip_longest(*rows, fillvalue="") if any(column)]
    return [list(row) for row in zip(*filled_columns, strict=True)]


def _is_run_on(rows: list[Row]) -> bool:
    """Names one after another on a single line."""
    if len(rows) > 1 or len(rows[0]) < 3 or any(map(headings.is_over_names, rows[0])):
        return False
    known = sum(map(headings.is_only_a_heading, rows[0]))
    return known * 4 < len(rows[0]) and sum(bool(cells.name_in(cell)) for cell in rows[0]) > 1
