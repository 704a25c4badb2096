"""The table of Algebra Eights, by touch, mouse and keyboard."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.eights_by_hand import make, press, wait_for_move
from tests.browser.legibility import assert_maths_legible
from tests.live.test_control import tap
from tests.tables import arranged, position_of, redeal, seat_a_class


def test_the_keyboard_alone_plays_an_eight_and_a_second_tab_follows(device):
    match, pupils = arranged(hand=["3♥ 7", "8♦ 2(x+1)", "2♥ 1"])
    page = device("chromebook", pupils[0])
    tab = page.context.new_page()
    tab.goto("/")
    page.bring_to_front()
    expect(page.get_by_text("Your turn", exact=True)).to_be_visible()

    def keys(*names):
        for name in names:
            page.keyboard.press(name)

    keys("ArrowRight", "ArrowRight", "Enter", "Escape")
    expect(page.locator("#card-1 button")).to_be_focused()
    keys("Enter")
    expect(page.get_by_role("heading", name="Name a suit")).to_be_focused()
    keys("Tab", "Tab", "Enter")
    for shown in (page, tab):
        expect(shown.locator(".named")).to_contain_text("hearts")
        expect(shown.locator(".hand > li")).to_have_count(2)
    assert position_of(match).state.named == "hearts"


def test_a_combination_is_built_and_a_forgotten_call_is_caught(device):
    hand = ["4♥ x", "3♦ 3x", "2♦ 7"]
    match, pupils = arranged(top="5♠ 2x", hand=hand, combinations="all")
    first, second = device("phone", pupils[0]), device("chromebook", pupils[1])
    make(first, match, {"do": "combine", "cards": [1, 0], "op": "-", "top": 1, "answers": ["", ""]})
    expect(second.locator("#top-0")).to_be_visible()
    expect(second.locator("#announcer")).to_contain_text("You can catch Åke")
    assert_accessible(second, "a catch")
    second.get_by_role("button", name="Forgot to call!").click()
    expect(first.locator(".hand > li")).to_have_count(4)
    expect(first.get_by_text("who forgot to call")).to_be_visible()


def test_the_call_can_come_after_the_play(device):
    match, pupils = arranged(hand=["4♠ x", "3♦ 3x"])
    first, second = device("phone", pupils[0]), device("phone", pupils[1])
    make(first, match, {"do": "play", "card": 0, "answer": ""})
    expect(first.locator(".hand > li")).to_have_count(1)
    press(first.get_by_role("button", name="One card!"))
    wait_for_move(match, 1)
    expect(second.locator(".bubble")).to_have_text("One card!")


def test_twenty_cards_can_be_read_at_once_on_a_small_phone(device):
    match, pupils = seat_a_class(5, preset="classic", level="1")
    deal = match.deal
    redeal(match, hands=(deal.hands[0] + deal.stock[:13], *deal.hands[1:]), stock=deal.stock[13:])
    page = device("phone", pupils[0], reduced_motion="reduce")
    expect(page.locator(".hand > li")).to_have_count(20)
    assert_maths_legible(page)
    assert page.evaluate("document.documentElement.scrollWidth") == 360


HARD_TO_FIT = [
    "2♠ (x^5*x^3)/(x^2*x^4)", "3♠ (1/2)/(1/4)", "4♠ (3x-3)/3+2", "5♥ 1/3+1/6", "6♥ x^2",
    "7♥ (x+3)-(2-x)+1", "9♥ 2^(1/2)*2^(1/2)", "10♥ (1/5+0.3)*2", "J♦ sqrt(49)", "Q♦ 1/2",
    "K♦ (x^2+3x+2)/(x+2)", "A♦ 3(x+1)-2(x+1)+4x-4x", "10♣ 2x^2*x^3/x^4",
]  # fmt: skip
SHRINK_AND_CUT = """() => {
  for (const two of document.querySelectorAll("#card-4 mn")) two.style.fontSize = "9px";
  document.querySelector("#card-0").style.cssText = "height: 1rem; min-height: 0; overflow: clip";
}"""


@pytest.mark.parametrize("show_work", ["off", "type"])
def test_maths_is_never_small_or_cut_off_on_a_phone(device, show_work):
    match, pupils = arranged(top="5♣ (x^2-1)/(x-1)", hand=HARD_TO_FIT, show_work=show_work)
    page = device("phone", pupils[0], reduced_motion="reduce")
    make(page, match, {"do": "play", "card": 3, "answer": "1/2"})
    expect(page.get_by_role("button", name="Got it")).to_be_visible()
    page.get_by_text("Show the steps").first.dispatch_event("click")

    def check(state):
        for width, height in [(640, 360), (360, 640)]:
            page.set_viewport_size({"width": width, "height": height})
            assert_maths_legible(page, state)
            if state == "a wrong play":
                why, button = page.locator("#why"), page.locator("#feedback > button")
                expect(button).to_be_in_viewport(ratio=1)
                box = why.bounding_box()
                assert box["y"] + box["height"] <= button.bounding_box()["y"]

    check("a wrong play")
    page.keyboard.press("Escape")
    check("the hand")
    page.evaluate(SHRINK_AND_CUT)
    with pytest.raises(AssertionError, match=r"(?s)cut off.*9 px"):
        assert_maths_legible(page)


def test_the_named_suit_fits_on_the_smallest_phone(device):
    match, pupils = arranged(hand=["8♠ x", "3♦ 3x", "2♦ 7"])
    page = device("phone", pupils[0], viewport={"width": 320, "height": 568})
    make(page, match, {"do": "play", "card": 0, "answer": "", "suit": "diamonds"})
    expect(page.locator(".named")).to_be_in_viewport(ratio=1)
    assert page.evaluate("innerWidth") == 320
    assert_accessible(page, "another's turn")


def test_open_hands_leave_room_for_ones_own(device):
    _, pupils = seat_a_class(5, open_hands="on", level="1")
    page = device("phone", pupils[0], reduced_motion="reduce")
    expect(page.locator(".hand > li")).to_have_count(7)
    assert_accessible(page, "open hands")
    for width, height in [(360, 640), (320, 568), (740, 360)]:
        page.set_viewport_size({"width": width, "height": height})
        for shown in (".hand > li:last-child .index", "#pile", ".status", "#draw"):
            expect(page.locator(shown)).to_be_in_viewport(ratio=1)


def test_what_is_laid_over_the_table_is_accessible_and_gives_the_focus_back(device, server):
    _, pupils = arranged(hand=["4♠ x", "3♦ 3x", "2♦ 7"], timer="300")
    page = device("chromebook", pupils[0], reduced_motion="reduce")
    card = page.locator("#card-1 button")
    card.focus()
    tap(server, "tables/end-later", minutes=5)
    tap(server, "pause")
    expect(page.locator("#paused")).to_be_visible()
    assert_accessible(page, "paused")
    tap(server, "resume")
    expect(card).to_be_focused()

    page.context.set_offline(True)
    page.keyboard.press("d")
    expect(page.locator("#stock.is-sent")).to_be_visible()
    expect(page.get_by_text("No connection")).to_be_visible()
    expect(page.get_by_text("All tables end in")).to_be_visible()
    assert_accessible(page, "offline, with a move on its way")
    page.context.set_offline(False)
    expect(page.locator(".hand > li")).to_have_count(4)
    expect(page.locator(".is-sent")).to_have_count(0)

    page.locator("[data-opens=who]").press("Enter")
    assert_accessible(page, "who is logged in")
    page.keyboard.press("Escape")
    card.focus()
    tap(server, f"pupils/{pupils[0].pk}/bot")
    expect(page.get_by_role("button", name="Take my seat back")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".hand :focus")).to_be_visible()
    # Last, since the bot has time to play while the page is checked.
    tap(server, f"pupils/{pupils[0].pk}/bot")
    expect(page.get_by_role("button", name="Take my seat back")).to_be_focused()
    assert_accessible(page, "a stand-in")
