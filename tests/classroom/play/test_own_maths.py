"""What a pupil is told of their own maths is true, and is told to nobody else."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone
from django.utils.html import strip_tags

from classroom.play import lessons, tables
from classroom.play.models import Lesson, Match
from classroom.play.results.praise import Gain, Pride, Try, gains, mended, pride_in
from tests.classroom.play.answering import WRONG, answer, seat_of
from tests.tables import setup_for


def tries(marks, **sort):
    return [Try(f"card {number}", mark == "+", **sort) for number, mark in enumerate(marks)]


@pytest.mark.parametrize(
    ("marks", "pride"),
    [
        ("++", Pride("all", 2)),
        ("+-++++-+", Pride("run", 4)),
        ("--+-", Pride("comeback", about="card 2")),
        ("+--", Pride("card", about="card 0")),
        ("---", Pride("tried", 3)),
    ],
)
def test_everyone_has_something_to_be_proud_of(marks, pride):
    assert pride_in(tries(marks)) == pride


def test_a_skill_is_praised_only_without_a_miss():
    mixed = [one._replace(skills=("signs",) * one.right) for one in tries("+-+-+")]
    assert pride_in(mixed) == Pride("skill", 3, "signs")
    assert pride_in([*mixed, Try("card", False, skills=("signs",))]).reason == "comeback"


def test_a_gain_is_told_once_with_its_figures():
    before, now = tries("+---", skills=("signs",)), tries("++-", skills=("signs",))
    assert gains(before, now) == [Gain(None, 1, 4, 2, 3)]
    assert gains(before + tries("++++"), now + tries("+--")) == [Gain("signs", 1, 4, 2, 3)]
    assert gains(now, before) == gains(now, now) == gains(before[2:], now) == []


@pytest.mark.parametrize(
    "easier", [{"level": 0}, {"kind": "chosen"}, {"deck": "b"}, {"helped": True}]
)
def test_easier_cards_are_no_gain(easier):
    assert gains(tries("---"), tries("+++", **easier)) == []
    before = tries("----") + tries("+", **easier)
    assert gains(before, tries("-") + tries("++++", **easier)) == []


def test_a_mended_card_was_wrong_and_is_right_unaided():
    assert mended(tries("+-"), tries("++")) == "card 1"
    for now in (tries("+-"), tries("++", helped=True), tries("++", kind="chosen")):
        assert mended(tries("+-"), now) is None


@pytest.fixture
def lesson(school_class, pupils):
    return lessons.start(school_class, setup_for(level="1"), 4, length="20")


@pytest.fixture
def told(as_pupil):
    def ask(pupil, **headers):
        path = reverse("play:own_maths", args=[seat_of(pupil).match_id])
        news = as_pupil(pupil).get(path, headers=headers).json()
        return " ".join(strip_tags(news["html"] or "").split()), news["again_ms"]

    return ask


def test_a_match_and_then_the_whole_lesson(lesson, pupils, told, as_pupil):
    own, other, idle = pupils[:3]
    tables.start(lesson)
    answer(own, "-+--")
    answer(other, "--")
    assert told(own)[0] == "", "the steps would give answers away"
    lessons.end_matches(Match.objects.all())
    text, again_ms = told(own)
    assert "in this match 1 of 4 right at the first try" in text
    assert (text.count("Show the steps"), text.count(WRONG)) == (2, 2)
    assert "last time" not in text
    assert again_ms
    assert "0 of 2 right at the first try You took on 2 cards" in told(other)[0]
    assert told(idle)[0] == told(own, kortlek_seen="match")[0] == ""

    tables.start(lesson)
    answer(own, "+++")
    lessons.end_matches(Match.objects.all())
    assert "3 of 3 right, up from 1 of 4" in told(own)[0]
    assert "Your maths" not in as_pupil(own).get("/home/").text
    lessons.end_tables(lesson)
    text, again_ms = told(own, kortlek_seen="match")
    assert "in this lesson 4 of 7 right" in text
    assert "last time" not in text
    assert again_ms is None

    lessons.end(lesson)
    assert "4 of 7 right" in as_pupil(own).get("/home/").text
    Lesson.objects.update(play_ended=timezone.now() - timedelta(hours=3))
    assert "Your maths" not in as_pupil(own).get("/home/").text

    tables.start(following := lessons.repeat(lesson))
    answer(own, "++++")
    lessons.end_tables(following)
    assert "4 of 4 right, up from 4 of 7" in told(own)[0]


def test_classic_without_tries_says_nothing(school_class, pupils, told):
    lesson = lessons.start(school_class, setup_for(preset="classic"), 4, length="20")
    tables.start(lesson)
    lessons.end_tables(lesson)
    assert told(pupils[0]) == ("", None)
