"""The projector and a pupil's phone through a lesson, from joining without a card."""

import re

from django.utils import timezone
from playwright.sync_api import expect

from classroom.play import lessons, tables
from classroom.play.goal import teams
from tests.browser.accessibility import axe_faults, reflow_faults
from tests.browser.test_dashboard import make_class
from tests.classroom.play.answering import answer, seat_of
from tests.tables import NAMES, setup_for


def test_from_joining_by_the_goal_to_a_pupils_own_maths(device):
    ingrid, school_class, (ake, solvi, *_missing) = make_class(NAMES[:4])
    school_class.students.filter(pk=solvi.pk).update(last_seen=timezone.now())
    lesson = lessons.start(school_class, setup_for(level="1"), 4, length="1")
    wall = device("projector", ingrid, f"/lessons/{lesson.pk}/join/", reduced_motion="reduce")
    expect(wall.get_by_text("1 of 4 are here")).to_be_visible()
    wall.get_by_role("button", name="Join without a card").press("Enter")
    expect(wall.locator(".lesson-code")).to_be_visible()
    phone = device("phone", path=f"/join/#{lesson.joining.long_code}")
    phone.get_by_label("Your first name").fill("ak")
    phone.keyboard.press("Enter")
    phone.get_by_role("button", name="Åke").press("Enter")
    number = phone.locator(".own-number b").inner_text()
    assert phone.url.endswith("/join/")
    assert not axe_faults(phone) + reflow_faults(phone)
    wall.get_by_role("button", name=f"Let in Åke {number}").press("Enter")
    expect(wall.locator("#letting-in")).to_be_focused()
    expect(phone.get_by_role("heading", name="You are in!")).to_be_visible()
    phone.goto("/healthz")
    expect(wall.get_by_text("2 of 4 are here")).to_be_visible()
    teams.divide(lesson, 2)
    tables.start(lesson)
    expect(wall.locator(".score")).to_have_text("0 of 5 right answers")
    expect(wall.get_by_role("timer")).to_have_text(re.compile(r"0:\d\d"))
    answer(ake, "-++++++")
    phone.goto(f"/table/{seat_of(ake).match_id}/")
    team = str(teams.TEAMS[teams.teams_in(lesson)[ake.pk]].name)
    expect(phone.locator("[data-team]:visible")).to_have_text(team)
    expect(wall.get_by_role("heading", name="Goal reached!")).to_be_visible()
    expect(wall.locator(".leads")).to_contain_text(team)
    assert wall.locator(".built .piece:not(.is-up), .confetti").count() == 0
    assert not axe_faults(wall) + reflow_faults(wall)

    lessons.end_tables(lesson)
    phone.reload()
    expect(phone.locator("#own-maths")).to_contain_text("6 of 7 right")
    expect(phone.locator("#own-maths")).to_be_focused()
    phone.keyboard.press("Tab")
    phone.keyboard.press("Enter")
    expect(phone.locator("#own-maths .steps")).to_be_visible()
    assert not axe_faults(phone) + reflow_faults(phone)
    expect(wall.locator(".winners")).to_contain_text(team)
