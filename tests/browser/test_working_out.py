"""Working cards out at a table of Algebra Eights."""

from playwright.sync_api import expect

from classroom.accounts.models import Teacher
from games.kinds import EQUATIONS, Notation
from tests.browser.accessibility import assert_accessible
from tests.browser.eights_by_hand import give, press, press_card
from tests.browser.legibility import assert_maths_legible
from tests.live.sockets import Socket
from tests.tables import arranged, position_of, seat_a_class, session_cookie

UPRIGHT, ON_ITS_SIDE = {"width": 360, "height": 640}, {"width": 640, "height": 360}


def assert_fits(page, state, *selectors):
    for size in (ON_ITS_SIDE, UPRIGHT):
        page.set_viewport_size(size)
        for selector in (".top", ".status", ".hand > :last-child", *selectors):
            expect(page.locator(selector)).to_be_in_viewport(ratio=1)
        assert_maths_legible(page, state)
    assert_accessible(page, state)


def test_a_wrong_answer_gets_a_hint_then_the_steps_and_then_a_similar_card(device):
    hand = ["4♠ 2(x+1)", "3♥ 7", "2♥ 1", "6♥ 3x-x", "7♥ 1/4+1/4", "9♥ x*x", "J♥ 2"]
    match, pupils = arranged(hand=hand, stock=["2♣ 3(x+1)-1-2x"], show_work="type")
    page = device("phone", pupils[0], reduced_motion="reduce")
    field, answer = page.locator("#typed"), page.get_by_role("button", name="Answer")

    def type_on_keypad(keys):
        for key in keys:
            press(page.locator(f'#answering [data-key="{key.replace("<", "")}"]'))

    expect(field).to_be_focused()
    type_on_keypad("x+x+")
    press_card(page, 3)
    expect(page.locator("#expression")).to_have_text("3x−x")
    expect(field).to_be_empty()
    type_on_keypad("2")
    page.reload()
    expect(page.locator("#expression")).to_have_text("3x−x")
    expect(field).to_have_value("2")
    type_on_keypad("<")
    press_card(page, 0)
    press(answer)
    expect(page.locator("#typed-problem")).not_to_be_empty()
    expect(field).to_have_value("x+x+")
    type_on_keypad("2")
    expect(page.locator("#preview math")).to_have_text("x+x+2")
    press(answer)
    expect(page.get_by_text("can be simplified further")).to_be_visible()
    assert not match.moves.exists()

    field.fill("9" * 100)
    expect(page.locator("#preview")).to_contain_text("999")
    expect(answer).to_be_in_viewport(ratio=1)
    field.fill("x+x+2")
    type_on_keypad("<<<<<2x+1")
    press(answer)
    expect(page.get_by_text("Not quite. Try once more.", exact=True)).to_be_visible()
    expect(page.locator("#task-hint .advice")).to_be_visible()
    assert "2x+2" not in page.locator("#table").text_content()
    assert_fits(page, "a hint", ".keypad", "#task-hint")

    # The next key replaces the wrong answer.
    type_on_keypad("x")
    expect(field).to_have_value("x")
    press(answer)
    expect(page.locator("#explained .steps")).to_be_visible()
    expect(page.locator("#explained .question")).to_contain_text("2x+2")
    assert_fits(page, "the steps", "#go-on")
    press(page.get_by_role("button", name="Try a similar card"))
    expect(field).to_be_focused()
    similar = page.locator("#expression").text_content()
    assert similar != "2(x+1)"
    expect(page.locator("#card-0 [aria-current] .middle")).to_have_text(similar)
    expect(page.get_by_text("Your turn", exact=True)).to_be_visible()


def test_a_pupil_flows_from_card_to_card_and_nothing_takes_away_what_is_typed(device, server):
    match, pupils = arranged(
        top="5♠ 2x-x",
        hand=["4♥ 3x-x", "3♠ 2(x+1)", "2♠ 7", "6♦ 2"],
        others=[["J♠ 1", "Q♥ 7", "K♦ 7"]],
        stock=["2♣ x*x"],
        show_work="type",
    )
    page = device("chromebook", pupils[0])
    field, asked = page.locator("#typed"), page.locator("#expression")
    # First the card that follows suit.
    for question, typed in [("2(x+1)", "2x+2"), ("3x−x", "2x")]:
        expect(asked).to_have_text(question)
        page.keyboard.type(f"{typed}\n")
    expect(page.locator("#announcer")).to_contain_text("Next: Top card, 2 x minus x")
    expect(page.locator(".hand .earns .worth math")).to_have_text(["2x", "2x+2"])
    expect(page.locator("#task-place")).to_have_text("Top card")
    page.keyboard.type("1")

    press_card(page, 1)
    expect(page.locator(".status.is-mine")).to_have_text("Play again!")
    assert_accessible(page, "the extra card")
    press_card(page, 2)
    expect(page.get_by_text("is thinking")).to_be_visible()
    page.context.set_offline(True)
    expect(page.get_by_text("No connection")).to_be_visible()
    field.press("2")
    expect(page.locator("#preview")).to_have_text("12")
    field.press("Backspace")
    with Socket(server, match, pupils[1]) as other:
        assert other.move({"do": "play", "card": 4}) == "accepted"
    page.context.set_offline(False)
    expect(page.get_by_text("Your turn", exact=True)).to_be_visible()
    expect(field).to_be_focused()
    expect(asked).to_have_text("2x−x")
    page.keyboard.type("x")
    expect(field).to_have_value("1x")

    # The answer is judged on the card that it was begun on, and then more are offered.
    give(page, "x")
    expect(page.get_by_text("3 in a row!")).to_have_count(2)
    expect(page.locator("#task-place")).to_have_text("Practice card")
    expect(field).to_be_empty()

    teacher = device("tablet", Teacher.objects.get(), f"/watch/{match.seats.first().pk}/")
    expect(teacher.locator("#working")).to_have_css("opacity", "0")
    expect(teacher.locator(".top .worth")).to_be_hidden()
    teacher.get_by_label("Show the hand").check()
    expect(teacher.locator(".latest math")).to_have_text(["2x−x", "x"])
    expect(teacher.locator(".keypad")).to_be_hidden()


def test_an_equation_is_solved_line_by_line(device, server):
    match, pupils = seat_a_class(deck="first-equations", show_work="type", level="2")
    page = device("phone", pupils[0], reduced_motion="reduce")
    field, lines = page.locator("#typed"), page.locator("#lines math")
    expect(field).to_be_focused()
    position = position_of(match)
    label = page.locator("#expression math").get_attribute("aria-label")
    solution = next(
        int(match.deal.key.simplify(task.text).removeprefix("x="))
        for task in position.view(0).tasks
        if f'"{label}"' in EQUATIONS.typeset(EQUATIONS.parse(task.text), Notation(".", "/", str))
    )

    for count, line in enumerate([f"3x+1={3 * solution + 1}", f"3x={3 * solution}"], 1):
        page.keyboard.type(f"{line}\n")
        expect(lines).to_have_count(count)
        expect(field).to_be_empty()
    assert not match.moves.exists()
    page.reload()
    expect(lines).to_have_count(2)

    field.fill(f"x={9 * solution}")
    field.press("Enter")
    hint = page.locator("#task-hint")
    expect(hint).to_contain_text("Line 3 went wrong.")
    expect(hint).to_contain_text("what undoes that?")
    assert_fits(page, "a wrong line", ".keypad", "#card-keys", "#lines", "#task-hint")
    field.fill(str(solution))
    field.press("Enter")
    expect(page.locator("#task-verdict")).to_have_text("Right!")
    expect(lines).to_have_count(0)

    # The next pupil on the device sits at the same table.
    field.fill("77x")
    assert "77x" in page.evaluate("JSON.stringify(sessionStorage)")
    name, value = session_cookie(pupils[1])
    page.context.add_cookies([{"name": name, "value": value, "url": server.url}])
    page.reload()
    expect(field).to_be_focused()
    expect(field).to_be_empty()
    assert "77x" not in page.evaluate("JSON.stringify(sessionStorage)")


def test_a_drawing_is_legible_on_a_phone_and_larger_where_it_is_worked_out(device):
    match, pupils = seat_a_class(deck="patterns", show_work="type")
    page = device("phone", pupils[0], reduced_motion="reduce")
    in_panel = page.locator("#expression").get_by_role("img", name="A pattern that begins")
    expect(in_panel).to_be_in_viewport(ratio=1)
    expect(page.locator(".keypad:visible")).to_be_in_viewport(ratio=1)
    in_hand = page.locator(".hand svg").first.bounding_box()
    assert in_panel.locator("svg").bounding_box()["width"] > in_hand["width"] >= 85
    assert_fits(page, "drawings", ".hand > :first-child", ".keypad:visible")

    give(page, "9999")
    expect(page.locator("#task-hint .advice")).to_be_in_viewport(ratio=1)
    page = device("projector", Teacher.objects.get(), f"/lessons/{match.table.lesson_id}/discuss/")
    page.get_by_role("button", name="Next step").click()
    expect(page.locator(".slide .steps")).to_be_visible()
    expect(page.locator(".slide .card-face:visible")).to_have_count(1)
