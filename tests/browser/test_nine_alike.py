"""Nine Alike by finger, mouse and keyboard."""

from collections import Counter

from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.by_ear import Listener
from tests.browser.legibility import assert_maths_legible
from tests.live.sockets import Socket
from tests.live.test_nine_alike import table_of, thirteen_hands
from tests.tables import position_of


def at_table(device, screen, match, pupil):
    page = device(screen, pupil, f"/table/{match.pk}/", reduced_motion="reduce")
    expect(page.locator(".held")).to_have_count(9)
    return page


def start(dealer, *others):
    # On a slow machine the countdown may get there first, and the button is gone.
    dealer.evaluate("document.querySelector('[data-do=start]')?.click()")
    for page in (dealer, *others):
        expect(page.locator("[data-phase=trading]")).to_be_visible()


def card(page, handle):
    return page.locator(f'.held[value="{handle}"]')


def order(page):
    return page.locator(".held").evaluate_all("cards => cards.map((card) => +card.value)")


def middle(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def touch(finger, kind, *points):
    finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})


def swap_the_fewer(match, phone, chromebook):
    """With two players, each holds as many of the one rank as the other holds of the other."""
    ranks = (Counter(held.rank for held in s.hand) for s in position_of(match).state.seats)
    first, second = (f'.held:has([data-rank="{min(held, key=held.get) + 2}"])' for held in ranks)
    count = phone.locator(first).count()
    phone.locator(first).first.tap()
    phone.locator("#offer").tap()
    chromebook.locator(second).first.click()
    chromebook.locator(f'.other[data-count="{count}"]').click()
    for page in (phone, chromebook):
        expect(page.locator('[data-mark="New"]')).to_have_count(count)


def test_two_pupils_play_to_the_target(device):
    match, pupils = table_of(["222223333", "333332222"], deck=None, target="4")
    phone = at_table(device, "phone", match, pupils[0])
    chromebook = at_table(device, "chromebook", match, pupils[1])
    expect(phone.get_by_role("button", name="Sound")).to_have_attribute("aria-pressed", "false")
    chromebook.get_by_role("button", name="Sound").click()

    for number, dealer in enumerate((phone, chromebook), start=1):
        expect(dealer.locator(f'[data-round="{number}"]')).to_be_visible()
        start(dealer, phone, chromebook)
        # One deal in 24,000 gives nine alike at once.
        if len({held.rank for held in position_of(match).state.seats[0].hand}) > 1:
            swap_the_fewer(match, phone, chromebook)
        phone.get_by_role("button", name="STOP").tap()
        expect(chromebook.get_by_text("Åke called STOP!")).to_be_visible()
        expect(chromebook.locator(".turned-up .ranks > b")).to_have_count(18)

    for page in (phone, chromebook):
        expect(page.get_by_text("The match is over")).to_be_visible()
    assert sum(position_of(match).result.points) == 10


def test_thirteen_fit_a_phone_and_updates_move_no_button_and_lose_no_tap(device, server):
    match, pupils = table_of(thirteen_hands(), deck="linear")
    phone = at_table(device, "phone", match, pupils[0])
    start(phone)
    buttons = phone.locator(".other, .held, .controls button")
    boxes = "all => all.map((one) => one.getBoundingClientRect().toJSON())"
    before = buttons.evaluate_all(boxes)
    assert all(box["bottom"] <= 640 and box["right"] <= 360 for box in before)
    assert min(min(box["width"], box["height"]) for box in before) >= 36

    assert_maths_legible(phone)

    card(phone, 4).tap()
    finger = phone.context.new_cdp_session(phone)
    with Socket(server, match, pupils[12]) as caller:
        caller.move({"do": "offer", "cards": [0, 1]})
        call = phone.locator("#seat-12 .other")
        expect(call).to_contain_text("TWO!")
        shows_backs = "call => getComputedStyle(call, '::before').content !== 'none'"
        assert phone.locator("#seat-11 .call").evaluate(shows_backs)
        assert not call.locator(".call").evaluate(shows_backs)
        phone.mouse.move(**middle(call))
        phone.mouse.down()
        caller.move({"do": "offer", "cards": [0]})
        expect(call).to_contain_text("ONE!")
    expect(card(phone, 4)).to_have_attribute("aria-pressed", "true")
    assert buttons.evaluate_all(boxes) == before
    phone.mouse.up()
    expect(card(phone, 9)).to_have_attribute("data-mark", "New")
    assert buttons.evaluate_all(boxes) == before

    touch(finger, "touchStart", middle(card(phone, 8)))
    touch(finger, "touchMove", middle(card(phone, 9)))
    touch(finger, "touchMove", middle(card(phone, 0)))
    touch(finger, "touchEnd")
    expect(phone.locator(".held").first).to_have_attribute("value", "8")
    assert order(phone) == [8, 0, 1, 2, 3, 9, 5, 6, 7]


def test_a_maths_hand_is_arranged_by_the_pupil_and_a_mixed_offer_is_explained(device, server):
    match, pupils = table_of(["232222223", "333333322"], deck="linear")
    page = at_table(device, "chromebook", match, pupils[0])
    start(page)
    card(page, 1).drag_to(card(page, 8))
    card(page, 0).press("Shift+ArrowRight")
    assert order(page) == [2, 0, 3, 4, 5, 6, 7, 8, 1]
    expect(page.locator(".held[aria-pressed=true]")).to_have_count(0)

    for key in ("Enter", "ArrowLeft", "ArrowLeft", "Enter", "o"):
        page.keyboard.press(key)
    expect(page.locator("#feedback")).to_contain_text("these two differ")
    page.keyboard.press("Escape")
    card(page, 0).click()
    card(page, 8).click()
    page.get_by_role("button", name="Group").click()
    assert order(page)[:3] == [8, 1, 2]

    with Socket(server, match, pupils[1]) as other:
        other.move({"do": "offer", "cards": [7, 8]})
    card(page, 8).click()
    card(page, 1).click()
    expect(page.get_by_text("TWO!")).to_be_visible()
    page.keyboard.press("2")
    expect(page.locator('[data-mark="New"]')).to_have_count(2)
    page.reload()
    expect(page.locator(".held")).to_have_count(9)
    assert order(page) == [9, 10, 2, 0, 3, 4, 5, 6, 7]
    page.keyboard.press("s")
    expect(page.get_by_text("Åke called STOP!")).to_be_visible()


def test_a_lesson_by_keyboard_on_a_phone_keeps_what_is_typed(device, server):
    rules = {"deck": "quadratics", "level": "3", "sorting_time": "work", "target": "30"}
    match, pupils = table_of(["222222233", "333333322"], **rules)
    page = device("phone", pupils[0], f"/table/{match.pk}/", reduced_motion="reduce")
    expect(page.locator(".unworked .held")).to_have_count(7)
    pupil, field, key = Listener(page), page.locator("#typed"), match.deal.key

    def answers(seat):
        tasks = position_of(match).view(seat).tasks
        return [(task.key, key.simplify(task.text)) for task in tasks if task.place == "hand"]

    def work_out_as(socket):
        for task, answer in answers(1):
            socket.move({"do": "solve", "task": task, "answer": answer})

    def work_out():
        for task, answer in answers(0):
            page.keyboard.type(f"{answer}\n")
            expect(page.locator(f'.held[data-task="{task}"]')).to_have_count(0)

    assert_maths_legible(page, "dealt")
    work_out()
    expect(page.get_by_role("img", name="Points for answers: 20")).to_be_visible()
    expect(page.locator("#total")).to_have_attribute("data-coming", "20")
    expect(page.locator("#task-place")).to_have_text("Practice card")
    with Socket(server, match, pupils[1]) as other:
        work_out_as(other)
        pupil.hears("Trading has begun")
        pupil.press("ArrowUp", "ArrowRight", "Enter")
        assert pupil.focused().endswith("2 cards 3 points")
        pupil.press("o")
        pupil.hears("Your call: 2")
        page.keyboard.type("1+")
        other.move({"do": "take", "offer": 1, "cards": [7, 8]})
        pupil.hears("New in your hand")
        expect(field).to_have_value("1+")
        assert_accessible(page, "trading from piles")
        page.set_viewport_size({"width": 640, "height": 360})
        assert_maths_legible(page, "trading")

        work_out_as(other)
        other.move({"do": "stop"})
        pupil.hears("Your points: 22")
        assert_maths_legible(page, "scored")
    expect(page.locator('[data-round="2"]')).to_be_attached()
    expect(field).to_have_value("1+")
    expect(field).to_be_focused()
