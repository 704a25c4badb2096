"""Every page, and the states of a teacher's pages. The games and the dashboard test their own."""

import re
from functools import partial

import pytest
from django.template.loader import render_to_string
from playwright.sync_api import expect

from classroom.accounts.models import Teacher
from classroom.library import keeping
from classroom.play import lessons
from classroom.play.models import Match
from classroom.roster import colleagues
from games.algebra.explaining import MISTAKES, SKILLS
from tests.access.routes import ANYONE, ROUTES
from tests.access.school import School
from tests.browser.accessibility import NARROW, ZOOMED, axe_faults, reflow_faults
from tests.classroom.library.decks import DRAFT
from tests.classroom.reports.tries import made_secure, tried

LESSON, TABLE = "lessons/{lesson_id}/", "table/{match_id}/"
# Every other route that answers a GET is opened, so a new one is checked from its first day.
NOT_PAGES = {
    "healthz",
    "still-in/",
    "classes/{class_id}/checks/progress/",
    "home/warm-up/",
    "table/next/",
    "table/{match_id}/next/",
    "table/{match_id}/maths/",
    "pupils/{student_id}/data.zip",
    "decks/{deck_id}/export/",
    "matches/{finished_match_id}/record.json",
    # The dashboard's menus
    LESSON + "teams/",
    LESSON + "joining/",
    LESSON + "check/",
    LESSON + "tables/{number}/",
    LESSON + "pupils/{student_id}/",
}
WITH_A_QUERY = [
    "decks/?q=sirkel",
    "classes/{class_id}/moves/?tries=1",
    "privacy/retention/?months=12",
    "moves/{finished_seat_id}/replay/?move=3&hands=all",
]
# The time that axe takes grows with each card.
MORE_OF_THE_SAME = ".value:nth-of-type(n+3), div.sheet + div.sheet, .moves tr:nth-child(n+13)"
MORE_OF_THE_SAME += ", .deck-tile:nth-child(n+3)"
SPOIL = """() => {
  const main = document.querySelector("main");
  main.insertAdjacentHTML("beforeend", "<input><p id=wide>Dark on dark</p>");
  Object.assign(wide.style, { width: "400px", color: "black", background: "var(--paper)" });
}"""


@pytest.fixture
def check():
    """Gathers faults, so that one run lists them all."""
    faults = []

    def check_page(page, state=""):
        found = axe_faults(page) + reflow_faults(page, [NARROW, ZOOMED])
        faults.extend(f"{page.url} {state}: {fault}" for fault in found)

    yield check_page
    assert not faults, "\n".join(faults)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def fill_reports(match):
    """A skill at each stage, and a mistake that comes back."""
    secure, *others = SKILLS
    for pupil in (seat.student for seat in match.seats.all()):
        made_secure(pupil, secure)
        for skill, marks in zip(others, ["+++++++", "-+------", "+"], strict=False):
            tried(pupil, marks, skill, mistake=next(iter(MISTAKES)))
        tried(pupil, "-----", others[1], text="(2x+2)/4-(x-1)/2", mistake=next(iter(MISTAKES)))
    # The list of moves opens every match, and those of `tried` have no deal.
    Match.objects.filter(deal_json="").update(deal_json=match.deal_json, ended=match.ended)


def answer_with(template, route):
    route.fulfill(body=render_to_string(template), content_type="text/html")


def walk_of(school):
    """The pages that each visitor opens."""
    walk = {"stranger": [], "teacher": [], "pupil": []}
    for route, rule in ROUTES.items():
        is_a_link = "{token}" in route and school.ours.tokens_for(route)
        if route in NOT_PAGES or not (rule.get or is_a_link):
            continue
        visitors = {"stranger"} if rule.get == ANYONE or is_a_link else rule.get & walk.keys()
        assert visitors, f"nobody here may open {route}"
        for visitor in visitors:
            walk[visitor].append(route)
    return walk


def test_every_page(device, check):
    school = School()
    ours, walk = school.ours, walk_of(school)
    fill_reports(ours.finished)

    def visit(person, routes):
        # At the narrowest, and in a language whose words run longer than English.
        page = device("chromebook", person, "/healthz", viewport=NARROW, locale="nn")
        for route in routes:
            assert page.goto("/" + route.format(**school.ids | ours.tokens_for(route))).ok, route
            assert re.fullmatch(r"\S.* · Kortlek", page.title()), route
            is_projector = page.locator("body.projector").count()
            assert is_projector or page.locator("[href='/accessibility/']").count(), route
            page.locator(MORE_OF_THE_SAME).evaluate_all("all => all.forEach((it) => it.remove())")
            check(page)
        return page

    visit(None, walk["stranger"])
    visit(ours.pupils[0], [TABLE]).close()
    page = visit(ours.teacher, [*walk["teacher"], *WITH_A_QUERY])
    # While their match is on, a pupil's other pages lead back to it.
    lessons.end(ours.lesson)
    visit(ours.pupils[0], [route for route in walk["pupil"] if route != TABLE]).close()

    page.context.set_offline(True)
    page.locator("#later").click()
    expect(page.locator("#bulletin")).to_have_attribute("data-says", "offline")
    check(page, "without a network")
    page.context.set_offline(False)
    page.locator("#move").fill("1")
    expect(page.locator("#bulletin")).to_be_empty()
    page.locator("#earlier").press("Enter")
    expect(page.locator("#move")).to_be_focused()


def test_a_first_evening_with_its_errors_and_empty_pages(server, device, check):
    page = device("chromebook")
    check(page, "before there is a teacher")
    page.evaluate(SPOIL)
    assert [one.split(",")[0] for one in axe_faults(page)] == [
        "label (light",
        "color-contrast (dark",
    ]
    assert "px wide" in reflow_faults(page)[0]

    page.goto(re.search(r"/setup/\S+", server.printed)[0])
    page.get_by_label("Username").fill("ingrid")
    for again in ("sju sorters bullar", "sju sorters kakor"):
        page.get_by_label("Password", exact=True).fill("sju sorters kakor")
        page.get_by_label("The password again").fill(again)
        press(page, "Make the account")
        if "bullar" in again:
            expect(page.get_by_label("The password again")).to_be_focused()
            expect(page.locator(":focus")).to_have_accessible_description(re.compile("match"))
            check(page, "with an error")

    step = page.locator("[aria-current=step]")
    expect(step).to_have_text("Make a class")
    page.locator("[name=name]").fill("9B")
    page.locator("textarea").fill("Åke;Lind;Maja\nLiv;Aas;Nora")
    press(page, "Continue")
    page.get_by_role("radio").first.check()
    check(page, "asking how to read the list")
    press(page, "Continue")
    expect(page.get_by_text("Nothing is saved yet")).to_be_visible()
    check(page, "with a preview")
    press(page, "Make the class")
    expect(page.get_by_text("The class is ready")).to_be_focused()
    expect(step).to_have_text("Print the cards")
    check(page, "with a message")
    for media, ink in [("screen", "rgb(233, 240, 236)"), ("print", "rgb(23, 36, 31)")]:
        page.emulate_media(media=media, color_scheme="dark")
        expect(page.locator("body")).to_have_css("color", ink)
    page.emulate_media(media="screen")

    for tab in ("Lessons", "Progress"):
        page.get_by_role("link", name=tab).click()
        expect(page.locator(".empty")).to_be_visible()
        check(page, "empty")
    for key in ("Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    expect(page.get_by_role("link", name="Make a class")).to_be_focused()

    page.get_by_role("link", name="Play with the class").click()
    page.get_by_label("Timer, seconds").fill("1")
    press(page, "Open the lesson")
    expect(page.get_by_label("Timer, seconds")).to_be_focused()
    check(page, "with an error")
    press(page, "How to play")
    check(page, "with the rules open")
    page.keyboard.press("Escape")
    page.get_by_label("Timer, seconds").fill("60")
    press(page, "Open the lesson")
    page.wait_for_url(re.compile(r"/lessons/\d+/"))
    page.goto("/classes/")
    expect(page.get_by_role("navigation", name="First steps")).to_have_count(0)

    page.goto(colleagues.path_of(colleagues.invite(Teacher.objects.get(), None)))
    check(page, "when signed in")
    page.goto("/classes/new/")
    page.locator("[name=name]").fill("8A")
    page.locator("textarea").fill("Åke Lindqvist\nSølvi Bråten")
    page.context.clear_cookies()
    press(page, "Continue")
    expect(page.get_by_label("What you typed")).to_have_value("Åke Lindqvist\nSølvi Bråten")
    check(page, "with an expired form")
    for path in ("/nothing/", "/join/nothing/"):
        page.goto(path)
        check(page)
    for status in (400, 403, 413, 500):
        page.route("**/fault/", partial(answer_with, f"{status}.html"))
        page.goto("/fault/")
        check(page, status)


def test_a_deck_is_edited_and_printed_by_keyboard(device, check):
    teacher = Teacher.objects.create(username="ingrid")
    page = device("chromebook", teacher, "/decks/?area=algebra")
    page.get_by_role("searchbox").fill("inequalities")
    expect(page.locator(".deck-tile")).to_have_count(1)
    expect(page).to_have_url(re.compile("q=inequalities.*area=algebra"))

    page.goto("/decks/new/values/")
    page.locator("textarea").fill("2+")
    page.get_by_role("button", name="Make the deck").press("Enter")
    expect(page.locator("textarea:focus")).to_have_accessible_description(re.compile("an answer"))
    check(page, "with an error")

    page.goto(f"/decks/{keeping.create(teacher, lambda: DRAFT).pk}/edit/")
    keys, card = page.keyboard, page.locator('[data-was="3x-x"][data-card]')
    page.get_by_label("Type or paste expressions").press_sequentially("4/2x")
    expect(page.locator("#pasted .problem")).to_be_visible()
    check(page, "with a preview")
    for _ in range(40):
        if not card.and_(page.locator(":focus")).count():
            keys.press("Tab")
    keys.press("Enter")
    expect(page.get_by_label("Expression", exact=True)).to_be_focused()
    expect(page.locator("#card-preview .card")).to_be_visible()
    check(page, "with a card open")
    keys.press("Escape")
    expect(card).to_be_focused()

    keys.press("Enter")
    page.get_by_role("button", name="Remove", exact=True).press("Enter")
    expect(card).to_have_count(0)
    expect(page.locator("#value-2 :focus")).to_have_count(1)
    check(page, "offering to undo")
    keys.press("Control+z")
    expect(card).to_be_visible()

    page.goto("/decks/plain/print/")
    sheets = page.locator(".cut-out").count()
    page.get_by_label("Players").press("ArrowDown")
    expect(page.locator(".cut-out")).to_have_count(sheets + 1)
    expect(page).to_have_url(re.compile("players=6"))
    expect(page.get_by_label("Players")).to_be_focused()
