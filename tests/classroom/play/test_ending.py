"""What ends without the teacher."""

from datetime import timedelta

import pytest
from django.utils import timezone

from classroom.play import lessons
from classroom.play.models import Match, Score
from tests.classroom.play.playing import playing, store, table_of
from tests.tables import wrong_answer


@pytest.fixture
def wait(monkeypatch, lesson):
    """Let minutes pass, and run the periodic task."""

    def pass_minutes(minutes):
        later = timezone.now() + timedelta(minutes=minutes)
        monkeypatch.setattr(timezone, "now", lambda: later)
        lessons.end_overdue()
        lesson.refresh_from_db()

    return pass_minutes


def test_tables_end_after_the_minutes_given_and_a_pause_does_not_count(lesson, pupils, tap, wait):
    store(table_of(lesson, pupils[:2]), wrong_answer)
    tap("end_later", minutes=5)
    wait(2)
    tap("pause")
    wait(10)
    tap("resume")
    wait(2)
    assert playing(lesson)
    wait(1.1)
    assert Score.objects.count() == 2
    assert (lesson.ended, lesson.tables_end) == (None, None)


def test_a_countdown_can_be_called_off_and_needs_sensible_minutes(lesson, pupils, tap, wait):
    table_of(lesson, pupils[:2])
    tap("end_later", minutes=1)
    tap("play_on")
    for minutes in ("", "0", "91", "soon"):
        assert "from 1 to 90" in tap("end_later", minutes=minutes)
    wait(5)
    assert playing(lesson)


def test_a_lesson_is_forgotten_an_hour_after_a_pupils_last_move(lesson, pupils, wait):
    match = table_of(lesson, pupils[:2])
    wait(50)
    store(match, wrong_answer)
    wait(50)
    assert not lesson.ended
    store(match, wrong_answer, token="")
    wait(11)
    assert lesson.ended
    assert Match.objects.get().ended


def test_an_archived_class_has_no_open_lesson(lesson, client, wait):
    client.post(f"/classes/{lesson.school_class_id}/archive/")
    wait(0)
    client.post(f"/lessons/{lesson.pk}/repeat/")
    assert lessons.open_lesson_of(lesson.school_class) is None
