"""Whose language a page is in, and what follows the language."""

import re
from datetime import UTC, datetime
from io import BytesIO

import pytest
from django.db import connection
from django.template import Context, Template
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import translation
from openpyxl import load_workbook

from classroom.accounts import first_account
from classroom.play import lessons
from classroom.play.models import Match
from tests.classroom.reports.tries import play_weeks
from tests.markup import on_one_line
from tests.tables import setup_for

HOME = "/home/"


@pytest.fixture
def pupils(school_class):
    return list(school_class.students.order_by("pk"))


def language_of(browser, path, asks_for="en"):
    answer = browser.get(path, headers={"Accept-Language": asks_for})
    [language] = re.findall(r'<html lang="(\w+)"', answer.text)
    assert answer["Content-Language"] == language
    return language


def choose(browser, language):
    answer = browser.post("/language/?next=/privacy/", {"language": language})
    assert answer["Location"] == "/privacy/"


def set_for(school_class, browser, language):
    browser.post(reverse("roster:class_language", args=[school_class.pk]), {"language": language})


def test_a_visitor_gets_the_first_of_the_browsers_languages_that_kortlek_has(db, client):
    expected = {
        "sv-SE,sv;q=0.9,en;q=0.8": "sv",
        "sv-FI": "sv",
        "no,en;q=0.9": "nb",
        "NB-no": "nb",
        "nn-NO,nn;q=0.9,no;q=0.8": "nn",
        "en;q=0.5,nn;q=0.9": "nn",
        "ar,uk;q=0.9,sv;q=0.8,en;q=0.7": "sv",
        "en-GB,sv;q=0.9": "en",
        "sv;q=0": "en",
        "en ; q=0.2, sv-Latn-FI ; q=0.30": "sv",
        "de-NO,nn,sv": "nn",
        "da": "en",
        "*": "en",
        ";;=": "en",
        "": "en",
    }
    assert {asked: language_of(client, "/privacy/", asked) for asked in expected} == expected


def test_the_class_overrides_the_browser_and_the_pupil_the_class(
    school_class, teacher, pupils, as_teacher, as_pupil
):
    one, other, teachers = as_pupil(pupils[0]), as_pupil(pupils[1]), as_teacher(teacher)
    assert language_of(one, HOME, "sv") == "sv"
    set_for(school_class, teachers, "nb")
    assert language_of(one, HOME, "sv") == "nb"
    choose(one, "nn")
    assert (language_of(one, HOME, "sv"), language_of(other, HOME, "sv")) == ("nn", "nb")
    assert language_of(as_pupil(pupils[0]), HOME, "sv") == "nn", "on another device"
    choose(one, "")
    assert language_of(one, HOME, "sv") == "nb"
    set_for(school_class, teachers, "")
    assert language_of(one, HOME, "sv") == "sv"
    assert one.post("/language/", {"language": "de"}).status_code == 400


def test_a_choice_at_the_door_holds_for_one_login(pupils):
    shared = Client()
    choose(shared, "nn")
    assert language_of(shared, "/") == "nn"
    shared.post("/", {"code": pupils[0].code})
    assert language_of(shared, HOME) == "nn"
    shared.post("/log-out/")
    assert language_of(shared, "/") == "en"
    shared.post("/", {"code": pupils[1].code})
    assert language_of(shared, HOME) == "en"
    shared.post("/", {"code": pupils[0].code})
    assert language_of(shared, HOME) == "en"


def test_a_choice_that_was_left_at_the_door_replaces_nobodys_own(pupils, as_pupil):
    at_home, shared = as_pupil(pupils[0]), Client()
    choose(at_home, "sv")
    choose(shared, "nn")
    shared.post("/", {"code": pupils[0].code})
    assert (language_of(shared, HOME), language_of(at_home, HOME)) == ("nn", "sv")
    choose(shared, "nb")
    assert (language_of(shared, HOME), language_of(at_home, HOME)) == ("nb", "nb")


def test_the_first_teacher_chooses_before_there_is_an_account(db, client):
    choose(client, "nb")
    short = {"username": "kari", "password1": "x7!", "password2": "x7!"}
    refusal = client.post(first_account.setup_path(), short).text
    assert ('<html lang="nb"' in refusal, "too short" in refusal) == (True, False)
    good = dict.fromkeys(("password1", "password2"), "sju sorters kakor")
    client.post(first_account.setup_path(), short | good, follow=True)
    assert not client.cookies["language"].value
    assert language_of(client, "/teacher/account/") == "nb"


def test_what_the_whole_class_reads_is_in_its_language(school_class, teacher, as_teacher):
    browser = as_teacher(teacher)
    choose(browser, "nb")
    set_for(school_class, browser, "sv")
    lesson = lessons.start(school_class, setup_for(), table_size=4)
    assert language_of(browser, f"/lessons/{lesson.pk}/") == "nb"
    for page in ("join", "discuss", "standings"):
        assert language_of(browser, f"/lessons/{lesson.pk}/{page}/") == "sv"
    cards = reverse("roster:cards", args=[school_class.pk])
    assert language_of(browser, cards) == "nb"
    assert browser.get(cards).text.count("Eller skanna") == school_class.students.count()


def test_the_language_costs_a_pupils_page_no_query(pupils, as_pupil):
    browser = as_pupil(pupils[0])
    with CaptureQueriesContext(connection) as queries:
        browser.get("/home/matches/")
    assert sum('code_digest" IN' in query["sql"] for query in queries) == 1


def test_times_are_in_the_teachers_zone_for_their_pupils_too(
    school_class, teacher, pupils, as_teacher, as_pupil
):
    play_weeks(school_class, 1)
    Match.objects.update(started=datetime(2026, 3, 2, 9, 5, tzinfo=UTC))
    browser, pupils_own = as_teacher(teacher), as_pupil(pupils[0])
    choose(browser, "nb")
    choose(pupils_own, "sv")
    assert "2 mar 2026 10:05" in pupils_own.get("/home/matches/").text
    assert browser.post("/teacher/time-zone/", {"time_zone": "Mars/Olympus"}).status_code == 200
    browser.post("/teacher/time-zone/", {"time_zone": "Europe/Helsinki"})
    assert "2 mar 2026 11:05" in pupils_own.get("/home/matches/").text
    assert "2. mar 2026 11:05" in browser.get(f"/pupils/{pupils[0].pk}/").text


def test_an_export_is_in_the_teachers_language(school_class, teacher, pupils, as_teacher):
    play_weeks(school_class, 1)
    pupils[0].evidence.update(text="0.5x+0.5x")
    browser = as_teacher(teacher)
    choose(browser, "sv")
    answer = browser.get(f"/pupils/{pupils[0].pk}/export/", {"sheet": "tries"})
    sheet = load_workbook(BytesIO(answer.content)).active
    headings, first, *_rest = sheet.values
    assert (sheet.title, headings[:4]) == ("Försök", ("Elev", "När", "Match", "Kort"))
    assert first[3] == "0,5x+0,5x"
    assert "f%C3%B6rs%C3%B6k" in answer["Content-Disposition"]


@pytest.mark.parametrize(
    ("language", "division", "queen"), [("en", "/", "Q"), ("sv", "/", "D"), ("nn", "∶", "Q")]
)
def test_signs_and_ranks_are_the_countrys_own(language, division, queen):
    template = Template('{% card suit="clubs" rank="Q" text="8:2" %}{{ "/"|sign }}')
    with translation.override(language):
        html = template.render(Context())
    assert html.count(f"<mo>{division}</mo>") == 2
    assert html.endswith(division)
    assert f'data-rank="Q" data-index="{queen}"' in on_one_line(html)
