"""The reports in a real browser, on paper, and in `kortlek demo`."""

import re
import stat
import sys
from datetime import timedelta

from django.urls import reverse
from django.utils import timezone
from playwright.sync_api import expect

from classroom.accounts.models import Teacher
from classroom.reports.models import Comment
from classroom.reports.parents.comments import LONGEST_COMMENT
from classroom.roster.enrolment import create_class
from games.algebra.explaining import MISTAKES, SKILLS
from tests.classroom.reports.tries import tried
from tests.serving import Server

# The command, with a term of one lesson.
SHORT_DEMO = """
from classroom.cli.main import main
from classroom.cli.commands import demo

def welcome(port, full=demo._welcome):
    from classroom.demo import term
    term.TERM = ("linear",)
    return full(port)

demo._welcome = welcome
main()
"""


def test_the_fullest_report_fits_a_phone(device):
    teacher = Teacher.objects.create_user("ingrid")
    school_class = create_class(teacher, "9B", ["Maja-Lisa von Essen " * 3 + "Ek", "Åke", "Liv"])
    pupil, other, _absent = school_class.students.order_by("pk")
    for one in (pupil, other):
        tried(one, "+-+++", skills=" ".join(SKILLS))
        for mistake in list(MISTAKES.values())[:6]:
            tried(one, "-" * 6, skills=mistake.skill, mistake=mistake.id)
            for text in ("(2x+2)/4-(x-1)/2", "(9x+6)/3-(3x+1)"):
                tried(one, "-", skills=mistake.skill, text=text, mistake=mistake.id)

    page = device("phone", teacher)
    for name, whose in [("class", school_class), ("pupil", pupil), ("class_sheets", school_class)]:
        page.goto(reverse(f"reports:{name}", args=[whose.pk]))
        assert page.evaluate("document.documentElement.scrollWidth") == 360, name

    page.goto(reverse("reports:class_export", args=[school_class.pk]))
    page.get_by_label("Skills: a row").check()
    page.get_by_label("From", exact=True).fill("2030-01-02")
    page.get_by_label("To", exact=True).fill("2030-01-01")
    page.get_by_role("button", name="Download for Excel").click()
    expect(page.locator("[aria-invalid]")).to_be_focused()
    page.get_by_label("From", exact=True).clear()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download for Excel").click()
    assert re.fullmatch(r"9b-skills-[\d-]+\.xlsx", download.value.suggested_filename)
    assert download.value.path().read_bytes().startswith(b"PK")
    expect(page.locator("#bulletin")).to_have_text("The file is among your downloads.")


def test_comments_outlast_a_lost_network_and_the_fullest_sheet_is_one_page_of_a4(device):
    teacher = Teacher.objects.create_user("ingrid")
    school_class = create_class(teacher, "9B", ["W" * 80, "Åke"])
    pupil, other = school_class.students.order_by("pk")
    # Drawings make the tallest rows, and this goal has the tallest example.
    for right, skill in enumerate(["volume", "pythagoras", "perimeter", "patterns", "angles"]):
        tried(pupil, "+" * right + "-" * 10, skill, made=timezone.now() - timedelta(days=9))
        tried(pupil, "+" * 20, skill)
    tried(pupil, "-" * 8, "equations-with-brackets")
    longest = "a\nb\nc\nd\n" + "W" * (LONGEST_COMMENT - 8)

    page = device("chromebook", teacher, reverse("reports:class_comments", args=[school_class.pk]))
    Comment.objects.create(student=other, text="From a colleague")
    page.context.set_offline(True)
    page.get_by_label(pupil.name).fill(longest)
    page.get_by_label("Åke").fill("Bra!")
    expect(page.locator("#unsent")).to_contain_text("Not saved yet")
    page.context.set_offline(False)
    page.get_by_role("button", name="Save and show").click()
    expect(page.get_by_text("From a colleague")).to_be_visible()
    expect(page.get_by_label("Åke")).to_be_focused()
    page.get_by_label("Replace it with my text").click()
    expect(page.get_by_text("From a colleague")).to_be_hidden()
    page.get_by_role("button", name="Save and show").click()
    expect(page.locator(".sheet .text")).to_have_text([longest.replace("\n", ""), "Bra!"])

    page.emulate_media(media="print")
    page.set_viewport_size({"width": 680, "height": 900})
    for language in ("en", "sv", "nb", "nn"):
        page.goto(reverse("reports:class_sheets", args=[school_class.pk]) + f"?in={language}")
        # The paper's width. A wider sheet would be shrunk to fit.
        assert page.evaluate("document.documentElement.scrollWidth") == 680
        assert len(re.findall(rb"/Type /Page\b", page.pdf(prefer_css_page_size=True))) == 2


def test_a_visitor_to_the_demo_reads_a_report_and_starts_to_play(chromium, tmp_path):
    data = tmp_path / "school"
    demo = Server(data)
    demo.command[:2] = [sys.executable, "-c", SHORT_DEMO, "demo"]
    with demo:
        page = chromium.new_page()
        page.goto(re.search(r"As the teacher +(\S+)", demo.printed)[1])
        expect(page.get_by_text("This is a demo.")).to_be_visible()
        expect(page.locator(".topic h3").first).to_have_text("Linear expressions")
        assert {cookie["name"] for cookie in page.context.cookies()} == {
            "demo-session",
            "demo-csrf",
        }

        page.goto(re.search(r"As a pupil +(\S+)", demo.printed)[1])
        page.get_by_role("link", name="Your progress").click()
        # It may have to generate a deck, which waits for whatever else the machine is doing.
        page.get_by_role("button", name="Start practising").click(timeout=120_000)
        expect(page).to_have_url(re.compile(r"/table/\d+/"))
        expect(page).to_have_title(re.compile("Simulated"))
        page.close()

    assert [path.name for path in data.iterdir()] == ["simulated-demo"]
    assert stat.S_IMODE(data.stat().st_mode) & 0o077 == 0
