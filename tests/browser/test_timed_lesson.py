"""The usual lesson, in which the teacher presses one button."""

from datetime import timedelta

from django.db.models import F
from django.utils import timezone
from playwright.sync_api import expect

from classroom.play.dealing.room import LOOK_AT_RESULT
from classroom.play.models import Lesson, Match
from tests.browser.accessibility import assert_accessible
from tests.browser.test_dashboard import make_class, press
from tests.classroom.play.running import finish


def test_a_pupil_is_dealt_to_again_told_of_the_end_and_given_more_time(device):
    ingrid, school_class, [ake] = make_class(["Åke Lindqvist"])
    pupil = device("phone", ake, "/home/")
    teacher = device("tablet", ingrid, f"/classes/{school_class.pk}/lessons/new/")
    press(teacher, "Open the lesson")
    press(teacher, "Play for 20 minutes")
    expect(pupil.locator(".hand > li").first).to_be_visible()
    expect(pupil.locator("#ends")).to_be_hidden()

    finish(first := Match.objects.get())
    Lesson.objects.update(tables_end=timezone.now() + timedelta(seconds=59))
    pupil.reload()
    expect(pupil.locator("#result")).to_be_visible()
    Match.objects.filter(pk=first.pk).update(ended=F("ended") - LOOK_AT_RESULT)
    expect(pupil.get_by_text("Last minute!")).to_be_visible()
    expect(pupil.locator("#announcer")).to_contain_text("Time left to play: 0:")
    expect(teacher.locator("#state")).to_contain_text("The last minutes")

    Lesson.objects.update(tables_end=timezone.now())
    expect(pupil.locator("#result")).to_be_visible()
    expect(teacher.locator("#state")).to_contain_text("Play has ended")
    assert_accessible(teacher, "when the time has run out")
    Match.objects.update(ended=F("ended") - LOOK_AT_RESULT)
    press(teacher, "Add 5 minutes")
    expect(pupil.locator("#ends")).to_contain_text("4:")
    expect(pupil.get_by_text("Last minute!")).to_be_hidden()
    assert Match.objects.count() == 3
