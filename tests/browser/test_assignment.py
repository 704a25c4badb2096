"""A teacher sets an assignment, and a pupil does it in two goes."""

from playwright.sync_api import expect

from classroom.accounts.models import Teacher
from classroom.play.models import Match
from classroom.roster.enrolment import create_class
from tests.browser.eights_by_hand import press
from tests.tables import position_of


def answer_right(page, before, count):
    for right in range(before, before + count):
        expect(page.locator("#table > .quota")).to_contain_text(f"{right} of 9 right")
        position = position_of(Match.objects.latest("pk"))
        page.locator("#typed").fill(position.deal.key.simplify(position.view(0).tasks[0].text))
        press(page.get_by_role("button", name="Answer"))
    expect(page.locator("#table > .quota")).to_contain_text(f"{before + count} of 9 right")


def test_an_assignment_is_set_begun_left_and_done(device):
    teacher = Teacher.objects.create(username="ingrid")
    school_class = create_class(teacher, "9B", ["Liv Aas", "Bo Ek"])
    desk = device("chromebook", teacher, f"/classes/{school_class.pk}/assignments/")
    desk.get_by_role("link", name="New assignment").click()
    desk.get_by_label("Deck").select_option("quadratics")
    desk.get_by_label("Multiplying two brackets").check()
    desk.get_by_label("Right answers").fill("9")
    desk.get_by_role("button", name="Set the assignment").click()
    expect(desk.locator("h1")).to_contain_text("9 right by")

    page = device("phone", school_class.students.get(name="Liv Aas"))
    press(page.get_by_role("button", name="Begin"))
    answer_right(page, 0, 2)
    press(page.get_by_role("link", name="Leave"))
    expect(page.locator(".set-work")).to_contain_text("2 of 9")
    press(page.get_by_role("button", name="Go on"))
    answer_right(page, 2, 6)
    with page.expect_navigation():
        press(page.get_by_role("button", name="Go on"))
    answer_right(page, 8, 1)
    expect(page.locator("#result")).to_contain_text("The assignment is done!")

    desk.get_by_role("button", name="Done on paper: Bo Ek").click()
    expect(desk.locator(".counts dd")).to_have_text(["2", "0", "0", "0", "9 of 9"])
