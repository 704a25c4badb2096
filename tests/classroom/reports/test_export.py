import codecs
import csv
import json
import shutil
from collections import Counter
from datetime import UTC, datetime
from io import BytesIO, StringIO
from random import Random

import pytest
from django.urls import reverse
from openpyxl import load_workbook

from classroom.play.dealing import matches
from classroom.play.log import move_log
from classroom.play.models import Evidence, Move, Score
from classroom.reports.export import xlsx
from classroom.reports.export.sheet import Sheet
from classroom.reports.progress.stages import WORDS
from classroom.storage import backing_up
from games.engine.players import Strength
from games.engine.simulation import play_out
from tests.classroom.reports.tries import play_weeks, tried
from tests.tables import setup_for

DANGEROUS = ["=1+1", "+47 900", "-x+2", "@SUM(A1)", "1/2", "\t=1", "＝1", "(5)", "Maj 2", "#N/A"]
DANGEROUS += ["</t>&amp;<", "<r>&</r>", "{=1+1}"]


@pytest.fixture
def pupil(school_class):
    return school_class.students.earliest("pk")


@pytest.fixture
def export(teacher, school_class, as_teacher):
    path = reverse("reports:class_export", args=[school_class.pk])
    return lambda sheet, **more: as_teacher(teacher).get(path, {"sheet": sheet, **more})


def workbook_rows(answer):
    return list(load_workbook(BytesIO(answer.content)).active.rows)


def csv_rows(answer):
    text = StringIO(answer.content.decode("utf-8-sig"), newline="")
    return list(csv.DictReader(text, delimiter=";"))


def test_every_sheet_agrees_with_what_is_stored(export, school_class, pupil):
    play_weeks(school_class, 2)
    scores = csv_rows(export("scores", format="csv"))
    stored = Score.objects.values_list("seat__student__name", "seat__match", "place", "points")
    numbers = ("Match", "Place", "Points")
    assert {(row["Pupil"], *(int(row[key]) for key in numbers)) for row in scores} == set(stored)
    assert {row["Players"] for row in scores} == {"3", "4"}

    skills = csv_rows(export("skills", format="csv"))
    (own,) = [
        r for r in skills if (r["Pupil"], r["Skill"]) == (pupil.name, "Collecting like terms")
    ]
    stored = Evidence.objects.filter(student=pupil, skills__contains="like-terms")
    assert (int(own["Tries"]), int(own["Right"])) == (len(stored), sum(one.right for one in stored))
    assert {row["Stage"] for row in skills} <= {str(words) for words in WORDS.values()}

    tries = csv_rows(export("tries", format="csv"))
    assert Counter(row["Right"] == "1" for row in tries) == Counter(
        Evidence.objects.values_list("right", flat=True)
    )

    moves = csv_rows(export("moves", format="csv"))
    events = [event for move in Move.objects.all() for event in json.loads(move.events_json)]
    plays = Counter("fault" in event for event in events if "attempt" in event)
    deeds = Counter((row["Move"], row["Made by"]) for row in moves)
    assert deeds["Right play", "The pupil"] == plays[False] > 0
    assert deeds["Wrong play", "The pupil"] == plays[True]
    answers = sum("task" in event and "answer" in event for event in events)
    assert deeds["Worked a card out", "The pupil"] == answers > 0
    assert deeds["Penalty", "The pupil"] == 0

    for sheet, rows in [("scores", scores), ("skills", skills), ("tries", tries), ("moves", moves)]:
        assert len(workbook_rows(export(sheet))) == len(rows) + 1


@pytest.mark.parametrize(("game", "bots"), [("nine-alike", 2), ("practice", 0)])
def test_the_other_games_moves_are_exported_and_a_bots_are_marked(game, bots, export, pupil):
    setup = setup_for(game)
    setup.save()
    match = matches.open_table(setup, [pupil, *[Strength.STRONG] * bots])
    position, stored = move_log.fold(match), move_log.fold(match)
    for _ in zip(range(40), play_out(position, [Strength.STRONG] * (bots + 1), Random(1))):  # noqa: B905
        move_log.append([move_log.next_move(match.pk, stored, position.entries[-1])])
        stored.append(position.entries[-1])
    move_log.end(match)
    rows = csv_rows(export("moves", format="csv"))
    assert {row["Pupil"] for row in rows} == {pupil.name}
    assert "A bot" in {row["Made by"] for row in rows} <= {"A bot", "The rules", "Another player"}
    assert any("x" in row["Cards"] for row in rows)


def test_the_column_of_answers_is_not_named_as_the_button_is(teacher, export):
    teacher.language = "sv"
    teacher.save()
    assert ";Svar;" in export("tries", format="csv").text


def test_csv_is_as_a_nordic_excel_wants_it(export, pupil):
    tried(pupil, "+", made=datetime(2025, 9, 1, 8, 30, tzinfo=UTC))
    content = export("tries", format="csv").content
    assert content.startswith(codecs.BOM_UTF8 + b"Pupil;When;")
    row = content.decode().split("\r\n")[1].split(";")
    assert (row[0], row[1], row[3], row[8]) == (
        "Åke Lindqvist",
        "2025-09-01 10:30:00",
        "x+2x",
        "4,0",
    )


@pytest.mark.parametrize("text", DANGEROUS)
def test_names_and_answers_stay_text(text, export, pupil):
    pupil.name = text
    pupil.save()
    tried(pupil, "-", taken_for=text)
    (row,) = csv_rows(export("tries", format="csv"))
    assert row["Pupil"] == row["Taken for"] == f"'{text}"
    cells = workbook_rows(export("tries"))[1]
    assert [(cells[at].value, cells[at].data_type) for at in (0, 6)] == [(text, "s")] * 2


def test_a_workbook_has_real_dates_and_numbers_and_no_control_characters(export, pupil):
    tried(pupil, "-", taken_for="x\x07\uffff+1", made=datetime(2025, 9, 1, 8, 30, tzinfo=UTC))
    row = [cell.value for cell in workbook_rows(export("tries"))[1]]
    assert (row[1].isoformat(), *row[5:7], row[8]) == ("2025-09-01T10:30:00", 0, "x+1", 4)


def test_a_workbook_has_wide_columns_and_bold_headings_that_stay_in_sight(export):
    page = load_workbook(BytesIO(export("tries").content))["Tries"]
    assert (page.freeze_panes, page["A1"].value, page["A1"].font.bold) == ("B2", "Pupil", True)
    assert int(page.column_dimensions["A"].width) == 26


def test_more_rows_than_excel_opens_are_refused_and_not_cut_off(export, pupil, monkeypatch):
    monkeypatch.setattr(xlsx, "MOST_ROWS", 3)
    tried(pupil, "++")
    assert len(workbook_rows(export("tries"))) == 3
    tried(pupil, "+")
    assert "more rows than Excel can open" in export("tries").text


def test_rows_that_a_crash_leaves_on_disk_are_cleared_by_housekeeping(
    settings, tmp_path, monkeypatch
):
    settings.DATA, crashed = tmp_path / "running", tmp_path / "crashed"
    settings.DATA.mkdir()

    def rows():
        yield ["Nora Berg"]
        shutil.copytree(settings.DATA, crashed)

    xlsx.written(Sheet([("Pupil", 9)], rows()), "Tries")
    assert list(crashed.iterdir())
    monkeypatch.setattr(backing_up, "SECONDS_UNTIL_ABANDONED", -1)
    backing_up.clear_abandoned_drafts(crashed)
    assert [*crashed.iterdir(), *settings.DATA.iterdir()] == []


def test_the_first_and_last_days_are_included(export, pupil):
    for day in (1, 2, 3, 4):
        tried(pupil, "+", made=datetime(2025, 9, day, 21, 59, tzinfo=UTC))
    rows = csv_rows(export("tries", format="csv", first="2025-09-02", last="2025-09-03"))
    assert [row["When"][:10] for row in rows] == ["2025-09-02", "2025-09-03"]


@pytest.mark.parametrize(
    "asked",
    [
        {"sheet": "codes"},
        {"format": "pdf"},
        {"first": "soon"},
        {"last": "9999-12-31"},
        {"first": "2025-09-02", "last": "2025-09-01"},
    ],
)
def test_a_bad_request_gets_the_form_and_the_reason(asked, export):
    answer = export(**{"sheet": "tries"} | asked)
    assert "Content-Disposition" not in answer
    assert 'role="alert"' in answer.text


def test_one_pupils_export_holds_only_that_pupil(teacher, school_class, pupil, as_teacher):
    pupil.name = 'Åke "\r\n/ L'
    pupil.save()
    for one in school_class.students.all():
        tried(one, "+")
    path = reverse("reports:pupil_export", args=[pupil.pk])
    answer = as_teacher(teacher).get(path, {"sheet": "skills", "format": "csv"})
    assert [row["Pupil"] for row in csv_rows(answer)] == [pupil.name]
    assert answer["Content-Disposition"].startswith(
        "attachment; filename*=utf-8''%C3%A5ke-l-skills"
    )
