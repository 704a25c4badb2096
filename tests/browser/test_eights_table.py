"""The table of Algebra Eights, by touch, mouse and keyboard."""

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.eights_by_hand import make, press, press_card, wait_for_move
from tests.live.test_control import tap
from tests.tables import arranged, position_of, redeal, seat_a_class


def test_a_typed_answer_has_a_keypad_and_a_preview_and_is_never_lost(device):
    match, pupils = arranged(hand=["4♠ 2(x+1)", "3♥ 7", "2♥ 1"], show_work="type")
    page = device("phone", pupils[0])

    def type_on_keypad(keys):
        for key in keys:
            press(page.locator(f'[data-key="{key.replace("<", "")}"]'))

    press_card(page, 0)
    type_on_keypad("x+x+")
    press(page.get_by_role("button", name="Cancel"))
    press_card(page, 0)
    press(page.get_by_role("button", name="Answer"))
    expect(page.locator("#typed-problem")).not_to_be_empty()
    expect(page.locator("#typed")).to_have_value("x+x+")
    type_on_keypad("2")
    expect(page.locator("#preview math")).to_have_text("x+x+2")
    press(page.get_by_role("button", name="Answer"))
    expect(page.get_by_text("can be simplified further")).to_be_visible()
    assert not match.moves.exists()
    assert_accessible(page, "a typed answer")

    page.locator("#typed").fill("9" * 100)
    expect(page.locator("#preview")).to_contain_text("999")
    expect(page.get_by_role("button", name="Answer")).to_be_in_viewport(ratio=1)
    page.locator("#typed").fill("x+x+2")
    type_on_keypad("<<<<<2x+1")
    press(page.get_by_role("button", name="Answer"))
    expect(page.get_by_text("only one term in the bracket")).to_be_visible()
    press(page.get_by_text("Show the steps"))
    expect(page.locator(".steps .changed").first).to_be_visible()
    assert_accessible(page, "feedback")
    page.set_viewport_size({"width": 740, "height": 360})
    for way_in_and_out in (page.get_by_text("Not quite"), page.locator("#feedback button")):
        expect(way_in_and_out).to_be_in_viewport(ratio=1)
    make(page, match, {"do": "play", "card": 0, "answer": "2+2x"})
    expect(page.locator("#top-0")).to_be_visible()


def test_the_keyboard_alone_plays_an_eight_and_a_second_tab_follows(device):
    match, pupils = arranged(hand=["3♥ 7", "8♦ 2(x+1)", "2♥ 1"], show_work="choose")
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
    keys("Enter", "Tab", "Tab", "Tab", "Enter")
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
    second.get_by_role("button", name="Catch!").click()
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


READABLE = """() => [...document.querySelectorAll(".hand .corner math")].filter((maths) => {
  const box = maths.getBoundingClientRect(), card = maths.closest(".card");
  const isOnTop = (x) => card.contains(document.elementFromPoint(x, box.top + box.height * 0.8));
  const size = parseFloat(getComputedStyle(maths).fontSize);
  return isOnTop(box.left + 1) && isOnTop(box.right - 1) && size >= 11;
}).length"""


def test_twenty_cards_can_be_read_at_once_on_a_small_phone(device):
    match, pupils = seat_a_class(5, level="3")
    deal = match.deal
    redeal(match, hands=(deal.hands[0] + deal.stock[:13], *deal.hands[1:]), stock=deal.stock[13:])
    page = device("phone", pupils[0], reduced_motion="reduce")
    expect(page.locator(".hand > li")).to_have_count(20)
    page.evaluate("document.fonts.ready")
    assert page.evaluate(READABLE) == 20
    assert page.evaluate("document.documentElement.scrollWidth") == 360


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
