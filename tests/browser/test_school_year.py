"""A teacher takes classes into a new year, pastes a list, hands over and leaves."""

from playwright.sync_api import expect

from classroom.accounts.models import Teacher
from classroom.roster.enrolment import create_class
from classroom.roster.models import Student
from tests.browser.accessibility import NARROW, axe_faults, reflow_faults


def test_a_year_ends(device, settings):
    # The server's own, since it is to check this password.
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.PBKDF2PasswordHasher"]
    ingrid = Teacher.objects.create_user("ingrid", password="kakor")
    tor = Teacher.objects.create_user("tor")
    lists = {"7A": ["Bo Ek", "Eva Vik", "Liv Ås"], "8A": ["Per Aas"], "9A": ["Siv Lund"]}
    *_, eighth, _ninth = (create_class(ingrid, name, names) for name, names in lists.items())
    page = device("chromebook", ingrid, "/classes/new-year/", viewport=NARROW)

    def press(name, then):
        assert not axe_faults(page) + reflow_faults(page)
        page.get_by_role("button", name=name, exact=True).click()
        expect(page.locator("main")).to_contain_text(then)

    expect(page.get_by_role("group", name="9A").get_by_role("textbox")).to_be_hidden()
    page.get_by_role("group", name="7A").get_by_role("combobox").select_option("regroup")
    page.get_by_label("New classes").fill("8B")
    press("Continue", then="Where does each pupil go?")
    page.get_by_label("Bo Ek").select_option(label="8B")
    press("Continue", then="To 8B: Bo Ek")
    press("Start the new year", then="9A (")

    page.goto(f"/classes/{eighth.pk}/pupils/add/")
    page.get_by_label("Paste the class list").fill("Bo Ek\nLiv Ås")
    page.get_by_role("button", name="Continue").click()
    page.wait_for_load_state()
    page.get_by_role("button", name="Move all here").click()
    press("Add to the class", then="2 pupils were added")
    assert (eighth.students.count(), Student.objects.count()) == (3, 5)

    page.goto("/teacher/hand-over/")
    page.get_by_label("Your colleague's username").fill("tor")
    page.get_by_role("button", name="Ask the colleague").click()
    expect(page.locator("main")).to_contain_text("tor can take over")
    theirs = device("phone", tor, "/classes/")
    theirs.get_by_role("button", name="Take over").click()
    expect(theirs.locator(".class-tile")).to_have_count(3)
    page.goto("/teacher/account/remove/")
    page.get_by_label("Your own password").fill("kakor")
    press("Remove the account", then="Your account is removed")
