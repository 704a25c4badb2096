"""A pupil who changes class brings their own matches along, and nothing of old classmates."""

import html
import re

import pytest
from django.urls import reverse

from classroom.play import lessons
from classroom.privacy.erasing import erase_class
from classroom.roster.enrolment import admit, take_out
from games.engine.model_pupil import ModelPupil
from tests.played import play_and_store
from tests.tables import seat_a_class


@pytest.fixture
def moved(teacher, other_teacher):
    """Åke has gone from the teacher's 9B to the other's 9C."""
    match, pupils = seat_a_class(3, level="2")
    played = play_and_store(match, ModelPupil(error=0.3))
    lessons.end(match.table.lesson)
    admit(other_teacher.classes.create(name="9C"), pupils[:1])
    take_out(match.table.lesson.school_class, pupils[0])
    return match, played, pupils


def test_the_new_teacher_reads_that_seat_alone(moved, teacher, other_teacher, as_teacher):
    match, played, _ = moved
    replay = reverse("reports:replay", args=[match.seats.first().pk])
    wrong = next(step.move for step in played.history(1) if step.right is False)
    record = reverse("reports:record", args=[match.pk])
    for reader, sees_all in [(teacher, True), (other_teacher, False)]:
        page = as_teacher(reader).get(replay, {"hands": "all", "move": wrong})
        assert len(page.context["shown"].seats) == (3 if sees_all else 1)
        for shown in ("Sølvi", 'class="badge bad"', 'id="hands"'):
            assert (shown in page.text) == sees_all
        assert as_teacher(reader).get(record).status_code == (200 if sees_all else 404)


def test_classmates_stay_hidden_when_their_lesson_is_gone(
    moved, teacher, other_teacher, as_teacher
):
    match, _, pupils = moved
    admit(teacher.classes.create(name="9D"), pupils[1:])
    erase_class(match.table.lesson.school_class)
    for reader, seat, stranger in [(other_teacher, 0, "Sølvi"), (teacher, 1, "Åke")]:
        path = reverse("reports:replay", args=[match.seats.get(number=seat).pk])
        page = as_teacher(reader).get(path, {"hands": "all"})
        assert (len(page.context["shown"].seats), stranger in page.text) == (1, False)


def pages_from(browser, paths):
    """Each page that links lead to, but only one query for each."""
    seen, queue = set(), list(paths)
    while queue:
        path = queue.pop()
        if (bare := path.split("?")[0]) not in seen and not bare.startswith("/static/"):
            seen.add(bare)
            answer = browser.get(path, follow=True)
            yield path, answer
            if answer["Content-Type"].startswith("text/html"):
                links = re.findall(r'<a\s[^>]*href="(/[^"#]*)', answer.text)
                queue += [html.unescape(link) for link in links if REPORTS.match(link)]


REPORTS = re.compile(
    r"/(moves|matches|lessons/\d+/(results/)?$|pupils/\d+/(moves/|print/)?$|home/)"
)


def test_no_link_in_a_report_is_refused_or_names_a_stranger(
    moved, teacher, other_teacher, as_teacher, as_pupil
):
    match, _, pupils = moved
    own = reverse("reports:moves", args=[match.seats.first().pk])
    new_class = reverse("reports:class_moves", args=[other_teacher.classes.get().pk])
    for browser, paths, strangers in [
        (as_teacher(teacher), [own], []),
        (as_teacher(other_teacher), [own, new_class], ["Sølvi", "Maja-Lisa"]),
        (as_pupil(pupils[0]), [own], []),
    ]:
        pages = dict(pages_from(browser, paths))
        assert len(pages) > 3
        for path, page in pages.items():
            assert page.status_code == 200, path
            assert not [name for name in strangers if name in page.text], path
