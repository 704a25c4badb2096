"""The match page, dashboard, discussion, reports, exports and archive count the same tries."""

import json
import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.urls import reverse

from classroom.play import lessons
from classroom.play.dashboard import discussion
from classroom.play.dashboard.board import Board
from classroom.play.dealing import matches
from classroom.play.log import move_log, recounting
from classroom.play.models import DayOfTries, Evidence, Move, UncountedMatch
from classroom.reports.progress.class_report import class_report
from classroom.reports.progress.pupil_report import pupil_reports
from games.nine_alike import moves
from tests.classroom.play.playing import store
from tests.classroom.reports.test_export import csv_rows
from tests.games.eights.position import eights
from tests.games.nine_alike.position import nine_alike
from tests.markup import on_one_line
from tests.tables import redeal, seat_a_class

OWN = "2(4+x)-6"


def stored(position, tokens=None, **setup):
    """A match that was drawn as text, at a table of a lesson."""
    match, pupils = seat_a_class(len(position.deal.hands), **setup)
    redeal(
        match, **{name: getattr(position.deal, name) for name in position.deal.__struct_fields__}
    )
    so_far = move_log.fold(match)
    for number, entry in enumerate(position.entries):
        token = tokens[number] if tokens else "tapped"
        move_log.append([move_log.next_move(match.pk, so_far, entry, token)])
        so_far.append(entry)
    return match, pupils


@pytest.fixture
def browser(teacher, as_teacher):
    return as_teacher(teacher)


def sheet(browser, pupil, name):
    path = reverse("reports:pupil_export", args=[pupil.pk])
    return csv_rows(browser.get(path, {"sheet": name, "format": "csv"}))


def archive(browser, pupil):
    answer = browser.get(reverse("privacy:export_pupil", args=[pupil.pk]))
    with ZipFile(BytesIO(answer.content)) as file:
        return file.read("pupil.html").decode(), json.loads(file.read("pupil.json"))["matches"]


def six_wrong_plays():
    """After one by a bot in the same seat, at the same table time."""
    position = eights(top="5♠ 3x", hand=[f"4♥ {OWN}", "3♦ 1"], show_work="type")
    for _ in range(7):
        position.play("4♥", answer="2x+2")
    return stored(position, ["", *["tapped"] * 6])


def test_six_wrong_plays_with_right_work_are_six_wrong_tries_everywhere(browser):
    match, (pupil, _) = six_wrong_plays()
    lesson, seat = match.table.lesson, match.seats.first()
    for is_open in (True, False):
        page = browser.get(reverse("reports:moves", args=[seat.pk]))
        assert page.context["history"].wrong == 6
        assert "0 of 6" in page.text
        assert ("when the match has ended" in page.text) == is_open
        assert [again.text for again in page.context["history"].again] == [OWN]
        assert page.text.count('class="steps') == 1

        tries = Board(lesson).tiles[0].rows[0].progress.tries
        assert [(one.evidence.text, one.evidence.right) for one in tries] == [(OWN, False)] * 6
        (topic,) = discussion.topics_of(lesson)
        assert (topic.example.text, topic.wrong, topic.tried) == (OWN, 6, 6)
        html, (data,) = archive(browser, pupil)
        assert [(one["text"], one["right"]) for one in data["tries"]] == [(OWN, False)] * 6
        assert html.count("Played as equal") == 6
        lessons.end_tables(lesson)

    report = pupil_reports([pupil])[0]
    assert (report.progress.total.right, report.progress.total.tries) == (0, 6)
    assert (report.progress.secure, report.habits) == ([], [])
    assert class_report(lesson.school_class).hardest_cards == [(OWN, "expressions", 6, 6)]
    assert [row["Right"] for row in sheet(browser, pupil, "tries")] == ["0"] * 6
    wrong = [row for row in sheet(browser, pupil, "moves") if row["Right or wrong"] == "Wrong"]
    assert [row["Made by"] for row in wrong] == ["A bot", *["The pupil"] * 6]
    assert {(row["Top card"], row["What was wrong"]) for row in wrong} == {
        ("♠5 3x", "neither the suit nor equal")
    }
    listed = browser.get(reverse("reports:pupil_moves", args=[pupil.pk]), {"outcome": "wrong"})
    assert listed.text.count('class="badge bad"') == 6
    replay = browser.get(reverse("reports:replay", args=[seat.pk]), {"move": 1})
    assert replay.context["shown"].wrong_before is None


def test_a_card_with_nothing_to_simplify_is_a_wrong_try_and_no_hard_card(browser):
    position = eights(top="5♠ 3x", hand=["4♥ 2x", "3♦ x-x", "2♦ 1"], combinations="all")
    for _ in range(5):
        position.play("4♥")
    match, (pupil, _) = stored(position.combine("2♦ / 3♦"))
    lesson = match.table.lesson
    lessons.end(lesson)
    assert pupil_reports([pupil])[0].progress.total.tries == 6
    assert class_report(lesson.school_class).hardest_cards == []
    assert [topic.example.text for topic in discussion.topics_of(lesson)] == ["x-x"]
    page = browser.get(reverse("reports:moves", args=[match.seats.first().pk])).text
    assert page.count('class="again"') == 2
    assert "nothing can be divided by zero" in page


def test_the_dashboard_keeps_the_tries_of_a_match_that_the_pupil_left(teacher):
    match, (pupil, _) = six_wrong_plays()
    lesson = match.table.lesson
    match.seats.filter(student=pupil).update(left=True, stand_in=True)
    pupil.plans.clear()
    matches.open_table(lesson.setup, [pupil, teacher], lesson, number=2)
    assert len(Board(lesson).row_of(pupil).progress.tries) == 6


def test_an_upgrade_recounts_the_stored_tries_and_passes_over_a_damaged_log(teacher):
    match, pupils = six_wrong_plays()
    lesson = match.table.lesson
    move_log.end(match)
    right_rows = list(Evidence.objects.order_by("pk").values())
    damaged = matches.open_table(lesson.setup, pupils, lesson)
    store(damaged, lambda position, seat: {"do": "draw"})
    move_log.end(damaged)
    Move.objects.filter(match=damaged).update(events_json="[{")
    Evidence.objects.update(right=True, kind="typed", taken_for="")

    DayOfTries.objects.all().delete()
    UncountedMatch.objects.bulk_create(UncountedMatch(match=one) for one in (match, damaged))
    recounting.recount()
    assert (pupils[0].days.count(), UncountedMatch.objects.count()) == (1, 0)
    recounted = list(Evidence.objects.order_by("pk").values())
    assert [row | {"id": 0} for row in recounted] == [row | {"id": 0} for row in right_rows] != []


@pytest.mark.parametrize("deck", ["linear", None])
def test_nine_alike_is_exported_as_each_pupil_saw_it(deck, browser):
    table = nine_alike("222222233", "333333322", deck=deck)
    table.stop(0)
    table.offer(0, "23")
    offer = table.offer(0, "33")
    table.take(1, offer, "23")
    table.take(1, offer, "22")
    table.stop(0)
    match, pupils = stored(table.match, game="nine-alike", deck=deck)
    move_log.end(match)

    def texts(cards):
        return sorted(card.text or card.rank for card in cards)

    def cells(cell):
        return sorted(filter(None, cell.lstrip("'").split(" | ")))

    for seat, pupil in enumerate(pupils):
        steps = [step for step in table.history(seat) if step.detail.kind != "scored"]
        rows = sheet(browser, pupil, "moves")
        assert [(cells(r["Cards"]), cells(r["Received"]), r["Right or wrong"]) for r in rows] == [
            (
                texts(s.detail.cards),
                texts(s.detail.got),
                {True: "Right", False: "Wrong"}.get(s.right, ""),
            )
            for s in steps
        ]
        assert len(archive(browser, pupil)[1][0]["rounds"][0]["moves"]) == len(rows)
    assert [(r["Move"], r["What was wrong"]) for r in sheet(browser, pupils[0], "moves")] == [
        ("Wrong play", "a false STOP"),
        ("Wrong play", "mixed cards in an offer"),
        ("Offered", ""),
        ("The offer was taken", ""),
        ("Called STOP", ""),
    ]


def test_a_replay_steps_over_what_left_nothing_to_see(browser):
    table = nine_alike()
    table.do(1, moves.Stay())
    table.offer(0, "22")
    match, _ = stored(table.match, game="nine-alike", deck=None)
    page = browser.get(reverse("reports:replay", args=[match.seats.first().pk]))
    assert "Move 1 of 2" in page.text
    assert page.context["shown"].later == 2


def test_the_filter_on_one_card_is_shown_and_can_be_unticked(browser):
    match, _ = six_wrong_plays()
    move_log.end(match)
    path = reverse("reports:class_moves", args=[match.table.lesson.school_class_id])
    (field,) = re.findall(r'<input[^>]*name="text"[^>]*>', browser.get(path, {"text": OWN}).text)
    assert field == f'<input type="checkbox" name="text" value="{OWN}" checked>'
    assert 'name="text"' not in browser.get(path).text


def test_a_series_shows_totals_and_its_last_match_the_final_places(browser):
    match, pupils = stored(eights().play("2♠"))
    move_log.end(match)
    for number, total in enumerate((3, 5)):
        match.seats.filter(number=number).update(total=total)

    def figures():
        rows = [sheet(browser, pupil, "scores")[0] for pupil in pupils]
        return [(row["Place"], row["Total"], row["Final place"]) for row in rows]

    assert figures() == [("1", "3", "2"), ("2", "5", "1")]
    page = browser.get(reverse("reports:moves", args=[match.seats.first().pk]))
    assert "<dt>Final place</dt><dd>2</dd>" in on_one_line(page.text)
    type(match).objects.update(plays_on=True)
    assert figures() == [("1", "3", ""), ("2", "5", "")]
