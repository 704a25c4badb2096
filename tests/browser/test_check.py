"""A check in the middle of a lesson, from the dashboard and back to the tables."""

import re

from django.utils import timezone
from playwright.sync_api import expect

from classroom.play.models import Table
from tests.browser.accessibility import axe_faults
from tests.classroom.checks.taking import open_match_of
from tests.tables import seat_a_class


def test_a_pupil_is_taken_to_a_check_and_back(device):
    match, pupils = seat_a_class(2, level="1")
    lesson = match.table.lesson
    page = device("phone", pupils[0], f"/table/{match.pk}/")
    board = device("chromebook", lesson.school_class.teachers.get(), f"/lessons/{lesson.pk}/")
    board.get_by_role("button", name="Check", exact=True).click()
    board.get_by_role("button", name="Start a before check").click()

    page.get_by_role("button", name="Start the check").click()
    timer, field = page.locator("#ends [role=timer]"), page.locator("#typed")
    expect(timer).to_have_text(re.compile("4:5"))
    own = open_match_of(pupils[0])
    page.get_by_role("button", name="Skip for now").click()
    for answer, following in ((own.deal.key.simplify(own.deal.cards[1].text), 3), ("99", 4)):
        field.fill(answer)
        field.press("Enter")
        expect(page.locator(".mark[aria-current]")).to_have_text(f"Card {following}")
        expect(page.locator("#task-verdict")).to_be_empty()
    assert axe_faults(page) == []
    expect(board.get_by_text("Still working (1)")).to_be_visible()

    ends = Table.objects.get(pk=own.table_id).ends
    page.reload()
    expect(page.locator(".mark:disabled")).to_have_count(2)
    expect(timer).to_be_visible()
    assert Table.objects.filter(ends=ends).update(ends=timezone.now())
    expect(page.get_by_role("heading", name="Time is up")).to_be_focused()
    expect(board.get_by_text("1 of 2 have finished")).to_be_visible()
    assert axe_faults(board) == []

    board.get_by_role("button", name="go on with the lesson").click()
    expect(page.locator("#verdict")).to_have_text("1 of 12 right")
    page.wait_for_url(f"**/table/{match.pk}/")
    expect(page.locator(".hand")).to_be_visible()
    expect(board.get_by_role("button", name="Pause")).to_be_visible()
