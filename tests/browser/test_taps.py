"""What is sent is what the pupil saw and meant, however they tap and however slow the network."""

import re
import time

from playwright.sync_api import expect

from tests.browser.eights_by_hand import (
    MS_BETWEEN_TAPS,
    MS_TO_READ,
    make,
    press,
    press_card,
    work_out,
)
from tests.browser.test_nine_alike import at_table, card, middle, start
from tests.live.sockets import Socket
from tests.live.test_nine_alike import table_of
from tests.tables import arranged, position_of, seat_a_class

NOTICE_A_CHANGE = """(selector) => {
  window.hasChanged = false;
  const observer = new MutationObserver(() => (window.hasChanged = true));
  observer.observe(document.querySelector(selector), { childList: true, subtree: true });
}"""


def finger(locator):
    touches = {"touchStart": [middle(locator)], "touchEnd": []}
    return [("Touch", {"type": kind, "touchPoints": points}) for kind, points in touches.items()]


def mouse(locator):
    button = {**middle(locator), "button": "left", "clickCount": 1}
    return [("Mouse", {"type": kind, **button}) for kind in ("mousePressed", "mouseReleased")]


def key(name, text):
    return [("Key", {"type": kind, "key": name, "text": text}) for kind in ("keyDown", "keyUp")]


def twice(page, events, changing):
    """The page changes between the presses. They are dated, so the machine's speed is no matter."""
    chromium, first = page.context.new_cdp_session(page), time.time()
    page.evaluate(NOTICE_A_CHANGE, changing)
    for timestamp in (first, first + 0.2):
        for device, event in events:
            chromium.send(f"Input.dispatch{device}Event", {**event, "timestamp": timestamp})
        page.wait_for_function("() => hasChanged")


def moves_sent(page):
    """A list that grows. The page is loaded anew, so that its socket is seen."""
    sent = []
    page.on("websocket", lambda socket: socket.on("framesent", note))

    def note(frame):
        sent.extend(re.findall(r'"do":"(\w+)"', frame))

    page.reload()
    expect(page.locator("#table")).to_have_attribute("aria-busy", "false")
    return sent


def test_a_double_tap_is_one_move_of_algebra_eights(device, server):
    match, pupils = arranged(hand=["4♥ 1", "3♠ 3x", "2♦ 7"], others=[["J♠ 7", "Q♥ 7"]])
    page = device("phone", pupils[0], reduced_motion="reduce")
    sent = moves_sent(page)
    draw = page.locator("#draw")
    for way in (finger, mouse, lambda _: key("d", "d")):
        twice(page, way(draw), ".hand")
        page.wait_for_timeout(MS_BETWEEN_TAPS)
    assert sent == ["draw"] * 3

    draw.focus()
    page.keyboard.down("Enter")
    with Socket(server, match, pupils[1]) as other:
        other.catch_up(4)
        assert other.move({"do": "play", "card": 3}) == "accepted"
    expect(page.get_by_text("Your turn", exact=True)).to_be_visible()
    page.wait_for_timeout(MS_BETWEEN_TAPS)
    draw.focus()
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")

    catch = page.get_by_role("button", name="Forgot to call!")
    expect(catch).to_be_visible()
    box, stock = catch.bounding_box(), page.locator("#stock").bounding_box()
    assert box["y"] + box["height"] <= stock["y"]
    twice(page, finger(catch), ".opponents")

    # A card's second tap plays it, at any speed.
    page.locator("#card-1 button").dblclick(position={"x": 40, "y": 18})
    expect(page.locator("#top-1")).to_be_visible()
    assert sent == [*["draw"] * 3, "pass", "catch", "play"]


def test_one_tap_plays_a_worked_card_and_no_tap_plays_by_accident(device, server):
    hand = ["4♠ 2(x+1)", "3♠ 3x", "2♠ 7", "6♠ 2"]
    match, pupils = arranged(hand=hand, show_work="type")
    page = device("phone", pupils[0], reduced_motion="reduce")
    sent = moves_sent(page)
    assert work_out(page, match, 0, "2x+2")
    page.wait_for_timeout(MS_BETWEEN_TAPS)
    # The second tap lands on the card that has taken its place, which would be the extra card.
    twice(page, finger(page.locator("#card-0")), ".hand")
    page.wait_for_timeout(MS_BETWEEN_TAPS)
    assert sent == ["solve", "play"]
    press(page.get_by_role("button", name="End turn"))
    expect(page.get_by_text("is thinking")).to_be_visible()

    # A press that was begun before the turn came.
    page.locator("#card-1 button").hover()
    page.mouse.down()
    with Socket(server, match, pupils[1]) as other:
        other.catch_up(3)
        assert other.move({"do": "play", "card": 4}) == "accepted"
    expect(page.get_by_text("Your turn", exact=True)).to_be_visible()
    page.mouse.up()
    page.wait_for_timeout(MS_BETWEEN_TAPS)
    assert sent == ["solve", "play", "pass"]


def test_a_combination_is_sent_as_it_is_shown_and_feedback_closes_on_every_device(device):
    hand = ["4♥ 3x-2x", "3♦ 2x+x", "2♦ 7", "6♦ 2"]
    match, pupils = arranged(top="5♠ 2x", hand=hand, combinations="all", show_work="type")
    page = device("chromebook", pupils[0], reduced_motion="reduce")
    second = device("phone", pupils[0], reduced_motion="reduce")
    move = {"do": "combine", "cards": [0, 1], "op": "+", "top": 0, "answers": ["x", "3x"]}
    make(page, match, move)
    for shown in (page, second):
        expect(shown.locator(".penalty")).to_contain_text("You got a penalty card: 2")
    press(second.get_by_role("button", name="Got it"))
    expect(page.locator("#feedback")).to_be_hidden()

    press(page.locator("#combine"))
    for handle in (0, 1):
        press_card(page, handle)
    expect(page.locator(".gap")).to_have_text(["x", "3x"])
    press(page.locator('#operations [value="+"]'))
    press(page.locator("#builder").get_by_role("button", name="Play"))
    press(page.get_by_role("button", name="Swap the two cards"))
    press(page.get_by_role("button", name="Minus").first)
    press(page.locator("#sheet .held").first)
    expect(page.locator("#top-0")).to_be_visible()
    attempt = position_of(match).state.last_play.attempt
    assert (attempt.cards, attempt.op) == ((1, 0), "-")


def test_a_play_on_its_way_stays_as_it_was_sent_and_a_new_top_card_closes_the_question(
    device, server
):
    match, pupils = arranged(hand=["8♠ x", "3♠ 3x", "2♦ 7"])
    page = device("chromebook", pupils[0], reduced_motion="reduce")
    press_card(page, 0)
    page.context.set_offline(True)
    expect(page.get_by_text("No connection")).to_be_visible()
    for seat, handle in ((0, 1), (1, 3)):
        with Socket(server, match, pupils[seat]) as elsewhere:
            assert elsewhere.move({"do": "play", "card": handle}) == "accepted"
    page.context.set_offline(False)
    expect(page.get_by_text("The table has changed")).to_be_visible()
    expect(page.locator("#sheet")).to_be_hidden()

    press_card(page, 0)
    page.context.set_offline(True)
    expect(page.get_by_text("No connection")).to_be_visible()
    press(page.get_by_role("button", name="Clubs"))
    page.keyboard.press("Escape")
    expect(page.locator("#card-0 .is-sent")).to_be_visible()
    page.locator("#call").dispatch_event("click")
    page.context.set_offline(False)
    expect(page.locator("#call[data-called]")).to_be_visible()


def test_a_double_tap_is_one_move_of_nine_alike(device):
    match, pupils = table_of(["222223333", "333332222"], deck=None, penalty="5")
    page = at_table(device, "phone", match, pupils[0])
    sent = moves_sent(page)
    start(page)
    card(page, 0).dblclick()
    expect(page.locator("#picked-count")).to_have_text("4")
    page.locator("#offer").tap()
    expect(page.locator("#withdraw")).to_be_visible()
    twice(page, finger(page.locator("#stop")), "#feedback")
    page.wait_for_timeout(MS_BETWEEN_TAPS)
    expect(page.locator(".penalty")).to_contain_text("5 seconds without trading. Your offer was")
    assert sent[-2:] == ["offer", "stop"]


def test_a_second_enter_does_not_skip_the_feedback_of_practice(device):
    _, (pupil,) = seat_a_class(1, game="practice")
    page = device("chromebook", pupil)
    sent = moves_sent(page)
    page.keyboard.type("9800\n")
    expect(page.locator("#task-hint")).to_be_visible()
    page.keyboard.type("9900")
    twice(page, key("Enter", "\r"), "#working [data-part=answered]")
    page.wait_for_timeout(MS_TO_READ)
    assert sent == ["solve", "solve"]
    expect(page.locator("#explained")).to_be_visible()
    page.keyboard.press("Enter")
    expect(page.locator("#explained")).to_be_hidden()
