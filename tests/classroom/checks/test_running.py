"""A check from its start to its close, beside lessons and practice."""

from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from classroom.checks import closing, giving, timing
from classroom.checks.models import Check, Sitting
from classroom.joining.models import Claim
from classroom.play import lessons, tables
from classroom.play.access import compulsory_match
from classroom.play.conditions import conditions_of
from classroom.play.models import Evidence, Seat
from classroom.practice import starting
from classroom.roster.enrolment import create_class
from games.messages import Refusal
from games.registry import GAMES
from tests.classroom.checks.taking import BRACKETS, checked, open_match_of, take
from tests.classroom.pages import fields_of, overlaps
from tests.tables import position_of, setup_for


@pytest.fixture
def pupils(school_class):
    school_class.students.update(last_seen=timezone.now())
    return list(school_class.students.order_by("pk"))


@pytest.fixture
def lesson(school_class, pupils):
    opened = lessons.start(school_class, setup_for(level="1"), 4, length="20")
    tables.start(opened)
    return opened


@pytest.fixture
def wait(monkeypatch):
    """Time passes, and the server looks at its checks unless it is down."""
    now = [timezone.now()]
    monkeypatch.setattr(timezone, "now", lambda: now[0])

    def passing(seconds, *, is_down=False, present=()):
        for step in [seconds] if is_down else [6] * (seconds // 6) + [seconds % 6]:
            now[0] += timedelta(seconds=step)
            Seat.objects.filter(student__in=present).update(heard=now[0])
            timing.keep_time()

    return passing


def start(school_class):
    return giving.create(school_class, BRACKETS, (), "2")


def stage_of(pupil):
    return position_of(pupil.sittings.latest("pk").match).view(0).stage.name


def test_two_clicks_take_a_lesson_to_a_check_and_one_brings_it_back(
    lesson, pupils, teacher, as_teacher, as_pupil
):
    browser, table = as_teacher(teacher), compulsory_match(pupils[0])
    menu = reverse("checks:menu", args=[lesson.pk])
    assert menu in browser.get(reverse("play:lesson", args=[lesson.pk])).text
    fields = fields_of(browser.get(menu), "deck")
    for _tap in range(2):
        page = browser.post(
            reverse("checks:new", args=[lesson.school_class_id]), fields, follow=True
        )
    check = Check.objects.get()
    assert (check.title, check.setup.chosen) == ("Linear expressions", {"level": "1"})
    assert "0 of 7 have finished" in page.text
    lesson.refresh_from_db()
    assert lesson.paused
    match = open_match_of(pupils[0])
    assert as_pupil(pupils[0]).get("/home/").url == reverse("play:table", args=[match.pk])
    seat = pupils[0].seats.get(match=table)
    assert seat.number in conditions_of(seat.match).left

    take(pupils[0], "++")
    answer = browser.post(reverse("checks:close", args=[check.pk]), {"resume": ""})
    assert answer.url == reverse("play:lesson", args=[lesson.pk])
    lesson.refresh_from_db()
    assert not lesson.paused
    assert compulsory_match(pupils[0]) == table
    assert not conditions_of(seat.match).left
    # Those who never began have no check among their matches.
    assert [pupil.seats.count() for pupil in pupils[:2]] == [2, 1]


def test_one_who_works_on_keeps_the_check_through_a_deal_and_a_bot_plays_for_them(lesson, pupils):
    check = start(lesson.school_class)
    match = take(pupils[0], "+", hands_in=False)
    lessons.resume(lesson)
    timing.keep_time()
    assert [one.sitting.student for one in closing.open_papers(check)] == pupils[:1]
    tables.regroup(lesson)
    assert compulsory_match(pupils[0]) == match.pk
    seat = pupils[0].seats.latest("pk")
    assert seat.number in conditions_of(seat.match).bots
    closing.close(check, at_once=True)
    assert seat.number not in conditions_of(seat.match).bots
    assert Sitting.objects.get().interrupted


def test_play_that_is_started_during_a_check_waits_for_it(school_class, pupils):
    lesson = lessons.start(school_class, setup_for(level="1"), 4, length="20")
    check = start(school_class)
    tables.start(lesson)
    timing.keep_time()
    lesson.refresh_from_db()
    assert lesson.paused
    assert len(closing.open_papers(check)) == len(pupils)
    lessons.resume(lesson)
    for _look in range(2):
        timing.keep_time()
    lesson.refresh_from_db()
    assert (lesson.paused, closing.open_papers(check)) == (None, [])


def test_the_teachers_pages_follow_a_check_to_its_end(lesson, pupils, teacher, as_teacher):
    browser, check = as_teacher(teacher), start(lesson.school_class)
    path = reverse("checks:progress", args=[check.school_class_id], query={"check": check.pk})
    Claim.objects.create(lesson=lesson, student=pupils[2], browser="phone", number=42)
    assert "Waiting to be let in: 1" in browser.get(path).text
    take(pupils[0], "+")
    take(pupils[1], "+", hands_in=False)
    closing.close(check)
    assert "1 of 2 have finished" in browser.get(path).text
    assert browser.get(f"{path}&notice").status_code == 204
    closing.close(check, at_once=True)
    notice = browser.get(f"{path}&notice")
    assert (notice.status_code, notice.text) == (200, "")


def test_nothing_gives_a_hint_or_a_verdict_until_the_check_is_closed(
    school_class, pupils, as_pupil
):
    practice = starting.start(pupils[0], GAMES["practice"])
    check, browser = start(school_class), as_pupil(pupils[0])
    match = take(pupils[0], "+-")
    timing.keep_time()
    history = reverse("reports:moves", args=[match.seats.get().pk])
    table = reverse("play:table", args=[match.pk])
    for path in (history, "/home/moves/", "/home/progress/", "/home/warm-up/?level=1"):
        assert browser.get(path).url == table
    assert browser.post(reverse("practice:start")).url == table
    waiting = conditions_of(practice)
    assert (waiting.paused, waiting.left, waiting.bots) == (True, {0}, {})
    assert not Evidence.objects.exists()

    closing.close(check)
    assert browser.get(history).status_code == 200
    assert not conditions_of(practice).paused
    assert Evidence.objects.count() == 2
    assert browser.post(reverse("practice:start"), {"game": "check"}).status_code == 404


def test_each_pupil_gets_their_own_time_from_their_own_start(school_class, pupils, wait):
    usual, longer, unlimited, gone = pupils[:4]
    for pupil, time in ((longer, 150), (unlimited, 0)):
        pupil.time = time
        pupil.save()
    start(school_class)
    wait(20)
    for pupil in pupils[:4]:
        take(pupil, "+", hands_in=False)
    wait(299, present=pupils[:3])
    assert {stage_of(pupil) for pupil in pupils[:4]} == {"working"}
    assert conditions_of(open_match_of(usual)).ends == timezone.now() + timedelta(seconds=1)
    wait(1, present=pupils[:3])
    assert [stage_of(one) for one in pupils[:4]] == ["time-up", "working", "working", "time-up"]
    wait(150, present=pupils[:3])
    assert [stage_of(longer), stage_of(unlimited)] == ["time-up", "working"]
    assert [one.student for one in Sitting.objects.filter(interrupted=True)] == [gone]


def test_time_that_the_server_was_down_is_given_back(school_class, pupils, wait):
    start(school_class)
    match = take(pupils[0], "+", hands_in=False)
    wait(18, present=pupils[:1])
    wait(600, is_down=True)
    wait(1)
    assert conditions_of(match).ends == timezone.now() + timedelta(seconds=281)
    assert not pupils[0].sittings.get().interrupted
    wait(86_400, is_down=True)
    assert (stage_of(pupils[0]), Check.objects.get().opened) == ("ended", None)


def test_it_closes_when_all_who_are_here_have_finished(school_class, pupils, wait):
    start(school_class)
    take(pupils[0], "+")
    wait(310, present=pupils[:2])
    assert stage_of(pupils[0]) == "handed-in"
    take(pupils[1], "+")
    wait(1)
    assert [stage_of(one.student) for one in Sitting.objects.all()] == ["ended", "ended"]


def test_a_projected_page_does_not_move_on_to_the_scores(school_class, pupils, teacher, as_teacher):
    check = checked(school_class, {pupils[0]: "+"})
    path = reverse("checks:progress", args=[school_class.pk], query={"check": check.pk})
    answer = as_teacher(teacher).get(path, headers={"HX-Request": "true"})
    assert f'href="/checks/{check.pk}/"' in answer.text
    assert pupils[0].name not in answer.text


def test_an_absent_pupil_takes_it_later_while_the_lesson_goes_on(
    school_class, pupils, teacher, as_teacher, request
):
    check = checked(school_class, {pupils[0]: "+"})
    lesson = request.getfixturevalue("lesson")
    give = reverse("checks:give", args=[check.pk])
    late = {"when": "before", "some": "yes", "pupils": pupils[1].pk}
    for _tap in range(2):
        as_teacher(teacher).post(give, late)
    lesson.refresh_from_db()
    assert not lesson.paused
    take(pupils[1], "++")
    timing.keep_time()
    assert [stage_of(one.student) for one in Sitting.objects.all()] == ["ended", "ended"]

    as_teacher(teacher).post(give, {"when": "after"})
    take(pupils[0], "+")
    closing.close(check)
    page = as_teacher(teacher).post(give, late | {"pupils": pupils[2].pk}, follow=True)
    assert "too late for the before check" in page.text


def test_a_pupil_of_two_classes_takes_one_check_at_a_time(school_class, pupils, teacher):
    other = create_class(teacher, "Support", ["Bo Ek"])
    other.students.add(pupils[0])
    first, second = start(school_class), start(other)
    assert (pupils[0].sittings.get().of_check, second.sittings.count()) == (first, 1)
    school_class.students.remove(pupils[0])
    timing.keep_time()
    assert compulsory_match(pupils[0]) is None


def test_a_check_that_nobody_began_leaves_nothing(school_class):
    closing.close(start(school_class))
    assert not Check.objects.exists()


def test_two_teachers_who_start_at_once_start_one(school_class):
    def try_to_start():
        try:
            start(school_class)
        except Refusal as refusal:
            assert refusal.code == "is-on"  # noqa: PT017

    for _ in overlaps(try_to_start, try_to_start):
        assert (Check.objects.count(), Sitting.objects.count()) == (1, 7)


def test_what_cannot_be_given_is_refused_with_the_reason(
    school_class, pupils, teacher, as_teacher, monkeypatch
):
    def refusal(**fields):
        path = reverse("checks:new", args=[school_class.pk])
        return as_teacher(teacher).post(path, {"deck": "linear", "level": "1"} | fields).text

    assert "too few cards for a check" in refusal(sections="minus-bracket", level="0")
    check = checked(school_class, {pupils[0]: "+"})
    monkeypatch.setattr(giving, "MOST_CHECKS", 1)
    monkeypatch.setattr(giving, "MOST_SITTINGS", 1)
    assert "Delete an old one" in refusal()
    with pytest.raises(Refusal, match="same check"):
        giving.give(check, is_after=False, pupils=[pupils[0].pk])
    school_class.archived = True
    school_class.save()
    assert "is archived" in refusal()
