"""A teacher hands over, and removes their account."""

from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from classroom.accounts.models import Teacher
from classroom.handover import offers
from classroom.handover.models import Handover
from classroom.library.models import TeacherDeck
from classroom.play.dealing import matches
from classroom.play.models import Match, Setup
from classroom.play.setups import presets
from classroom.privacy import retention, teachers
from classroom.roster import colleagues
from classroom.roster.models import Invitation
from games.registry import GAMES
from tests.classroom.conftest import PASSWORD
from tests.classroom.pages import fields_of, overlaps

OFFER, REMOVE = "/teacher/hand-over/", "/teacher/account/remove/"
ACCEPT, DROP = f"{OFFER}accept/", f"{OFFER}drop/"
DECKS = {"with_decks": "on"}


def plain_setup():
    return Setup.of(GAMES["nine-alike"], GAMES["nine-alike"].choose({}), None)


def save_preset(teacher):
    presets.save(teacher, "Friday", plain_setup(), 4, "random", "20")


@pytest.fixture
def giver(teacher, school_class, as_teacher):
    teacher.decks.create(title="Sums")
    save_preset(teacher)
    return as_teacher(teacher)


@pytest.fixture
def receiver(other_teacher, as_teacher):
    return as_teacher(other_teacher)


@pytest.fixture
def offer(giver, receiver):
    """What the receiver's buttons send."""
    giver.post(OFFER, fields_of(giver.get(OFFER), "colleague") | {"colleague": "Torbjørn"} | DECKS)
    return fields_of(receiver.get("/classes/", follow=True), "offer")


def test_all_changes_hands_when_the_colleague_accepts(
    giver, receiver, offer, teacher, other_teacher, school_class
):
    other_teacher.classes.create(name="9b")
    save_preset(other_teacher)
    teacher.decks.get().shared_with.add(other_teacher)
    colleagues.invite(teacher, school_class)
    pupils = f"/classes/{school_class.pk}/pupils/"
    assert receiver.get(pupils).status_code == 404
    for _twice in range(2):
        receiver.post(ACCEPT, offer)
    assert (giver.get(pupils).status_code, receiver.get(pupils).status_code) == (404, 200)
    assert {one.name for one in other_teacher.classes.all()} == {"9b", "9B (2)"}
    assert {one.name for one in other_teacher.presets.all()} == {"Friday", "Friday (2)"}
    assert not other_teacher.decks.get().shared_with.exists()
    assert not Invitation.objects.exists()


@pytest.mark.parametrize("why", ["declined", "withdrawn", "old", "replaced", "too many decks"])
def test_an_offer_that_is_off_gives_nothing(
    giver, receiver, offer, other_teacher, why, monkeypatch
):
    if why == "old":
        Handover.objects.update(expires=timezone.now() - timedelta(seconds=1))
    elif why == "replaced":
        giver.post(OFFER, {"colleague": "torbjørn"} | DECKS)
    elif why == "too many decks":
        monkeypatch.setattr(offers, "MOST_DECKS", 0)
    else:
        (receiver if why == "declined" else giver).post(DROP, offer)
    receiver.post(ACCEPT, offer)
    assert not (other_teacher.classes.exists())
    assert not (other_teacher.decks.exists())


def test_only_the_receiver_accepts_and_only_what_the_giver_still_has(
    giver, receiver, offer, teacher, other_teacher, school_class, as_teacher
):
    third = Teacher.objects.create_user("siv")
    for browser in (giver, as_teacher(third)):
        browser.post(ACCEPT, offer)
    assert school_class.teachers.get() == teacher
    school_class.teachers.set([third])
    receiver.post(ACCEPT, offer)
    assert (school_class.teachers.get(), other_teacher.decks.count()) == (third, 1)


def test_an_account_stays_while_something_needs_it(giver, teacher, school_class):
    assert "only account" in giver.post(REMOVE, {"password": PASSWORD}).text
    colleague = Teacher.objects.create_user("siv")
    assert "no other teacher" in giver.post(REMOVE, {"password": PASSWORD}).text
    school_class.teachers.add(colleague)
    assert "not your password" in giver.post(REMOVE, {"password": "guess"}).text
    assert school_class.teachers.contains(teacher)


def test_a_removed_account_leaves_nothing_behind_and_nobody_loses_a_deck(
    giver, teacher, other_teacher, school_class, as_teacher
):
    third, second_browser = Teacher.objects.create_user("siv"), as_teacher(teacher)
    Teacher.objects.filter(pk=teacher.pk).update(is_first=True)
    school_class.teachers.add(other_teacher)
    teacher.trusted_by.add(other_teacher)
    shared = teacher.decks.create(title="Shared")
    for colleague in (third, other_teacher):
        shared.shared_with.add(colleague)
    colleagues.invite(other_teacher, school_class)
    offers.make(teacher, third, [school_class], with_decks=True)
    (trial := plain_setup()).save()
    matches.open_table(trial, [teacher, "weak", "weak"])
    page = giver.get(REMOVE).text
    assert "Sums, Friday" in page
    assert "torbjørn</bdi></b> will set the retention period" in page

    assert "is removed" in giver.post(REMOVE, {"password": PASSWORD}, follow=True).text
    assert not any("_auth_user_id" in one.get_decoded() for one in Session.objects.all())
    assert second_browser.get("/classes/").status_code == 302
    assert school_class.teachers.get() == retention.chooser() == other_teacher
    assert school_class.teachers.get().trusted_colleague is None
    deck = TeacherDeck.objects.get()
    assert (deck, deck.owner, deck.shared_with.get()) == (shared, third, other_teacher)
    assert not (Invitation.objects.exists())
    assert not (Handover.objects.exists())
    assert (Setup.objects.get(), Match.objects.filter(ended=None).count()) == (trial, 0)


def test_of_two_who_leave_at_once_one_stays(giver, receiver, other_teacher, school_class):
    school_class.teachers.add(other_teacher)

    def leave(browser):
        return lambda: browser.post(REMOVE, {"password": PASSWORD})

    cookies = [(browser, browser.cookies["sessionid"].value) for browser in (giver, receiver)]
    for _ in overlaps(leave(giver), leave(receiver)):
        assert school_class.teachers.get() == Teacher.objects.get()
        for browser, key in cookies:
            browser.cookies["sessionid"] = key


def test_a_successor_whom_the_operator_names_is_told(giver, receiver, teacher, other_teacher):
    teachers.remove(teacher, other_teacher)
    page = receiver.get("/classes/")
    assert "this is yours now" in page.text
    assert (other_teacher.classes.get().name, other_teacher.decks.count()) == ("9B", 1)
    assert "yours now" not in receiver.post(DROP, fields_of(page, "offer"), follow=True).text


def test_the_pages_cost_the_same_at_ten_classes(giver, receiver, teacher, other_teacher):
    def queries():
        offers.make(teacher, other_teacher, teacher.classes.all(), with_decks=True)
        with CaptureQueriesContext(connection) as made:
            for browser, path in [(giver, OFFER), (giver, REMOVE), (receiver, "/classes/new/")]:
                assert "9B" in browser.get(path).text
        return len(made)

    at_one = queries()
    for number in range(9):
        teacher.classes.create(name=f"Group {number}")
    assert queries() == at_one
