"""The teacher's answer, and the login that it gives."""

from copy import deepcopy

import pytest
from django.contrib.sessions.models import Session

from classroom.joining import opening
from classroom.joining.models import Claim
from classroom.live.sessions import people_with
from classroom.play import lessons
from classroom.play.attendance import attendance_at
from classroom.play.dealing import matches
from classroom.play.log.tries import tries_of_matches
from classroom.play.models import Match
from classroom.privacy.erasing import erase_pupil
from classroom.privacy.pupil_data import data_of
from classroom.roster.enrolment import create_class
from games.engine.players import Strength
from tests.classroom.pages import overlaps
from tests.classroom.play.playing import store
from tests.classroom.play.running import finish
from tests.tables import wrong_answer

AKE = "Åke Lindqvist"
POLL = {"Kortlek-Seen": "waiting"}


@pytest.fixture
def inside(phone, tap):
    one = phone("Åke")
    tap("let_in", tap()["plain_ids"])
    one.look()
    assert one.logged_in_as == AKE
    return one


def test_a_pupil_waits_cheaply_and_gets_in_despite_a_lost_answer(
    phone, tap, joining, django_assert_num_queries
):
    one = phone("Åke")
    [row] = tap()["plain"]
    assert f"<b>{row['number']}</b>" in one.send(code=joining.long_code).text
    with django_assert_num_queries(1):
        assert one.get("/join/", headers=POLL).status_code == 204
    assert not one.logged_in_as
    tap("let_in", row["id"])
    tap("close")
    assert attendance_at(joining.lesson).present == 1
    assert one.get("/join/", headers=POLL).status_code == 200
    cookies = deepcopy(one.cookies)
    one.get("/join/")
    lost, one.cookies = one.session.session_key, cookies
    assert "You are in" in one.look().text
    assert not Session.objects.filter(pk=lost).exists()


def test_let_in_all_leaves_out_the_doubtful_and_the_unseen(phone, tap, school_class, as_pupil):
    plain, contested, taken, changed = map(phone, ["Åke", "Omar", "Sølvi", "Nora B."])
    seen = tap()["plain_ids"]
    rival, late = phone("Omar"), phone("Linnéa")
    as_pupil(school_class.students.get(name="Sølvi Bråten"))
    changed.send(take_back="")
    changed.pick("Nora D.")
    panel = tap("let_in", seen)
    assert "You are in" in plain.look().text
    for other in (contested, taken, changed, rival, late):
        assert "Your number" in other.look().text
    assert [row["name"] for row in panel["plain"]] == ["Linnéa Holm", "Nora Dahl"]
    doubts = [(row["is_contested"], row["is_logged_in"]) for row in panel["in_doubt"]]
    assert doubts == [(True, False), (True, False), (False, True)]


def test_the_teacher_chooses_between_devices_by_their_numbers(phone, tap):
    joker, own = phone("Åke"), phone("Åke")
    shown = own.look().text
    [row] = [row for row in tap()["in_doubt"] if f"<b>{row['number']}</b>" in shown]
    assert not tap("choose", row["id"])["in_doubt"]
    assert "You are in" in own.look().text
    assert "did not let you in" in joker.look().text
    assert "Who are you?" in joker.send(take_back="").text


def test_a_rival_is_never_let_in_beside_the_first(phone, tap):
    phone("Åke")
    rival, seen = phone(), tap()["plain_ids"]
    offer = rival.find("Åke")["Åke"]
    for _answers in overlaps(lambda: tap("let_in", seen), lambda: rival.send(pupil=offer)):
        panel = tap()
        assert not panel["plain"]
        assert len(panel["in_doubt"]) + len(panel["let_in"]) == 2


def test_a_wrong_letting_in_is_undone(inside, tap, lesson):
    key = inside.session.session_key
    tap("refuse", tap()["let_in"][0]["id"])
    assert people_with([key]) == [None]
    assert not inside.logged_in_as
    assert attendance_at(lesson).present == 0


def test_an_undo_at_any_moment_of_the_login_ends_it(phone, tap):
    one = phone("Åke")
    seen, cookies = tap()["plain_ids"], deepcopy(one.cookies)
    tap("let_in", seen)
    one.raise_request_exception = False
    for _answers in overlaps(lambda: one.get("/join/"), lambda: tap("refuse", seen)):
        assert not one.logged_in_as
        one.cookies = deepcopy(cookies)


def test_letting_in_the_real_pupil_logs_out_the_wrong_one(inside, phone, tap):
    own = phone("Åke")
    tap("choose", tap()["in_doubt"][0]["id"])
    assert "You are in" in own.look().text
    assert not inside.logged_in_as


def test_the_login_ends_with_the_lesson_and_the_next_one_starts_afresh(inside, lesson):
    key = inside.session.session_key
    lessons.end(lesson)
    following = lessons.repeat(lesson)
    assert people_with([key]) == [None]
    assert not inside.logged_in_as
    opening.delete_expired()
    assert not Claim.objects.exists()
    assert attendance_at(following).present == 0


def test_the_next_person_at_a_device_inherits_no_claim(phone, tap, school_class):
    shared = phone("Åke")
    seen = tap()["plain_ids"]
    shared.post("/", {"code": school_class.students.get(name="Nora Berg").code})
    tap("let_in", seen)
    assert "Who are you?" in shared.look().text
    assert "You are in" in shared.pick("Nora B.").text
    assert shared.logged_in_as == "Nora Berg"


def test_picking_a_name_logs_out_whoever_was_there(inside, joining):
    assert "Go on as" in inside.send(code=joining.code).text
    inside.pick("Omar")
    assert not inside.logged_in_as


def test_a_pupil_who_has_moved_is_not_let_in(phone, tap, teacher, school_class):
    one, seen = phone("Åke"), tap()["plain_ids"]
    school_class.students.get(name=AKE).classes.set([create_class(teacher, "9C", [])])
    assert not tap("let_in", seen)["let_in"]
    assert "Who are you?" in one.look().text


def test_a_claim_is_exported_and_erased(inside, school_class):
    pupil = school_class.students.get(name=AKE)
    assert [one["state"] for one in data_of(pupil)["pupil"]["claims_without_a_card"]] == ["let in"]
    erase_pupil(pupil)
    assert not Claim.objects.exists()
    assert not inside.logged_in_as


@pytest.mark.parametrize(("button", "kept"), [("refuse", 3), ("undo", 1)])
def test_the_wrong_pupils_answers_leave_the_history(lesson, phone, tap, button, kept):
    pupil = lesson.school_class.students.get(name=AKE)
    first = matches.open_table(lesson.setup, [pupil, Strength.WEAK], lesson)
    store(first, wrong_answer, seat=0)
    other = phone("Åke")
    tap("choose", Claim.objects.get().pk)
    other.look()
    store(first, wrong_answer, seat=0)
    finish(first)
    second = matches.open_table(lesson.setup, [pupil, Strength.WEAK], lesson)
    store(second, wrong_answer, seat=0)

    tap(button, Claim.objects.get().pk)
    assert not other.logged_in_as
    assert len(tries_of_matches(Match.objects.all())) == kept
    finish(second)
    assert pupil.evidence.count() == kept
