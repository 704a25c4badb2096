"""A tablet is paired from the laptop, and a page that is left goes from the screen."""

from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from classroom.accounts.models import Teacher
from tests.browser.accessibility import axe_faults
from tests.tables import seat_a_class

# The test's server listens on loopback alone.
FROM_ELSEWHERE = {"X-Forwarded-For": "192.0.2.7"}


def test_a_borrowed_tablet_is_paired_and_later_signed_out(device):
    seat_a_class(2)
    laptop = device("chromebook", Teacher.objects.get(), "/teacher/devices/")
    tablet = device("tablet", None, "/teacher/", extra_http_headers=FROM_ELSEWHERE)
    expect(tablet.get_by_role("heading", level=1)).to_have_text("No password here")
    assert not axe_faults(tablet)

    laptop.get_by_role("button", name="Show the pairing code").click()
    link = laptop.locator(".secret-link code").inner_text()
    assert not axe_faults(laptop)
    asked = []
    tablet.on("request", lambda request: asked.append(request.url))
    tablet.clock.install()
    tablet.goto(link)
    tablet.get_by_role("button", name="Others use it too").click()
    tablet.get_by_role("link", name="Back to the lesson").click()
    expect(tablet.locator("#board")).to_be_visible()
    tablet.get_by_role("link", name="Today's lessons").click()
    tablet.wait_for_url("**/teacher/today/")
    assert not any(link.partition("#")[2] in url.partition("#")[0] for url in asked)

    laptop.get_by_role("button", name="Sign it out").click()
    expect(laptop.get_by_role("status")).to_have_text("The device is signed out.")
    tablet.clock.fast_forward("01:01")
    expect(tablet.get_by_role("heading", level=1)).to_have_text("No password here")
    assert Session.objects.count() == 1
    tablet.go_back()
    expect(tablet.get_by_role("heading", level=1)).to_have_text("No password here")
