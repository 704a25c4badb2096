"""Chromium, made to lack what older browsers lack."""

import pytest
from playwright.sync_api import expect

from tests.browser import old_safari
from tests.browser.eights_by_hand import press
from tests.other_browsers.short_lesson import go_through_a_lesson
from tests.tables import arranged


class Tab:
    """What `short_lesson.py` asks of a browser."""

    def __init__(self, page):
        self._page, self.open, self.write = page, page.goto, page.fill

    def until(self, condition):
        self._page.wait_for_function(f"() => {condition}")

    def press(self, selector):
        press(self._page.locator(selector))


@pytest.fixture
def old_ipad(device):
    def open_ipad(person=None):
        page = device("tablet", person, "/healthz", reduced_motion="reduce")
        old_safari.imitate(page)
        return page

    return open_ipad


def test_safari_15_logs_in_by_a_scanned_card_plays_and_reaches_the_next_table(old_ipad, server):
    go_through_a_lesson(Tab(old_ipad()), server)


def test_safari_15_covers_a_watched_hand_and_has_the_dashboards_menus(old_ipad):
    match, _pupils = arranged()
    lesson = match.table.lesson
    page = old_ipad(lesson.school_class.teachers.get())
    page.goto(f"/watch/{match.seats.first().pk}/")
    expect(page.locator(".hand")).to_have_css("opacity", "0")
    page.get_by_label("Show the hand").check()
    expect(page.locator(".hand")).to_have_css("opacity", "1")

    page.goto(f"/lessons/{lesson.pk}/")
    menu = page.locator("#ending")
    page.get_by_role("button", name="End", exact=True).tap()
    expect(menu).to_be_visible()
    page.touchscreen.tap(5, 1000)
    expect(menu).to_be_hidden()
    page.get_by_role("button", name="End", exact=True).tap()
    menu.get_by_role("button", name="End the lesson").tap()
    page.wait_for_url("**/results/")


def test_a_browser_without_mathml_is_told_that_it_is_too_old_and_takes_no_seat(device):
    _match, pupils = arranged()
    page = device("chromebook", pupils[0], "/healthz", locale="sv")
    page.add_init_script("delete window.MathMLElement")
    sockets = []
    page.on("websocket", lambda socket: sockets.append(socket))
    page.goto("/", wait_until="commit")
    expect(page.get_by_role("heading")).to_have_text("Den här webbläsaren är för gammal")
    assert not sockets
