import json
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.urls import reverse

from classroom.play import lessons
from classroom.play.dealing import matches
from classroom.play.models import KeptApart
from classroom.roster.models import Student
from tests.classroom.privacy.typing_answers import match_with_answers
from tests.tables import setup_for


@pytest.fixture
def export(teacher, as_teacher):
    def files(pupil):
        answer = as_teacher(teacher).get(reverse("privacy:export_pupil", args=[pupil.pk]))
        with ZipFile(BytesIO(answer.content)) as archive:
            return archive.read("pupil.html").decode(), archive.read("pupil.json").decode()

    return files


def test_it_has_the_pupils_answers_and_nothing_of_classmates(school_class, pupils, export):
    own, classmate = pupils[:2]
    KeptApart.objects.create(first=own, second=classmate)
    match_with_answers(school_class, {own: "73519x", classmate: "86243x"})
    for file in export(own):
        assert own.name in file
        assert "73519x" in file
        for secret in ("86243", "Sølvi", own.code, own.code_seed, own.code_digest):
            assert secret not in file


def test_it_has_every_match_and_try(school_class, pupils, play, export):
    own = pupils[0]
    play(pupils[:3], "nine-alike", target="20")
    play([own], "practice")
    unfinished = lessons.start(school_class, setup_for("nine-alike", deck=None), 4)
    matches.open_table(unfinished.setup, pupils[:3], unfinished)
    found = json.loads(export(own)[1])["matches"]
    assert [match["points"] for match in found] == list(
        own.seats.order_by("match_id").values_list("score__points", flat=True)
    )
    assert sum(len(match["tries"]) for match in found) == own.evidence.count() > 0


def test_a_name_stays_text(pupils, export):
    Student.objects.filter(pk=pupils[0].pk).update(name='<script>"\r\n/..')
    page, data = export(pupils[0])
    assert "<script>" not in page
    assert json.loads(data)["pupil"]["name"] == '<script>"\r\n/..'


def test_whatever_points_at_a_pupil_is_known_to_export_and_erasure():
    fields = Student._meta.get_fields(include_hidden=True)
    pointing = [one.related_model for one in fields if one.auto_created and one.is_relation]
    assert {model.__name__ for model in pointing} == {
        "Arrival", "Evidence", "DayOfTries", "KeptApart", "Link", "Seat", "Student_classes",
        "TablePlan", "TablePlan_pupils", "TeamMember", "Lesson", "Lesson_sitting_out",
        "Student_earlier_classes", "Assignee", "Claim", "Comment", "Sitting",
    }  # fmt: skip
