"""A pupil's practice, and a teacher's trial against bots."""

from playwright.sync_api import expect

from classroom.accounts.models import Teacher
from classroom.play.models import Match
from classroom.roster.enrolment import create_class
from tests.browser.eights_by_hand import make, press
from tests.tables import best_move, position_of


def test_a_pupil_practises_and_replays_the_round(device):
    pupil = create_class(
        Teacher.objects.create(username="ingrid"), "9B", ["Liv Aas"]
    ).students.get()
    page = device("phone", pupil)
    for place in (0, 1):
        press(page.locator(".trio button:not([data-odd])").nth(place))
    expect(page.locator("#puzzle-steps .steps").first).to_be_visible()
    press(page.get_by_role("button", name="Try a similar one"))
    expect(page.locator("#puzzle-steps")).to_be_hidden()

    press(page.get_by_role("button", name="Quick practice"))
    expect(page.locator(".mark")).to_have_count(8)
    deal = Match.objects.get().deal
    for card in deal.cards:
        expect(page.locator(f"#card-{card.handle}")).to_be_visible()
        if card.handle == 2:
            page.locator("#typed").fill("99")
            press(page.get_by_role("button", name="Answer"))
            expect(page.locator("#task-hint")).to_be_visible()
        page.locator("#typed").fill(deal.key.simplify(card.text))
        press(page.get_by_role("button", name="Answer"))
    expect(page.locator(".tally")).to_have_text("7 of 8 right")

    press(page.get_by_role("link", name="Look at your cards again"))
    expect(page.locator(".again")).to_have_count(1)
    press(page.get_by_role("link", name="Replay"))
    press(page.get_by_role("button", name="Next wrong play"))
    expect(page.locator("#caption")).to_contain_text("Move 3 of 9")
    page.wait_for_url("**/replay/?move=2")
    page.reload()
    expect(page.locator("#caption")).to_contain_text("Move 3 of 9")
    press(page.get_by_role("button", name="Play", exact=True))
    expect(page.locator("#caption")).to_contain_text("The end")


def test_a_teacher_without_a_class_plays_against_a_bot(device):
    page = device("chromebook", Teacher.objects.create(username="ingrid"))
    page.get_by_role("link", name="Try a game").click()
    page.locator("[name=deck]").select_option("quadratics")
    page.get_by_label("Multiplying two brackets").check()
    page.get_by_role("checkbox", name="Plus").check()
    expect(page.locator("#combinations-note")).not_to_be_empty()
    page.get_by_role("checkbox", name="Plus").uncheck()
    page.locator("[name=deck]").select_option("linear")
    page.get_by_label("Bots", exact=True).select_option("1")
    page.get_by_role("button", name="Deal the cards").first.click()
    expect(page.locator(".opponent")).to_contain_text("(bot)")
    match = Match.objects.get()
    expect(page.get_by_text("Your turn", exact=True)).to_be_visible()
    make(page, match, best_move(position_of(match), 0))
    assert {move.seat for move in match.moves.exclude(token="")} == {0}
