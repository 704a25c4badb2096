import subprocess

import msgspec
import pytest
from django.conf import settings
from django.contrib.sessions.models import Session
from django.urls import reverse
from django.utils import timezone

from classroom.play import lessons
from classroom.play.log import move_log
from classroom.play.models import Evidence, Lesson, Match, Setup
from classroom.privacy import anonymising, erasing
from classroom.roster import enrolment
from classroom.roster.models import SchoolClass, Student
from games.registry import GAMES
from tests.classroom.privacy.typing_answers import match_with_answers
from tests.tables import position_of


@pytest.mark.django_db(transaction=True)
@pytest.mark.sqlite
def test_no_byte_of_an_erased_pupil_is_left_on_the_disk(school_class, pupils, as_pupil):
    gone, classmate = pupils[:2]
    Student.objects.filter(pk=gone.pk).update(name="Åke Renamed")
    move_log.end(match_with_answers(school_class, {gone: "73519x", classmate: "86243x"}))
    session = as_pupil(gone).session.session_key
    traces = ["Åke Renamed", "Lindqvist", "73519x", "from-browser-0", session, gone.code_digest]

    def on_disk(texts):
        # Closing one of these files in this process would drop all of SQLite's locks on it.
        files = subprocess.check_output(["cat", *settings.DATA.glob("kortlek.sqlite3*")])
        return [text for text in texts if text.encode() in files]

    assert on_disk(traces) == traces
    erasing.erase_pupil(gone)
    assert on_disk([*traces, "86243x"]) == ["86243x"]


@pytest.mark.parametrize("game", ["eights", "nine-alike"])
def test_classmates_replays_stay_whole(game, school_class, pupils, play, teacher, as_teacher):
    gone, classmate = pupils[:2]
    if game == "eights":
        match = match_with_answers(school_class, {gone: "73519x", classmate: "86243x"})
        move_log.end(match)
    else:
        match = play(pupils[:3], game, target="20")
    before, tries = position_of(match), list(classmate.evidence.values())

    erasing.erase_pupil(gone)

    after = position_of(match)
    assert (after.history(1), after.result) == (before.history(1), before.result)
    assert list(classmate.evidence.values()) == tries
    browser, seat = as_teacher(teacher), match.seats.get(number=0)
    assert "A former player" in browser.get(reverse("reports:moves", args=[seat.pk])).text
    wrong = [step.move for step in after.history(0) if step.right is False]
    for move in [*wrong[:2], len(after.entries)]:
        path = reverse("reports:replay", args=[seat.pk], query={"move": move, "hands": "all"})
        assert browser.get(path).status_code == 200


def test_every_text_in_an_event_is_blanked_or_dropped():
    def texts_in(kind, path):
        if isinstance(kind, msgspec.inspect.StrType):
            yield path
        for field in getattr(kind, "fields", ()):
            yield from texts_in(field.type, (*path, field.name))
        inner = [getattr(kind, name, None) for name in ("item_type", "key_type", "value_type")]
        inner += [*getattr(kind, "types", ()), *getattr(kind, "item_types", ())]
        for one in filter(None, inner):
            yield from texts_in(one, path)

    from_the_deck = ("similar", "offer", "values", "texts")
    for game in GAMES.values():
        paths = list(texts_in(msgspec.inspect.type_info(game.event_type), ()))
        assert paths
        handled = {*anonymising.BLANKED, *anonymising.DROPPED, *from_the_deck}
        swapped_forms = [("taker", "text"), ("maker", "text")]
        assert all({*path} & handled or path in swapped_forms for path in paths)


def test_matches_that_nobody_else_played_go(pupils, play):
    play(pupils[:1], "practice")
    Match.objects.update(ended=timezone.now() - erasing.TIME_TO_HEAR)
    erasing.erase_pupil(pupils[0])
    assert [model.objects.count() for model in (Match, Setup, Evidence)] == [0, 0, 0]


def test_the_name_has_to_be_typed(pupils, teacher, as_teacher, as_pupil):
    as_pupil(pupils[0]), as_pupil(pupils[1])
    browser, path = as_teacher(teacher), reverse("privacy:erase_pupil", args=[pupils[0].pk])
    assert "Nothing was erased" in browser.post(path, {"name": pupils[1].name}).text
    assert "The pupil is erased" in browser.post(path, {"name": "ake lindqvist"}, follow=True).text
    assert list(Student.objects.order_by("pk")) == pupils[1:]
    assert Session.objects.count() == 2


def test_a_name_stays_text(pupils, teacher, as_teacher):
    Student.objects.update(name="<i>Bo")
    page = as_teacher(teacher).get(reverse("privacy:erase_pupil", args=[pupils[0].pk])).text
    assert "Type <bdi>&lt;i&gt;Bo</bdi> to confirm" in page
    assert "<i>" not in page


def test_a_class_goes_with_its_pupils_except_those_who_moved_on(
    school_class, pupils, teacher, other_teacher, as_teacher
):
    mover, former = pupils[:2]
    match_with_answers(school_class, {mover: "73519x", former: "86243x"})
    lessons.end(lessons.open_lesson_of(school_class))
    lessons.repeat(Lesson.objects.get())
    next_class = enrolment.create_class(other_teacher, "1A", ["Bo Ek"])
    enrolment.admit(next_class, [mover])
    enrolment.take_out(school_class, former)
    tries = list(mover.evidence.values())
    browser, path = as_teacher(teacher), reverse("privacy:erase_class", args=[school_class.pk])
    assert "6 pupils are erased" in browser.get(path).text

    browser.post(path, {"name": "9B"})

    assert SchoolClass.objects.get() == next_class
    assert {pupil.name for pupil in Student.objects.all()} == {"Bo Ek", mover.name}
    assert not Lesson.objects.exists()
    assert list(mover.evidence.values()) == tries != []
    assert "86243" not in str(position_of(Match.objects.get()).record())
