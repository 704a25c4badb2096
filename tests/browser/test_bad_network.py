"""Bad networks, shared devices and restless pupils, in Chromium behind a proxy."""

import time

import pytest
from playwright.sync_api import expect

from classroom.accounts.models import Teacher
from tests.browser.eights_by_hand import press, wait_for_move
from tests.faults.proxy import Proxy
from tests.live.sockets import Socket
from tests.tables import redeal, seat_a_class

WAKE = "document.dispatchEvent(new Event('visibilitychange'))"


@pytest.fixture
def server(shared_server, transactional_db):
    """Pages reach the server through the proxy."""
    with Proxy(shared_server) as proxy:
        yield proxy


def table_of_two(**rules):
    """It is seat 0's turn."""
    match, pupils = seat_a_class(2, preset="classic", **rules)
    redeal(match, dealer=1)
    return match, pupils


def holds(page, cards):
    expect(page.locator(".hand > li")).to_have_count(cards)


def draw(page):
    press(page.get_by_role("button", name="Draw"))


def with_its_clock_stopped(device, pupil):
    """Hours wrong, too. The page's timers run only as far as the test lets them."""
    page = device("tablet", pupil, "/healthz", reduced_motion="reduce")
    page.clock.install(time=time.time() + 3600)
    page.clock.pause_at(time.time() + 7200)
    page.goto("/")
    holds(page, 7)
    return page


def test_a_tablet_with_a_wrong_clock_sleeps_loses_its_network_and_plays_on(
    device, server, shared_server
):
    match, pupils = table_of_two(timer="300")
    page = with_its_clock_stopped(device, pupils[0])
    assert 240 < int(page.locator(".timer").inner_text()) <= 300

    server.silence()
    with Socket(shared_server, match, pupils[0]) as other_device:
        other_device.move({"do": "draw"})
    page.evaluate(WAKE)
    page.clock.run_for(300)
    holds(page, 8)

    server.is_down = True
    server.silence()
    draw(page)
    page.clock.run_for(5000)
    expect(page.get_by_text("No connection")).to_be_visible()
    assert match.moves.count() == 1

    server.is_down = False
    page.clock.run_for(3000)
    holds(page, 9)
    expect(page.get_by_text("No connection")).to_be_hidden()
    assert match.moves.count() == 2


def test_both_games_and_the_dashboard_work_without_sockets_and_go_back_to_them(device, server):
    server.sockets = "swallow"
    match, pupils = seat_a_class(3, game="nine-alike", preset="classic")
    redeal(match, patience_ms=(10**8,) * 3)
    page = device("chromebook", pupils[match.deal.dealer])
    holds(page, 9)
    press(page.locator("[data-do=start]"))
    wait_for_move(match, 0)
    expect(page.locator("[data-do=start]")).to_be_hidden()
    page.close()

    server.sockets = "refuse"
    match, pupils = table_of_two()
    page = device("phone", pupils[0])
    draw(page)
    holds(page, 8)
    teacher = device("tablet", Teacher.objects.get(), f"/lessons/{match.table.lesson_id}/")
    teacher.get_by_role("button", name="Pause").click()
    expect(page.locator("#paused")).to_be_visible()
    teacher.get_by_role("button", name="Resume").click()
    expect(page.locator("#paused")).to_be_hidden()

    with page.expect_event("requestfailed", lambda request: "/poll" in request.url):
        server.sockets = "pass"
    polls = server.done["polls"]
    draw(page)
    holds(page, 9)
    assert server.done["polls"] == polls


def test_a_turn_survives_a_double_tap_a_reload_going_back_and_another_device(device):
    match, pupils = table_of_two()
    page = device("chromebook", pupils[0])
    holds(page, 7)
    page.get_by_role("button", name="Draw").evaluate("button => { button.click(); button.click() }")
    holds(page, 8)
    page.reload()
    holds(page, 8)
    page.goto("/healthz")
    phone = device("phone", pupils[0])
    draw(phone)
    holds(phone, 9)
    page.go_back()
    holds(page, 9)
    draw(page)
    holds(phone, 10)
    assert match.moves.count() == 3


def test_the_next_pupil_finds_nothing_of_the_last_in_another_tab_or_by_going_back(device, server):
    match, pupils = table_of_two()
    asleep = with_its_clock_stopped(device, pupils[0])
    server.silence()
    draw(asleep)
    page, tab = asleep.context.new_page(), asleep.context.new_page()
    # Twice, since the closing socket may replace the last entry of the history.
    for opened in (tab, page, page):
        opened.goto("/")
        holds(opened, 7)

    press(page.locator("[data-opens=who]"))
    press(page.get_by_role("button", name="Log out"))
    expect(page.locator("#log-in")).to_be_visible()
    expect(tab.locator("#log-in")).to_be_visible()
    page.go_back()
    expect(page.locator("#log-in")).to_be_visible()

    page.locator("[name=code]").fill(pupils[1].code)
    page.keyboard.press("Enter")
    holds(page, 7)
    asleep.evaluate(WAKE)
    asleep.clock.run_for(300)
    expect(asleep.locator("body")).to_have_attribute("data-seat", "1")
    assert not match.moves.exists()
