from itertools import cycle, islice

import pytest

from classroom.accounts import signing_in
from classroom.accounts.models import Teacher
from classroom.roster import colleagues
from classroom.sso.models import Link
from tests.classroom.conftest import PASSWORD
from tests.classroom.sso.browsing import onward

LINK = "/teacher/account/link/"
CONFIRM = LINK + "confirm/"
NEW = "nio sorters bullar"


def link(browser, subject):
    """Gives the page that tells how it went."""
    assert browser.sign_in(subject, LINK, password=PASSWORD).url == CONFIRM
    return browser.post(CONFIRM, {"password": PASSWORD}, follow=True).text


def test_a_teacher_links_signs_in_and_unlinks(browser, teacher):
    own, at_school = browser(teacher), browser()
    assert "You can now sign in" in link(own, "ingrid")
    assert "was used already" in own.post(CONFIRM, {"password": PASSWORD}).text
    assert at_school.sign_in("ingrid", "/sso/start/?next=/decks/", teacher="yes").url == "/decks/"
    assert at_school.person == teacher
    assert "/logout?" in onward(at_school.post("/teacher/sign-out/"))
    elsewhere = "/sso/start/?next=//elsewhere.example"
    assert at_school.sign_in("ingrid", elsewhere, teacher="yes").url == "/classes/"

    own.post("/teacher/account/unlink/")
    assert "No teacher has linked" in at_school.sign_in("ingrid", teacher="yes").text
    assert at_school.person is None


def test_no_claim_or_button_makes_a_teacher(browser, provider, linked, teacher, pupil):
    provider.claims = {"preferred_username": teacher.username, "eduPersonAffiliation": "employee"}
    for subject, person in ((teacher.username, None), (str(teacher.pk), None), ("åke", pupil)):
        visitor = browser()
        visitor.sign_in(subject, teacher="yes", linking_teacher=teacher.pk)
        assert visitor.person == person
    assert linked.post(LINK, {"password": PASSWORD}).url.startswith("/teacher/")
    assert (Teacher.objects.count(), Link.objects.get().student) == (1, pupil)


def test_a_pupil_at_an_unattended_laptop_cannot_link_it(browser, linked, teacher, pupil):
    laptop = browser(teacher)
    assert "linked to a pupil or to another teacher" in link(laptop, "åke")
    # The teacher gave the password, and walked off from the provider's page.
    assert "Was it you" in laptop.get(laptop.sign_in("nora", LINK, password=PASSWORD).url).text
    for path in islice(cycle([LINK, CONFIRM]), signing_in.BY_BROWSER.failures):
        assert "not your password" in laptop.post(path, {"password": "guess"}).text
    for path in (LINK, CONFIRM):
        assert "Too many wrong passwords" in laptop.post(path, {"password": PASSWORD}).text
    laptop.sign_in("nora", teacher="yes")
    assert laptop.person is None
    assert Link.objects.get().student == pupil


@pytest.mark.parametrize("path", ["/sso/start/", LINK])
def test_an_answer_works_once_in_the_browser_that_asked(browser, provider, teacher, path):
    asker, victim = browser(teacher), browser(teacher)
    answer = provider.authorize(asker.leave(path, password=PASSWORD), "someone")
    assert victim.get(answer).status_code == 400
    own_answer = provider.authorize(victim.leave(LINK, password=PASSWORD), "ingrid")
    assert victim.get(answer).status_code == 400
    assert "/token" not in provider.heard
    assert victim.get(own_answer).status_code == 302
    assert "was used already" in victim.get(own_answer).text


def test_a_new_password_or_a_closed_account_ends_the_link(browser, teacher):
    own = browser(teacher)
    link(own, "ingrid")
    assert "Unlink that one first" in link(own, "2")
    browser().post("/teacher/", {"username": "ingrid", "password": PASSWORD})
    Teacher.objects.update(is_active=False)
    assert browser().sign_in("ingrid").status_code == 403
    Teacher.objects.update(is_active=True)
    assert browser().sign_in("ingrid").url == "/classes/"

    change = {"old_password": PASSWORD, "new_password1": NEW, "new_password2": NEW}
    own.post("/teacher/account/", change)
    assert not Link.objects.exists()


def test_an_invited_colleague_links_while_making_the_account(browser, teacher, school_class):
    path = colleagues.path_of(colleagues.invite(teacher, school_class))
    fields = {"username": "sigrid", "password1": NEW, "password2": NEW, "link": ""}
    invited, unattended = browser(), browser(teacher)
    assert f'formaction="/sso{path}"' in invited.get(path).text
    assert "to-provider" not in unattended.post("/sso" + path, fields).text
    assert "to-provider" not in invited.post("/sso" + path, fields | {"password2": "x"}).text

    invited.sign_in("sigrid", "/sso" + path, **fields)
    invited.post(CONFIRM, {"password": NEW})
    assert Link.objects.get().teacher == school_class.teachers.get(username="sigrid")
    assert signing_in.KNOWN_BROWSER in invited.cookies
    assert browser().post("/sso" + path, fields | {"username": "again"}).status_code == 404
