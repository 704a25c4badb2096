"""Make a move of Algebra Eights by pressing what a pupil would press."""

import time

from playwright.sync_api import expect

from tests.tables import position_of

MS_BETWEEN_TAPS, MS_TO_READ = 450, 850
COULD_BE_A_DOUBLE_TAP = """(element) => {
  const last = window.lastPress, box = element.getBoundingClientRect();
  const keep = ({ x, y }) => (window.lastPress = { element, x, y });
  addEventListener("click", keep, { capture: true, once: true });
  if (!last || [last.element, element].every((one) => one.closest("[data-key]"))) return false;
  const off = (point, from, to) => Math.max(from - point, point - to);
  const distance = Math.max(off(last.x, box.left, box.right), off(last.y, box.top, box.bottom));
  return element === last.element || distance < 30;
}"""


def press(locator, **where):
    """Phones and tablets are tapped, no faster than a pupil who means each tap."""
    locator.wait_for()
    locator.page.wait_for_load_state()
    if locator.evaluate(COULD_BE_A_DOUBLE_TAP):
        is_reading = locator.page.locator("#feedback:visible, #go-on:visible").count()
        locator.page.wait_for_timeout(MS_TO_READ if is_reading else MS_BETWEEN_TAPS)
    is_touch = locator.page.viewport_size["width"] < 1000
    locator.tap(**where) if is_touch else locator.click(**where)


def press_card(page, handle):
    """On the corner, which is what shows of a card in the hand."""
    press(page.locator(f"#card-{handle} button"), position={"x": 40, "y": 18})


def press_answer(page, value):
    press(page.locator(f'#sheet button[value="{value}"]'))


def make(page, match, move):
    """Returns when the move has been stored."""
    expect(page.locator(".status.is-mine")).to_be_visible()
    if page.locator("#feedback").is_visible():
        press(page.locator("#feedback").get_by_role("button", name="Got it"))
        expect(page.locator("#feedback")).to_be_empty()
    position = position_of(match)
    hand = {held.key: held for held in position.view(position.state.turn).hand}
    expect(page.locator(".hand > li")).to_have_count(len(hand))
    if move["do"] in ("draw", "pass"):
        expect(page.locator("#draw")).to_have_attribute("data-do", move["do"])
        number = len(position.entries)
        press(page.locator("#draw"))
        return wait_for_move(match, number)

    is_combination = move["do"] == "combine"
    cards = move["cards"] if is_combination else [move["card"]]
    for handle, answer in zip(cards, move.get("answers") or [move.get("answer")], strict=True):
        if hand[handle].task and not work_out(page, match, handle, answer):
            return None
    number = match.moves.count()
    if move.get("call") and len(hand) == len(cards) + 1:
        press(page.get_by_role("button", name="One card!"))
    if is_combination:
        _combine(page, move)
    else:
        _play(page, hand[move["card"]], move)
    return wait_for_move(match, number)


def work_out(page, match, handle, answer):
    """Returns whether the card then shows its simplest form."""
    card = page.locator(f"#card-{handle} button")
    if task := card.get_attribute("data-task"):
        press_card(page, handle)
        expect(card).to_have_attribute("aria-current", "true")
        number = match.moves.count()
        give(page, answer)
        wait_for_move(match, number)
        expect(page.locator("#answered")).to_have_attribute("data-answered", task)
    return card.locator(".worth math").count() == 1


def give(page, answer):
    """To the card that is open in the panel."""
    if page.locator("#choices").is_visible():
        press(page.locator(f'#choices [value="{answer}"]'))
    else:
        page.get_by_label("Write its simplest form").fill(answer)
        page.keyboard.press("Enter")


def wait_for_move(match, number):
    give_up = time.monotonic() + 20
    while not match.moves.filter(number=number).exists():
        assert time.monotonic() < give_up, "the move was never stored"
        time.sleep(0.02)


def _play(page, held, move):
    press_card(page, held.key)
    if held.card.rank == "8":
        press_answer(page, move["suit"])
    elif page.locator("body.classic").count():
        press(page.locator("#play"))


def _combine(page, move):
    press(page.get_by_role("button", name="Combine"))
    for handle in move["cards"]:
        press_card(page, handle)
    press(page.locator(f'#operations [value="{move["op"]}"]'))
    press(page.locator("#builder").get_by_role("button", name="Play"))
    expect(page.get_by_text("Which card goes on top?")).to_be_visible()
    press_answer(page, move["top"])
