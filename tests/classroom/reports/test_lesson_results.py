"""The maths in a lesson's results, and who has hardly played."""

import html
import re
from collections import Counter
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from classroom.play import lessons
from classroom.play.dealing import matches
from classroom.play.log import move_log
from classroom.play.models import Lesson, Match, Seat, Table
from classroom.roster.enrolment import admit, create_class, take_out
from games.engine.model_pupil import ModelPupil
from tests.classroom.reports.test_export import csv_rows
from tests.classroom.reports.test_one_count import six_wrong_plays
from tests.classroom.reports.tries import tried
from tests.markup import on_one_line
from tests.played import play_and_store
from tests.tables import seat_a_class, setup_for


@pytest.fixture
def browser(teacher, as_teacher):
    return as_teacher(teacher)


def results(browser, lesson):
    return on_one_line(browser.get(reverse("play:results", args=[lesson.pk])).text)


def figures_in(page):
    """Right and tried, by the query of the link that they stand in."""
    links = re.findall(r'href="[^"]+/tries/\?tries=1([^"]*)"> ?(\d+) (?:right )?of (\d+)', page)
    return {html.unescape(query): (int(right), int(tries)) for query, right, tries in links}


def recounted(lesson):
    """From the logs alone."""
    right, tries = Counter(), Counter()
    for match in Match.objects.filter(table__lesson=lesson):
        by_a_person = set(match.moves.exclude(token="").values_list("number", flat=True))
        pupils = dict(match.seats.values_list("number", "student"))
        for number, seat, found in move_log.fold(match).evidence():
            keys = ["", f"&pupil={pupils[seat]}", *(f"&skill={one}" for one in found.skills)]
            for key in keys if number in by_a_person else ():
                tries[key] += 1
                right[key] += found.right
    return {key: (right[key], tries[key]) for key in tries}


def test_the_figures_are_those_of_the_log_the_lists_and_the_export(
    browser, school_class, other_teacher
):
    moved, late, away, absent, *others = school_class.students.order_by("pk")
    lesson = lessons.start(school_class, setup_for(deck="linear"), 2)
    erring = ModelPupil(error=0.3, planted="distribute-first-only")
    for number, pupils in enumerate([[moved, others[0]], [late, others[0]]], start=1):
        play_and_store(matches.open_table(lesson.setup, pupils, lesson, number), erring)
    play_and_store(matches.open_table(lesson.setup, [away, others[1]], lesson, 3), erring, token="")
    Seat.objects.filter(student=away).update(stand_in=True)
    lessons.end(lesson)
    expected = recounted(lesson)
    export = reverse("reports:class_export", args=[school_class.pk])
    exported = csv_rows(browser.get(export, {"sheet": "tries", "format": "csv"}))
    assert (sum(int(row["Right"]) for row in exported), len(exported)) == expected[""]

    tried(late, "+++")
    take_out(school_class, moved)
    admit(create_class(other_teacher, "9C", []), [moved])
    page = results(browser, lesson)
    assert figures_in(page) == expected
    assert 0 < expected[""][0] < expected[""][1]
    for query, figures in expected.items():
        path = reverse("reports:lesson_tries", args=[lesson.pk]) + "?tries=1" + query
        listed = browser.get(path).context["page"].paginator.object_list
        assert (sum(row.right for row in listed), len(listed)) == figures
    listing = browser.get(reverse("play:lessons", args=[school_class.pk])).text
    assert "{} of {}".format(*expected[""]) in listing
    assert reverse("reports:pupil", args=[late.pk]) in page
    assert reverse("reports:pupil", args=[moved.pk]) not in page
    assert "A bot stood in" in page
    assert html.escape(absent.name) in page.partition("at no table in this lesson")[2]


def test_an_open_match_counts_as_it_will_when_it_has_ended(browser):
    match, (pupil, _other) = six_wrong_plays()
    lesson = match.table.lesson
    for is_open in (True, False):
        page = results(browser, lesson)
        assert figures_in(page) == recounted(lesson)
        assert figures_in(page)[f"&pupil={pupil.pk}"] == (0, 6)
        assert ("So far." in page) == is_open
        assert "0 of 6" in browser.get(reverse("play:lessons", args=[lesson.school_class_id])).text
        lessons.end(lesson)


def test_plain_cards_have_no_maths(browser):
    match, _pupils = seat_a_class(2, game="nine-alike", deck="")
    lessons.end(match.table.lesson)
    page = results(browser, match.table.lesson)
    assert "no maths to show" in page
    assert "What to do next" not in page


def test_the_next_lesson_is_on_what_went_wrong_in_this_one(browser, school_class):
    pupils = list(school_class.students.all())
    last = lessons.start(school_class, setup_for(), 4)
    lessons.end(last)
    slip = {"text": "2(x+3)", "answer": "2x+3", "mistake": "distribute-first-only"}
    tried(pupils[0], "--", "distributing", **slip)
    for pupil in pupils[:3]:
        tried(pupil, "---++", "unknown-on-both-sides")
    Table.objects.update(lesson=last)
    for pupil in pupils:
        tried(pupil, "-----", "roots")

    page = results(browser, last)
    assert re.search("What to do next.*The unknown on both sides.*Goes wrong for 3 of 3", page)
    link = re.search(r'href="([^"]+)">2 times, by 1 pupil', page)[1]
    assert browser.get(html.unescape(link)).context["page"].paginator.count == 2
    assert "Square roots" not in page
    assert reverse("assignments:suggest", args=[school_class.pk]) in page
    for _tap in range(2):
        browser.post(reverse("reports:next_lesson", args=[last.pk]))
    deck = Lesson.objects.exclude(pk=last.pk).get().setup.deck
    assert {form.section for value in deck.values for form in value.forms} == {"both-sides"}


def test_hardly_played_takes_a_period(browser, school_class):
    lapsed, new, *others = school_class.students.order_by("pk")
    long_ago = timezone.now() - timedelta(days=40)
    for pupil in others:
        tried(pupil, "+" * 9)
    for pupil in (lapsed, *others):
        tried(pupil, "+" * 20, made=long_ago)
    tried(new, "+" * 6)

    def get(**query):
        return browser.get(reverse("reports:class", args=[school_class.pk]), query)

    def listed(**query):
        found = get(**query).context["activity"].hardly_played
        return {one.in_period.pupil: one.in_period.tries for one in found}

    day = timezone.localdate(long_ago)
    assert listed() == {lapsed: 0}
    assert "No tries since" in get().text
    assert listed(first="") == {new: 6}
    assert listed(first=day, last=day) == {new: 0}
    assert "Nobody has played in this period" in get(last="2020-01-01").text
    assert "The last day is before the first" in get(first=day, last="2020-01-01").text


def test_ten_classes_take_as_many_queries_as_one(browser, teacher, school_class):
    lesson, pupil = lessons.start(school_class, setup_for(), 4), school_class.students.first()
    lessons.end(lesson)
    tried(pupil, "+-")
    Table.objects.update(lesson=lesson)
    pages = {
        "play:results reports:lesson_tries": lesson,
        "play:lessons reports:class reports:class_sheets reports:class_comments": school_class,
        "reports:pupil_sheet reports:pupil_comment": pupil,
    }

    def queries():
        counts = {}
        for names, whose in pages.items():
            for name in names.split():
                with CaptureQueriesContext(connection) as captured:
                    assert browser.get(reverse(name, args=[whose.pk])).status_code == 200
                counts[name] = len(captured)
        return counts

    at_first = queries()
    for number in range(9):
        other = create_class(teacher, f"8{number}", [f"Pupil {number}"])
        lessons.start(other, setup_for(deck=""), 4)
        tried(other.students.get(), "+-")
        admit(school_class, list(other.students.all()))
    Table.objects.filter(lesson=None).update(lesson=lesson)
    lessons.end(lessons.repeat(lesson))
    assert queries() == at_first


def test_the_list_of_lessons_has_the_latest_first_and_the_rest_on_later_pages(
    browser, school_class
):
    setup = setup_for(deck="")
    setup.save()
    alike = {"setup": setup, "table_size": 4, "ended": timezone.now()}
    made = [school_class.lessons.create(**alike) for _ in range(21)]
    path = reverse("play:lessons", args=[school_class.pk])
    first, second = browser.get(path), browser.get(path, {"page": 2})
    assert [lesson for lesson, _games in first.context["lessons"]] == made[:0:-1]
    assert [lesson for lesson, _games in second.context["lessons"]] == made[:1]
    assert 'href="?page=2"' in first.text
