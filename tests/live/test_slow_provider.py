"""A provider that hangs holds up nobody but those who wait for it."""

import signal
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed, wait

import httpx

from classroom.accounts.models import Teacher
from classroom.roster.enrolment import create_class
from classroom.sso.calls import MOST_AT_ONCE
from tests.classroom.sso.provider import DISCOVERY, Provider
from tests.classroom.sso.serving import serving_at_a_known_address

TOKEN = "a" * 32


def test_a_code_and_ctrl_c_work_while_a_class_waits_for_the_provider(transactional_db, monkeypatch):
    pupil = create_class(Teacher.objects.create_user("ingrid"), "9B", ["Bo Ek"]).students.get()
    provider, may_answer = Provider(), threading.Event()
    provider.instead[DISCOVERY] = lambda call: may_answer.wait() and call.answer(503, {})
    for name in ("ISSUER", "CLIENT_ID", "CLIENT_SECRET", "NAME"):
        monkeypatch.setenv(f"KORTLEK_OIDC_{name}", provider.url)
    server = serving_at_a_known_address()
    server.expects_errors = True
    browser = httpx.Client(base_url=server.url, trust_env=False, timeout=30)
    browser.headers.update({"Cookie": f"csrftoken={TOKEN}", "X-CSRFToken": TOKEN})

    with server, browser, ThreadPoolExecutor(MOST_AT_ONCE + 1) as pupils:
        try:
            presses = [pupils.submit(browser.post, "/sso/start/") for _ in range(MOST_AT_ONCE + 1)]
            assert "does not answer" in next(as_completed(presses)).result().text
            assert "too many are waiting" in server.errors
            assert browser.post("/", data={"code": pupil.code}).status_code == 302
            assert sum(press.done() for press in presses) == 1

            server.process.send_signal(signal.SIGINT)
            wait(presses)
            may_answer.set()
            assert server.process.wait(30) == 0
        finally:
            may_answer.set()
            provider.stop()
