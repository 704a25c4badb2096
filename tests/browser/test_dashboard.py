"""The dashboard on a tablet, with a whole class at its tables."""

from datetime import timedelta

from django.utils import timezone
from playwright.sync_api import expect

from classroom.accounts.models import Teacher
from classroom.play import lessons, tables
from classroom.play.models import Match, Score, Seat
from classroom.roster.enrolment import create_class
from tests.browser.accessibility import assert_accessible
from tests.browser.crowd import CLASS_OF_32, Crowd
from tests.tables import session_cookie, setup_for, wrong_answer


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.tap()


def make_class(names):
    teacher = Teacher.objects.create(username="ingrid")
    school_class = create_class(teacher, "9B", names)
    return teacher, school_class, list(school_class.students.order_by("pk"))


def test_a_lesson_with_a_latecomer_a_leaver_a_pause_and_another_game(server, device):
    ingrid, school_class, (ake, solvi, late, *others) = make_class(CLASS_OF_32)
    pupils = [device("phone", ake, "/home/"), device("chromebook", solvi, "/home/")]
    teacher = device("tablet", ingrid, "/classes/")

    def all_see(selector):
        for page in pupils:
            expect(page.locator(selector).first).to_be_visible()

    with Crowd(server) as crowd:
        crowd.log_in(*others)
        teacher.get_by_role("link", name="Start a lesson").tap()
        teacher.get_by_label("Deck").select_option("quadratics")
        teacher.locator(".preset").first.tap()
        teacher.wait_for_url("**/*preset=*")
        expect(teacher.get_by_label("Deck")).to_have_value("quadratics")
        teacher.get_by_label("Deck").select_option("linear")
        teacher.get_by_label("Timer, seconds").fill("300")
        expect(teacher.locator(".preset[aria-current]")).to_have_count(0)
        teacher.get_by_label("I deal each match").check()
        teacher.get_by_label("Keep these settings").fill("Friday")
        teacher.keyboard.press("Enter")
        expect(teacher.locator(".preset[aria-current]")).to_contain_text("Friday")
        assert not school_class.lessons.exists()
        for seconds, ticked in (("200", 0), ("300", 1)):
            teacher.get_by_label("Timer, seconds").fill(seconds)
            expect(teacher.locator(".preset[aria-current]")).to_have_count(ticked)
        press(teacher, "Open the lesson")
        expect(teacher.locator("#state").get_by_text("31 of 32 are here")).to_be_visible()
        press(teacher, "Make tables and start")
        expect(teacher.locator(".tile.is-playing")).to_have_count(8)
        all_see(".hand > li")
        # A table gets scores only if someone moves there, and any seat may have the first turn.
        crowd.log_in(ake, solvi)
        crowd.sit_down()
        assert set(crowd.play(wrong_answer)) == {"accepted"}
        assert set(crowd.play()) == {"accepted"}
        leaver = next(p for p in others if crowd.seated[p][0].seats.count() == 4)
        for pupil in (ake, solvi, leaver):
            crowd.leave(pupil)

        # The latecomer takes the free chair at the one table of three.
        crowd.log_in(late)
        small = next(
            plan
            for plan in late.classes.get().lessons.get().plans.all()
            if plan.pupils.count() == 3
        )
        teacher.locator(f"#needy-{late.pk}").tap()
        press(teacher.locator("#menu"), str(small.number))
        press(teacher, "Deal again now")
        expect(teacher.locator(f"#table-{small.number}")).to_contain_text(late.name)
        crowd.sit_down()
        assert crowd.seated[late][0].seats.exclude(student=None).count() == 4

        leaver.seats.update(heard=timezone.now() - timedelta(minutes=1))
        teacher.locator(f"#bot-table-{leaver.pk}").tap(timeout=60_000)
        expect(teacher.get_by_text("A bot is playing")).to_be_visible()
        assert leaver.seats.get().stand_in

        for page, pupil in zip(pupils, (ake, solvi), strict=True):
            page.wait_for_url(f"**/table/{pupil.seats.get(match__ended=None).match_id}/")
        press(teacher, "Pause")
        all_see("#paused")
        pupils[0].reload()
        pupils[1].keyboard.press("Escape")
        all_see("#paused")
        expect(pupils[0].locator(".hand > li")).to_have_count(0)
        expect(pupils[1].locator(".hand")).to_be_hidden()
        assert set(crowd.play()) == {"paused"}
        press(teacher, "Resume")
        all_see(".hand > li")

        press(teacher, "More")
        teacher.get_by_role("link", name="Switch to Nine Alike").tap()
        press(teacher, "Switch game")
        expect(teacher.locator(".tile.is-playing")).to_have_count(6)
        crowd.sit_down()
        for page in pupils:
            expect(page).to_have_title("Nine Alike · Kortlek")
        all_see(".unworked > li")

        press(teacher, "End")
        press(teacher, "End all tables now")
        all_see("#result")

    assert not Match.objects.filter(ended=None).exists()
    # Perhaps nobody moved in the latecomer's matches, and then they have no scores.
    assert (
        Score.objects.exclude(seat__student=late).values("seat__student").distinct().count() == 31
    )
    teacher.goto(f"/lessons/{school_class.lessons.get().pk}/discuss/")
    steps = teacher.locator(".slide .steps li:visible")
    expect(teacher.locator(".slide:visible")).to_have_count(1)
    expect(steps).to_have_count(0)
    press(teacher, "Next step")
    # A named mistake comes before the steps.
    if teacher.locator(".slide .advice:visible").count():
        press(teacher, "Next step")
    expect(steps).to_have_count(2)
    assert_accessible(teacher, "a mistake and its first step")


def test_dragging_watching_and_a_refresh_that_disturbs_nothing(server, device):
    ingrid, school_class, pupils = make_class(CLASS_OF_32[:8])
    lesson = lessons.start(school_class, setup_for(timer="off"), 3)
    for pupil in pupils[:6]:
        session_cookie(pupil)
    tables.arrange(lesson)
    teacher = device("chromebook", ingrid, f"/lessons/{lesson.pk}/")

    mover = lesson.plans.get(number=1).pupils.first()
    teacher.locator(".seat", has_text=mover.name).locator(".grip").hover()
    teacher.mouse.down()
    session_cookie(pupils[6])
    # A board that is held drops its news, and asks anew.
    with teacher.expect_response(teacher.url):
        pass
    expect(teacher.locator("#state")).to_contain_text("6 of 8")
    teacher.locator("#table-2").hover()
    teacher.mouse.up()
    expect(teacher.locator("#table-2")).to_contain_text(mover.name)

    teacher.get_by_role("button", name=mover.name).click()
    teacher.get_by_text("Login code").click()
    session_cookie(pupils[7])
    expect(teacher.locator("#state")).to_contain_text("8 of 8")
    expect(teacher.get_by_text(mover.code)).to_be_visible()
    teacher.keyboard.press("Escape")

    teacher.context.set_offline(True)
    teacher.get_by_role("button", name="Start these tables").click()
    expect(teacher.get_by_text("That did not go through")).to_be_visible()
    expect(teacher.get_by_text("No connection")).to_be_visible()
    teacher.context.set_offline(False)
    teacher.get_by_role("button", name="Start these tables").click()
    expect(teacher.locator(".tile.is-playing")).to_have_count(3)

    pupil = device("phone", mover, "/home/")
    teacher.locator("#table-2").get_by_role("button", name=mover.name).first.click()
    teacher.get_by_role("button", name="Let a bot play").click()
    press(pupil, "Take my seat back")
    expect(pupil.locator("#stand-in")).to_be_hidden()

    teacher.locator("#watch-1").click()
    expect(teacher.locator(".hand > li")).to_have_count(7)
    expect(teacher.locator(".hand")).to_have_css("opacity", "0")
    teacher.get_by_label("Show the hand").check()
    expect(teacher.locator(".hand")).to_have_css("opacity", "1")


def test_by_keyboard_alone(device):
    ingrid, school_class, pupils = make_class(CLASS_OF_32[:5])
    lesson = lessons.start(school_class, setup_for(timer="off"), 2)
    for pupil in pupils[:4]:
        session_cookie(pupil)
    tables.arrange(lesson)
    teacher = device("chromebook", ingrid, "/healthz")
    teacher.goto(f"/lessons/{lesson.pk}/")

    def tab_to(selector, key="Enter"):
        for _ in range(40):
            if teacher.evaluate("s => document.activeElement.matches(s)", selector):
                return teacher.keyboard.press(key)
            teacher.keyboard.press("Tab")
        raise AssertionError(f"The keyboard does not reach {selector}")

    mover = lesson.plans.get(number=1).pupils.first()
    tab_to(f"#at-1-{mover.pk}")
    expect(teacher.locator("#menu")).to_be_visible()
    assert_accessible(teacher, "a pupil's menu")
    tab_to("#menu [name=to][value='2']")
    expect(teacher.locator(f"#at-2-{mover.pk}")).to_be_focused()

    tab_to("#freeze", "Space")
    session_cookie(pupils[4])
    teacher.wait_for_timeout(2500)
    expect(teacher.locator("#state")).to_contain_text("4 of 5")
    teacher.keyboard.press("Space")
    expect(teacher.locator("#spoken")).to_have_text("5 of 5 are here")

    tab_to("#start")
    expect(teacher.locator("#toolbar")).to_be_focused()
    Seat.objects.update(heard=timezone.now() - timedelta(minutes=1))
    tab_to("#pause")
    expect(teacher.locator("#resume")).to_be_focused()
    expect(teacher.locator("#spoken p")).to_have_text(["All tables are paused", "5 need you."])
    assert_accessible(teacher, "paused, with pupils in need")

    lessons.start(school_class, setup_for("nine-alike", deck=None), 2)
    expect(teacher.locator("#heading")).to_contain_text("Nine Alike")
    with teacher.expect_popup() as opened:
        teacher.get_by_role("link", name="Show on the projector").click()
    wall = opened.value
    expect(wall.get_by_role("heading", name="Class goal")).to_be_visible()
    lessons.end(lesson)
    expect(wall.get_by_role("heading", name="The lesson is over")).to_be_visible()
    teacher.wait_for_url("**/results/")
    for name in ("Top three", "Show the top three"):
        wall.get_by_role("link", name=name, exact=True).click()
    expect(wall.locator(".podiums")).to_be_visible()
    wall.wait_for_load_state()
    wall.get_by_role("link", name="Mistakes").click()
    wall.go_back()
    expect(wall.get_by_role("link", name="Show the top three")).to_be_visible()


def test_a_button_waits_for_its_script_on_a_slow_network(device):
    ingrid, school_class, pupils = make_class(CLASS_OF_32[:2])
    lesson = lessons.start(school_class, setup_for(preset="classic"), 2)
    session_cookie(pupils[0])
    teacher = device("tablet", ingrid, "/healthz")
    held = []
    teacher.route("**/htmx-2.min.js", lambda request: held.append(request))
    teacher.goto(f"/lessons/{lesson.pk}/", wait_until="commit")
    expect(teacher.locator("#start")).to_have_css("pointer-events", "none")
    while not held:
        teacher.wait_for_timeout(20)
    held[0].continue_()
    press(teacher, "Make tables and start")
    expect(teacher.locator(".tile.is-playing")).to_have_count(1)
