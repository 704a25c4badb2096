"""Each game to its end with no pointer, by what Chromium gives a screen reader."""

import time

from playwright.sync_api import expect

from classroom.accounts.models import Teacher
from classroom.play.models import Match
from classroom.roster.enrolment import create_class
from tests.browser.accessibility import assert_accessible
from tests.browser.by_ear import Listener
from tests.browser.eights_by_hand import MS_BETWEEN_TAPS
from tests.live.sockets import Socket
from tests.live.test_nine_alike import table_of
from tests.tables import arranged, position_of

SECONDS_OF_REST = 5


def at_table(device, pupil, cards):
    page = device("chromebook", pupil, reduced_motion="reduce")
    expect(page.locator(".hand .held")).to_have_count(cards)
    return page, Listener(page)


def test_algebra_eights(device, server):
    match, pupils = arranged(
        hand=["4♠ 2(x+1)", "3♦ 3x", "6♥ x", "8♥ 1/2"],
        others=[["10♠ 2x", "Q♥ 7", "K♣ 7", "9♦ 7"]],
        show_work="choose",
        combinations="all",
        penalty="none",
    )
    page, pupil = at_table(device, pupils[0], 4)
    with Socket(server, match, pupils[1]) as other:

        def other_plays(card, after):
            other.catch_up(after)
            assert other.move({"do": "play", "card": card, "answer": ""}) == "accepted"

        question = "2 times open bracket, x plus 1, close bracket"
        assert pupil.focused() == "What is its simplest form?"
        assert_accessible(page, "choices")
        pupil.press("ArrowRight", "ArrowRight")
        assert pupil.focused() == "7"
        pupil.press("Enter")
        (hint,) = pupil.hears("Not quite. Try once more.")
        assert len(hint) > len("Not quite. Try once more. ")
        assert_accessible(page, "a hint")
        pupil.tab_to("2 x plus 2")
        pupil.press("Enter")
        pupil.hears("Right!")
        pupil.press("ArrowUp")
        assert pupil.focused() == f"4 of spades {question} = 2 x plus 2"
        pupil.press("Enter")
        pupil.hears("Åke played a card")
        expect(page.locator("#asking")).to_be_focused()
        other_plays(4, after=3)
        turn = "Sølvi played a card. Your turn. Top card: 10 of spades, 2 x."
        assert pupil.hears("Your turn") == [turn]

        pupil.press("ArrowUp", "Home")
        pupil.press("c", "Enter", "ArrowRight", "Enter", "-")
        assert {"Plus", "Minus", "Times", "Divided by"} < set(pupil.names("button"))
        assert_accessible(page, "combining")
        pupil.press("o", "p")
        pupil.tab_to("6 of hearts x", "ArrowRight")
        assert_accessible(page, "which card goes on top")
        pupil.press("Enter")
        other_plays(5, after=5)
        pupil.hears("Your turn")

        pupil.tab_to("How to play", "Shift+Tab")
        pupil.press("Enter")
        assert_accessible(page, "how to play")
        pupil.tab_to("Let single keys press buttons")
        pupil.press("Space", "Escape", "d")
        pupil.tab_to("Draw")
        assert match.moves.count() == 6
        pupil.press("Enter")
        (drawn,) = pupil.hears("New in your hand")
        assert drawn.endswith(" of clubs, 7.")

        pupil.tab_to("One card!")
        pupil.press("Enter", "ArrowRight", "Home", "Enter")
        pupil.tab_to("Clubs")
        assert_accessible(page, "naming a suit")
        pupil.press("Enter")
        other_plays(6, after=8)
        pupil.hears("Your turn")
        page.wait_for_timeout(MS_BETWEEN_TAPS)
        pupil.press("ArrowUp", "Enter")

    expect(page.locator("#own-maths")).to_be_focused()
    assert pupil.description("dialog") == "You won!"
    assert_accessible(page, "the result")
    assert position_of(match).result.places == (1, 2)


def test_nine_alike(device, server):
    hands = ["222222223", "333333332", "444444444", "555555555"]
    match, pupils = table_of(hands, deck="linear", target="2", penalty="2")
    page, pupil = at_table(device, pupils[0], 9)
    pupil.press("ArrowRight", "b")
    pupil.hears("Trading has begun")
    cards = page.locator(".held math").evaluate_all("all => all.map((one) => one.ariaLabel)")
    assert set(cards) < set(pupil.names("button"))

    began = time.monotonic()
    with Socket(server, match, pupils[2]) as third, Socket(server, match, pupils[3]) as fourth:
        for _ in range(20):
            third.move({"do": "offer", "cards": handles_of(match, 2)})
            fourth.move({"do": "take", "offer": offer_of(match, 2), "cards": handles_of(match, 3)})
        third.move({"do": "offer", "cards": handles_of(match, 2)[:2]})
        fourth.move({"do": "offer", "cards": handles_of(match, 3)[:4]})
    told = pupil.hears("Calls: 2, 4")
    assert match.moves.count() == 43
    assert len(told) <= 1 + (time.monotonic() - began) // SECONDS_OF_REST
    assert "swapped 9" in "".join(told)

    pupil.press("End", "Enter", "Shift+ArrowLeft")
    pupil.hears("Card 8 of 9")
    assert_accessible(page, "trading")
    pupil.press("s")
    expect(page.get_by_role("button", name="Got it")).to_be_focused()
    assert_accessible(page, "a false STOP")
    pupil.press("Tab", "Shift+Tab", "Enter")
    assert pupil.focused() == cards[8]

    pupil.hears("You can trade again")
    pupil.press("o")
    assert pupil.hears("Your call") == ["Your call: 1."]
    with Socket(server, match, pupils[1]) as second:
        second.move({"do": "take", "offer": offer_of(match, 0), "cards": [8]})
    assert pupil.hears("New in your hand") == [f"New in your hand: {pupil.focused()}."]
    pupil.press("s")
    assert "Åke" in pupil.hears("Your points: 2")[-1]
    assert_accessible(page, "the hands turned up")
    expect(page.locator("#own-maths")).to_be_focused()
    assert position_of(match).result.points[0] == 2


def handles_of(match, seat):
    return [held.handle for held in position_of(match).state.seats[seat].hand]


def offer_of(match, seat):
    return position_of(match).state.seats[seat].offer.number


def test_logging_in_warming_up_and_practising(device):
    liv = create_class(Teacher.objects.create(username="ingrid"), "9B", ["Liv Aas"]).students.get()
    page = device("chromebook", reduced_motion="reduce")
    expect(page.locator("[name=code]")).to_be_focused()
    page.keyboard.type(f"{liv.code}\n")
    page.wait_for_url("**/home/")
    pupil = Listener(page)
    pupil.tab_to(page.locator("[data-odd] math").first.get_attribute("aria-label"))
    pupil.press("Enter")
    assert pupil.hears("Right") == ["Right!"]
    assert_accessible(page, "a puzzle solved")
    pupil.tab_to("Quick practice Eight cards picked for you. Write each one's simplest form.")
    page.keyboard.press("Enter")

    expect(page.locator("#typed")).to_be_focused()
    pupil, match = Listener(page), Match.objects.get()
    spoken = page.locator(".shown .middle math").get_attribute("aria-label")
    assert pupil.description("textbox").startswith(spoken)
    assert_accessible(page, "a card to simplify")
    page.keyboard.type("98\n")
    assert pupil.hears("Not quite")[0].startswith("Not quite. Try once more. ")
    page.keyboard.type("99\n")
    expect(page.get_by_role("button", name="Try a similar card")).to_be_focused()
    assert_accessible(page, "the steps")
    pupil.press("Shift+Tab")
    pupil.tab_to("Try a similar card")
    pupil.press("Enter")
    for number in range(1, len(match.deal.cards)):
        expect(page.locator(f"#card-{number}")).to_be_visible()
        page.keyboard.type(f"{match.deal.key.simplify(position_of(match).state.card.text)}\n")
    assert pupil.hears("7 in a row!")[2].startswith("3 in a row! Next: ")
    expect(page.get_by_role("link", name="Look at your cards again")).to_be_focused()
    assert pupil.description("dialog") == "Almost every one! 7 of 8 right"
    assert_accessible(page, "the tally")
    pupil.tab_to("Play again")
