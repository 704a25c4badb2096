"""From an empty server to a pupil's moves, with each person in a browser of their own."""

import re

from playwright.sync_api import expect

from classroom.play.models import Match
from tests.browser.eights_by_hand import give, make, press
from tests.tables import best_move, position_of

CLASS_LIST = "1. Åke Lindqvist\n2. Sølvi Bråten\n3. Omar D'Souza\n4. Nora Berg\n"


def make_account_and_class(teacher):
    teacher.get_by_label("Username").fill("ingrid")
    teacher.get_by_label("Password", exact=True).fill("sju sorters kakor")
    teacher.get_by_label("The password again").fill("sju sorters kakor")
    teacher.get_by_role("button", name="Make the account").click()
    teacher.locator("[name=name]").fill("9B")
    teacher.locator("textarea").fill(CLASS_LIST)
    teacher.get_by_role("button", name="Continue").click()
    teacher.get_by_role("button", name="Make the class").click()
    expect(teacher.get_by_role("button", name="Print 4 cards")).to_be_visible()
    assert teacher.pdf().startswith(b"%PDF")
    cards = teacher.locator(".login-card").all()
    return {card.locator("h2").inner_text(): card.locator(".code").inner_text() for card in cards}


def test_a_teacher_and_three_pupils_go_through_a_whole_lesson(server, device):
    teacher = device("chromebook", path=re.search(r"/setup/\S+", server.printed)[0])
    codes = make_account_and_class(teacher)
    teacher.get_by_role("link", name="Start a lesson").click()
    for operation in ("Plus", "Minus"):
        teacher.get_by_label(operation, exact=True).check()
    teacher.get_by_label("Timer, seconds").fill("300")
    teacher.get_by_label("I deal each match").check()
    teacher.get_by_role("button", name="Open the lesson").first.click()

    screens = {"Åke Lindqvist": "phone", "Sølvi Bråten": "chromebook", "Omar D'Souza": "tablet"}
    # Showing the cards' movements costs more than playing them, so one page does it for all.
    pupils = {
        name: device(screen, reduced_motion="no-preference" if screen == "phone" else "reduce")
        for name, screen in screens.items()
    }
    for name, page in pupils.items():
        page.locator("[name=code]").fill(codes[name].lower())
        press(page.get_by_role("button", name="Log in"))
        expect(page.get_by_text("You are in!")).to_be_visible()
    expect(teacher.locator("#state").get_by_text("3 of 4 are here")).to_be_visible()
    teacher.get_by_role("button", name="Make tables and start").click()
    for page in pupils.values():
        expect(page.locator(".hand > li")).to_have_count(7)

    match = Match.objects.get()
    names = [seat.student.name for seat in match.seats.all()]
    position = position_of(match)
    seat = position.state.turn
    erring = names[seat]
    give(pupils[erring], "99")
    for name, page in pupils.items():
        expect(page.locator("#task-hint")).to_be_visible(visible=name == erring)

    hand = pupils[erring].locator(".hand").inner_text()
    server.kill()
    expect(pupils[erring].get_by_text("No connection")).to_be_visible()
    server.start()
    expect(pupils[erring].get_by_text("No connection")).to_be_hidden()
    pupils[erring].reload()
    expect(pupils[erring].locator(".hand")).to_have_text(hand, use_inner_text=True)

    right_plays = 0
    while not (position := position_of(match)).result:
        name, move = names[position.state.turn], best_move(position, position.state.turn)
        make(pupils[name], match, move)
        right_plays += name == erring and move["do"] in ("play", "combine")
    winner = names[position.result.places.index(1)]
    for page in pupils.values():
        expect(page.locator(".standings tbody tr").first).to_contain_text(winner.split()[0])
        expect(page.get_by_text("The match is over")).to_be_visible()

    expect(teacher.get_by_text("Finished")).to_be_visible()
    teacher.get_by_role("button", name="End", exact=True).click()
    teacher.get_by_role("button", name="End the lesson").click()
    teacher.locator(f"#match-{match.pk}").get_by_role("link", name=erring).click()
    expect(teacher.locator(".moves tbody tr").first).to_contain_text(
        re.compile(r"Wrong.*\d s", re.S)
    )
    expect(teacher.locator(".moves .badge.bad")).to_have_count(1)
    right_answers = sum(task.is_right for task in position.state.seats[seat].sheet.tasks)
    expect(teacher.locator(".moves .badge.good")).to_have_count(right_plays + right_answers)
