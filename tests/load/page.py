"""What a pupil's browser is sent, and how soon it answers a tap."""

from statistics import median

from django.conf import settings
from playwright.sync_api import sync_playwright

from classroom.play.dealing import matches
from tests.browser.conftest import QUIET, SCREENS, find_chromium
from tests.load import school
from tests.load.seats import SEATS
from tests.serving import Server

SLOWED = 4
TAPS = 15
CARD = ".held"
# From the finger's lifting to the end of the first frame that was drawn after the card had changed.
TIME_THE_NEXT_TAP = """card => { window.tapped = new Promise(done => {
    let lifted;
    addEventListener("pointerup", event => lifted = event.timeStamp, {once: true, capture: true});
    const watcher = new MutationObserver(() => {
        if (!lifted) return;
        watcher.disconnect();
        requestAnimationFrame(() => setTimeout(() => done(performance.now() - lifted)));
    });
    watcher.observe(card, {attributes: true});
})}"""


def page_run():
    """For each game. None without Chromium."""
    path = find_chromium()
    if not path:
        return None
    school.forget_all()
    classes = [school.new_class(SEATS, game) for game in school.GAMES]
    with Server(settings.DATA) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        return {one.lesson.setup.game_id: _visit(browser, server, one) for one in classes}


def _visit(browser, server, school_class):
    """With an empty cache, from the form for the code to the cards in the hand."""
    match = matches.open_table(school_class.lesson.setup, school_class.pupils, school_class.lesson)
    page = browser.new_context(**SCREENS["phone"]).new_page()
    chromium, sizes = page.context.new_cdp_session(page), []
    chromium.send("Network.enable")
    chromium.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
    page.goto(server.url, wait_until="networkidle")
    first_page = sum(sizes)
    page.fill("[name=code]", school_class.pupils[0].code)
    page.press("[name=code]", "Enter")
    page.wait_for_url(f"**/table/{match.pk}/", wait_until="networkidle")
    page.wait_for_selector(CARD)
    page.keyboard.press("Escape")
    to_the_table = sum(sizes)
    chromium.send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    taps = [_tap(page, page.locator(CARD).nth(number % 3)) for number in range(TAPS)]
    page.context.close()
    return {
        "first_page_kb": round(first_page / 1000),
        "to_the_table_kb": round(to_the_table / 1000),
        "tap_median_ms": round(median(taps)),
        "tap_longest_ms": round(max(taps)),
    }


def _tap(page, card):
    card.evaluate(TIME_THE_NEXT_TAP)
    # The cards overlap, and this corner is the part that shows.
    card.tap(position={"x": 14, "y": 14})
    took = page.evaluate("Promise.race([tapped, new Promise(done => setTimeout(done, 5000))])")
    assert took, "the tap changed nothing"
    page.keyboard.press("Escape")
    page.wait_for_timeout(300)
    return took
