from datetime import timedelta
from io import BytesIO
from zipfile import ZipFile

from django.utils import timezone

from classroom.assignments.models import Assignee, Assignment
from classroom.play.models import Setup
from classroom.privacy import erasing, retention
from classroom.privacy.pupil_archive import download
from classroom.privacy.pupil_data import data_of
from tests.classroom.assignments.working import answer, assign, count_of


def test_the_export_has_the_pupils_own_work(school_class, pupils):
    assignment = assign(school_class)
    match = answer(pupils[0], assignment, "++-")
    answer(pupils[1], assignment, "+")
    [found] = data_of(pupils[0])["assignments"]
    assert [found[key] for key in ("deck", "right", "tries")] == ["Sums", 2, 3]
    assert found["matches"] == [match.pk]
    with ZipFile(BytesIO(download(pupils[0]).content)) as archive:
        assert "2 of 10" in archive.read("pupil.html").decode()


def test_erasure_takes_a_pupils_part_and_a_classes_copy_of_the_deck(school_class, pupils):
    assignment = assign(school_class)
    for pupil in pupils[:2]:
        answer(pupil, assignment, "+-")
    unused = assign(school_class, wanted=3).setup
    erasing.erase_pupil(pupils[0])
    assert (assignment.assignees.count(), count_of(pupils[1], assignment)) == (6, (1, 2))
    erasing.erase_class(school_class)
    assert not Assignee.objects.exists()
    assert not Setup.objects.filter(pk=unused.pk).exists()


def test_an_old_one_goes_with_the_retention_period(school_class):
    old, recent = assign(school_class, wanted=5), assign(school_class)
    Assignment.objects.filter(pk=old.pk).update(made=timezone.now() - timedelta(days=800))
    retention.apply()
    assert list(Assignment.objects.all()) == [recent]
    assert list(Setup.objects.all()) == [recent.setup]
