"""What a check's pages say, and what becomes of its data."""

from datetime import timedelta
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from classroom import jobs
from classroom.checks import chances, closing, giving, sittings
from classroom.checks.gains import gains_on
from classroom.checks.models import Check, Sitting
from classroom.checks.results import Result
from classroom.play import lessons
from classroom.play.access import compulsory_match
from classroom.play.log.disowning import disown_moves
from classroom.play.models import Evidence, Match, Setup
from classroom.privacy import erasing, retention
from classroom.privacy.pupil_archive import download
from classroom.privacy.pupil_data import data_of
from classroom.reports.parents.sheet import sheets_for
from classroom.roster.enrolment import create_class
from tests.classroom.checks.taking import BRACKETS, checked, take
from tests.tables import setup_for


@pytest.fixture
def pupils(school_class):
    return list(school_class.students.order_by("pk"))


@pytest.fixture
def page_of(teacher, as_teacher):
    browser = as_teacher(teacher)
    return lambda check: " ".join(browser.get(f"/checks/{check.pk}/").text.split())


def test_a_gain_is_of_those_who_took_both_and_agrees_with_the_log(school_class, pupils, page_of):
    before = dict.fromkeys(pupils, "+--")
    check = checked(school_class, before, dict.fromkeys(pupils[:5], "++++") | {pupils[5]: "+" * 12})
    result, page = Result(check), page_of(check)
    right = Evidence.objects.filter(right=True, student__in=pupils[:6])
    logged = [right.filter(seat__match__sitting__is_after=one).count() for one in (False, True)]
    assert logged == [6, 32]
    assert result.of_class == (6, 32, 72, "up")
    assert (result.left_out, result.unanswered) == (pupils[6:], [54, 40])
    assert [(one.id, one.fate) for one in result.mistakes] == [("distribute-first-only", "gone")]
    for words in ("did better after", "cannot tell why", "the 6 pupils who took both", "Went away"):
        assert words in page
    assert gains_on(sheets_for(pupils)) == {pupils[5].pk: ("Brackets", 1, 12, 12, 12)}
    assert {one[:3] for _id, one in result.skills} == {(6, 32, 72)}


def test_a_skills_figure_before_is_not_changed_by_the_after_check(school_class, pupils, page_of):
    check = checked(school_class, dict.fromkeys(pupils[:2], "+--"))
    alone = Result(check).skills_in_latest
    assert {one[1:] for one in alone} == {(2, 24)}
    assert page_of(check).count("2 of 24") == 1 + len(alone)
    giving.give(check, is_after=True)
    take(pupils[0], "+++++")
    take(pupils[1], "+++")
    closing.close(check)
    assert [(skill, one.before, one.cards) for skill, one in Result(check).skills] == alone
    # Four more of twelve for the first pupil, and six of 24 for each skill.
    assert page_of(check).count("Too few answers to tell") == 1 + len(alone)


def test_parents_are_not_told_of_last_years_gain_or_one_that_extra_time_gave(school_class, pupils):
    plain, with_more_time, long_ago = three = pupils[:3]
    check = checked(school_class, dict.fromkeys(three, "+"))
    school_class.students.filter(pk=with_more_time.pk).update(time=200)
    giving.give(check, is_after=True)
    for pupil in three:
        take(pupil, "+" * 12)
    closing.close(check)
    last_year = timezone.now() - timedelta(days=365)
    Match.objects.filter(sitting__student=long_ago).update(started=last_year)
    assert list(gains_on(sheets_for(pupils))) == [plain.pk]


def test_a_comparison_waits_for_no_worker_once_its_cards_mistakes_are_stored(
    school_class, pupils, monkeypatch
):
    check = checked(school_class, dict.fromkeys(pupils, "-"), dict.fromkeys(pupils, "+"))
    chances.store_missing()
    monkeypatch.delattr(jobs, "run")
    check.refresh_from_db()
    assert [one.fate for one in Result(check).mistakes] == ["gone"]


def test_a_small_difference_or_a_small_group_is_said_to_mean_nothing(school_class, pupils, page_of):
    before = dict.fromkeys(pupils, "+-")
    assert "too small to mean" in page_of(checked(school_class, before, before | {pupils[0]: "++"}))
    assert "Too few pupils" in page_of(checked(school_class, before, {pupils[0]: "+" * 12}))
    assert "nothing to compare" in page_of(
        checked(school_class, {pupils[1]: "+"}, {pupils[0]: "+"})
    )


def test_a_second_go_counts_unless_it_is_lost(school_class, pupils):
    check = checked(school_class, {pupils[0]: "+"})
    for marks, hands_in, right in (("", False, 1), ("+++", True, 3)):
        giving.give(check, is_after=False, pupils=[pupils[0].pk])
        take(pupils[0], marks, hands_in=hands_in)
        closing.close(check, at_once=True)
        assert Result(check).before.right == right


def test_a_result_stays_when_a_pupil_moves_and_shrinks_when_one_is_erased(school_class, pupils):
    both = dict.fromkeys(pupils[:3], "+")
    check = checked(school_class, both, both)
    exported = data_of(pupils[1])
    assert [one["when"] for one in exported["checks"]] == ["before", "after"]
    assert [one["match"] for one in exported["checks"]] == [m["match"] for m in exported["matches"]]
    with ZipFile(BytesIO(download(pupils[1]).content)) as archive:
        assert archive.read("pupil.html").decode().count("1 of 12") == 2
    school_class.students.remove(pupils[0])
    erasing.erase_pupil(pupils[1])
    assert {row.pupil for row in Result(check).rows if row.difference} == {pupils[0], pupils[2]}


def test_an_erased_class_lets_a_pupil_of_two_classes_go(school_class, pupils, teacher):
    create_class(teacher, "Support", []).students.add(pupils[0])
    giving.create(school_class, BRACKETS, (), "2")
    take(pupils[0], "+", hands_in=False)
    erasing.erase_class(school_class)
    assert (compulsory_match(pupils[0]), Check.objects.count()) == (None, 0)
    assert pupils[0].evidence.count() == 1


def test_an_old_check_goes_with_its_answers(school_class, pupils):
    checked(school_class, {pupils[0]: "+"})
    retention.apply()
    assert Check.objects.exists()
    later = timezone.now() + timedelta(days=31 * retention.months() + 31)
    school_class.students.update(last_seen=later)
    retention.apply(later)
    assert [model.objects.count() for model in (Check, Sitting, Evidence, Setup)] == [0] * 4
    assert school_class.students.count() == len(pupils)


def test_the_pages_cost_the_same_at_ten_classes_as_at_one(
    school_class, pupils, teacher, as_teacher
):
    browser, lesson = as_teacher(teacher), lessons.start(school_class, setup_for(), 4)
    check = checked(school_class, {pupils[0]: "-"}, {pupils[0]: "+"})
    checked(school_class, {pupils[0]: "+"})

    def queries(*paths):
        for path in paths:
            browser.get(path)
        with CaptureQueriesContext(connection) as made:
            assert {browser.get(path).status_code for path in paths} == {200}
        return len(made)

    def costs():
        ours = [reverse(f"checks:{name}", args=[school_class.pk]) for name in ("list", "new")]
        found = [queries(*ours, f"/checks/{check.pk}/", f"/lessons/{lesson.pk}/check/")]
        running = giving.create(school_class, BRACKETS, (), "2")
        found.append(queries(f"/checks/{running.pk}/", f"{ours[0]}progress/?check={running.pk}"))
        closing.close(running)
        return found

    at_one = costs()
    for number in range(9):
        other = create_class(teacher, f"8{number}", ["Bo Ek"])
        checked(other, {other.students.get(): "+"})
    checked(school_class, {pupils[0]: "+"})
    giving.give(check, is_after=True, pupils=[pupil.pk for pupil in pupils[1:4]])
    for pupil in pupils[1:4]:
        take(pupil, "+-")
    closing.close(check)
    assert costs() == at_one


def test_a_check_that_someone_else_sat_is_not_the_pupils(school_class, pupils, client):
    since = timezone.now()
    check = checked(school_class, dict.fromkeys(pupils[:2], "+-"))
    with transaction.atomic():
        disown_moves(pupils[0].pk, since)
    counted = sittings.counted(sittings.read(check.sittings.all()), is_after=False)
    assert list(counted) == [pupils[1].pk]
    client.force_login(school_class.teachers.get())
    [listed] = client.get(reverse("checks:list", args=[school_class.pk])).context["checks"]
    assert (listed.before, listed.after) == (1, 0)
