"""On a shared device, the next pupil must not enter as the last one."""

import html
import re
import time

import httpx
import pytest

from classroom.accounts import shared_devices
from classroom.sso import links


@pytest.mark.parametrize(
    ("after", "held", "seconds_ahead"), [(3, 0, 0), (78, 0, 100), (3, 0, -100), (20, 60, 0)]
)
def test_a_reused_login_is_refused_and_can_be_ended(
    browser, provider, linked, pupil, classmate, monkeypatch, seconds_ahead, after, held
):
    """`held` is how long the browser waits on its way back from the provider."""
    browser().link("nora", classmate)
    provider.seconds_ahead = seconds_ahead

    def press(subject, held=0):
        device = browser()
        back = provider.authorize_as_feide(device.leave(), subject)
        later = time.time() + held
        with monkeypatch.context() as patch:
            patch.setattr(time, "time", lambda: later)
            return device.get(back), device.person

    assert press("åke")[1] == pupil
    provider.session = "åke", provider.now() - after
    page, person = press("nora", held)
    assert (person, "did not ask who you are" in page.text) == (None, True)
    log_out = html.unescape(re.search(r'id="to-provider"[^>]* href="([^"]+)"', page.text)[1])
    httpx.get(log_out, trust_env=False)
    assert press("nora", held)[1] == classmate


@pytest.mark.parametrize("fields", [{}, {"own_device": "on"}])
def test_a_teacher_says_before_leaving_whether_the_device_is_their_own(browser, teacher, fields):
    links.link(links.digest_of("ingrid"), teacher)
    device = browser()
    device.sign_in("ingrid", teacher="yes", **fields)
    assert device.person == teacher
    assert (shared_devices.times_in(device.session) is None) == bool(fields)
