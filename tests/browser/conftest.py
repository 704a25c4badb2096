import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.tables import session_cookie

SCREENS = {
    "phone": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
    "tablet": {"viewport": {"width": 820, "height": 1100}, "has_touch": True},
    "chromebook": {"viewport": {"width": 1366, "height": 650}},
    "projector": {"viewport": {"width": 1920, "height": 1080}},
}
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# Without a graphics card, Chromium would imitate one at great cost.
QUIET += ["--disable-gpu"]
# No test looks at pixels. With this little memory for them, pages are laid out but not drawn.
FRUGAL = ["--force-gpu-mem-available-mb=1"]
# No page lives long enough for optimised scripts to pay.
FRUGAL += ["--js-flags=--no-turbofan --no-maglev --single-threaded-gc --min-semi-space-size=32"]
# Fewer processes pass fewer messages.
FRUGAL += ["--in-process-gpu", "--enable-features=NetworkServiceInProcess2"]
PATIENCE_MS = 20_000

expect.set_options(timeout=PATIENCE_MS)


def find_chromium():
    """The shell is the same engine without the browser's own windows, and is cheaper to run."""
    found = map(shutil.which, ["chromium-headless-shell", "chromium", "google-chrome"])
    return os.environ.get("CHROMIUM") or next(filter(None, found), None)


@pytest.fixture(scope="package")
def shared_chromium(django_db_setup):
    """Not for the session: no other event loop can run in this thread beside Playwright's."""
    path = find_chromium()
    if not path:
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop("Chromium is not on PATH. Install it, or set CHROMIUM.")
    with pytest.MonkeyPatch.context() as patch, sync_playwright() as playwright:
        # Django would take that loop for async code.
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "true")
        browser = playwright.chromium.launch(executable_path=path, args=QUIET + FRUGAL)
        yield browser
        browser.close()


@pytest.fixture
def chromium(shared_chromium, transactional_db):
    yield shared_chromium
    for context in shared_chromium.contexts:
        context.close()


@pytest.fixture
def device(chromium, server):
    """Open a page in a browser of its own. A script error or a third party fails the test."""
    faults = []

    def watch(page):
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        page.on("dialog", lambda dialog: dialog.accept())

    def open_device(screen, person=None, path="/", **options):
        context = chromium.new_context(base_url=server.url, **SCREENS[screen] | options)
        context.set_default_timeout(PATIENCE_MS)
        context.on("page", watch)
        context.on("request", lambda r: r.url.startswith(server.url) or faults.append(r.url))
        if person:
            name, value = session_cookie(person)
            context.add_cookies([{"name": name, "value": value, "url": server.url}])
        page = context.new_page()
        page.goto(path)
        return page

    yield open_device
    assert not faults
