"""The code, and the names that it shows."""

from datetime import timedelta

import pytest
from django.utils import timezone

from classroom.accounts import throttle
from classroom.joining import limits, opening
from classroom.joining.models import Claim, Joining
from classroom.play import lessons
from classroom.roster.models import Student
from tests.classroom.joining.conftest import Phone

ASKED = "Who are you?"


@pytest.mark.parametrize("path", ["/", "/card/", "/join/"])
def test_either_code_works_in_any_form(joining, school_class, path):
    for code in (" ".join(joining.code.lower()), joining.long_code):
        page = Phone().post(path, {"code": code}, follow=True)
        assert ASKED in page.text
        assert joining.code not in page.text + str(page.redirect_chain)
    pupil, with_a_card = school_class.students.first(), Phone()
    with_a_card.post(path, {"code": pupil.code})
    assert with_a_card.logged_in_as == pupil.name


def test_the_projector_has_the_code_only_while_it_is_open(joining, teacher, as_teacher, tap):
    wall, path = as_teacher(teacher), f"/lessons/{joining.lesson_id}/join/"
    assert f"{joining.code[:3]} {joining.code[3:]}" in wall.get(path).text
    assert tap()["link"].endswith(f"/join/#{joining.long_code}")
    assert tap("open")["code"].replace(" ", "") == joining.code
    tap("close")
    assert "lesson-code" not in wall.get(path).text
    assert tap("open")["code"].replace(" ", "") != joining.code


@pytest.mark.parametrize("how", ["by hand", "by itself", "date set back", "lesson ends"])
def test_closing_ends_the_code_and_the_wait(joining, phone, tap, how):
    waiting, searching = phone("Åke"), phone()
    seen = tap()["plain_ids"]
    if how == "by hand":
        tap("close")
    elif how == "lesson ends":
        lessons.end(joining.lesson)
    else:
        Joining.objects.update(closes=timezone.now() + timedelta(days=how == "date set back"))
    tap("let_in", seen)
    assert "does not work" in Phone().send(code=joining.code).text
    assert "Joining has closed" in waiting.look().text
    assert not waiting.logged_in_as
    assert not searching.find("Åke")
    opening.delete_expired()
    assert not Joining.objects.exists()
    assert not Claim.objects.exists()


def test_only_given_names_are_searched_and_little_more_is_shown(school_class, phone):
    for name in ("أحمد حسن", "李明", "Elin Ek", "Elin Ek (2)"):
        school_class.students.add(Student.objects.create(name=name))
    one = phone()
    assert "Åke" not in one.look().text
    for typed, names in {
        "no": ["Nora B.", "Nora D."],
        "NORA BERG": ["Nora B.", "Nora D."],
        "ak": ["Åke"],
        "solvi": ["Sølvi"],
        "linnea": ["Linnéa"],
        "lisa": ["Maja-Lisa"],
        "elin": ["Elin Ek", "Elin (2)"],
        "اح": ["أحمد"],
        "李": ["李明"],
        "n": [],
        "Berg": [],
        "": [],
    }.items():
        assert list(one.find(typed)) == names, typed
    assert list(one.find("Ahmad", other_letters="")) == ["أحمد", "李明"]


def test_only_a_name_that_the_browser_was_offered_can_be_picked(school_class, phone):
    for value in (school_class.students.first().pk, phone().find("Åke")["Åke"]):
        assert "Åke" not in phone().send(pupil=value).text
    assert not Claim.objects.exists()


def test_a_guessing_browser_is_stopped_alone(joining):
    joker = Phone()
    for _try in range(10):
        assert "does not work" in joker.send(code=joining.code + "AAAA").text
    assert "Too many tries" in joker.send(code=joining.code).text
    assert ASKED in Phone().send(code=joining.code).text


def test_after_many_guesses_the_class_gets_in_by_the_long_code(joining, tap, school_class):
    for _try in range(limits.SHORT_CODES.failures - 1):
        throttle.count_failure({limits.SHORT_CODES: limits.WHOLE_SERVER})
    assert "does not work" in Phone().send(code="AAAAAA").text
    assert "type all 10" in Phone().send(code=joining.code).text
    assert ASKED in Phone().send(code=tap()["code"]).text
    assert "You are in" in Phone().send(code=school_class.students.first().code).text


def test_searches_picks_and_claims_to_a_name_are_limited(phone):
    joker = phone()
    offers = list(joker.find("Nora").values())
    for turn in range(limits.PICKS.failures):
        joker.send(pupil=offers[turn % 2])
    assert "Too many tries" in joker.send(pupil=offers[1]).text
    assert Claim.objects.count() == 1
    found = [bool(joker.find("Åke")) for _try in range(limits.SEARCHES.failures)]
    assert found[-2:] == [True, False]

    for _phone in range(limits.CLAIMS_TO_A_NAME):
        phone("Åke")
    assert "Too many devices" in phone().pick("Åke").text
