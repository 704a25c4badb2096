"""What each figure means."""

from datetime import date, timedelta

import pytest
from django.utils import timezone, translation

from classroom.reports.progress.activity import Activity
from classroom.reports.progress.charts import Column, column_chart
from classroom.reports.progress.class_report import class_report
from classroom.reports.progress.periods import periods_over, start_of
from classroom.reports.progress.pupil_report import pupil_reports
from classroom.roster.enrolment import admit, take_out
from games.kinds.books import SKILLS
from games.learning.evidence import skills_of
from games.learning.training import DECK_FOR, deck_narrowed_to
from tests.classroom.reports.tries import made_secure, tried


@pytest.fixture
def pupils(school_class):
    return list(school_class.students.order_by("pk"))


def report_of(pupil):
    return pupil_reports([pupil])[0]


@pytest.mark.parametrize(
    ("marks", "stage"),
    [
        ("++++", "too-few"),
        ("----", "too-few"),
        ("+" * 50, "on-the-way"),
        ("++-++", "on-the-way"),
        ("++---", "practise-more"),
    ],
)
def test_a_skill_is_judged_from_the_fifth_try(marks, stage, pupils):
    tried(pupils[0], marks)
    progress = report_of(pupils[0]).progress
    (skill,) = progress.skills
    assert skill.stage == stage
    for figure in (progress.total.percent_right, progress.total.usual_ms):
        assert (figure is None) == (stage == "too-few")


def weeks_ago(weeks):
    return timezone.now() - timedelta(weeks=weeks)


def curves_in(report):
    return {
        one.alike: [(week.right, week.tries) for week in one.weeks.values()]
        for one in report.curves
    }


def test_a_curve_mixes_no_decks_levels_or_ways_of_answering(pupils):
    for weeks, marks in [(3, "++---"), (1, "++++-")]:
        tried(pupils[0], marks, made=weeks_ago(weeks))
        tried(pupils[0], "-" * 6, made=weeks_ago(weeks), level=3)
    for other in ({"deck": "powers"}, {"level": 0}, {"kind": "chosen"}):
        tried(pupils[0], "+" * 9, made=weeks_ago(1), **other)
    tried(pupils[0], "++++", made=weeks_ago(2))
    assert curves_in(report_of(pupils[0])) == {
        ("linear", 1, "typed"): [(2, 5), (4, 5)],
        ("linear", 3, "typed"): [(0, 6), (0, 6)],
    }


def test_a_curve_has_the_title_of_a_teachers_deck_while_it_exists(teacher, pupils):
    deck = teacher.decks.create(title="Chapter 3", deck_json="")
    for weeks in (1, 2):
        tried(pupils[0], "+++++", made=weeks_ago(weeks), deck=str(deck.pk))
    assert report_of(pupils[0]).curves[0].title == "Chapter 3"
    deck.delete()
    assert report_of(pupils[0]).curves[0].title == "A deleted deck"


def test_a_week_ends_at_midnight_at_the_school(pupils):
    monday = start_of(date(2025, 3, 31))
    tried(pupils[0], "+" * 5, made=monday - timedelta(seconds=1))
    tried(pupils[0], "+" * 6, made=monday)
    (curve,) = report_of(pupils[0]).curves
    assert {day.day: week.tries for day, week in curve.weeks.items()} == {24: 5, 31: 6}


def test_the_class_report_has_what_was_practised_by_topic(school_class, pupils):
    for pupil in pupils[:6]:
        tried(pupil, "+++++", "decimals", deck="fractions", made=weeks_ago(3))
        tried(pupil, "+", "percent", deck="fractions", made=weeks_ago(3))
        tried(pupil, "+++++", "like-terms")
    for pupil in pupils[:2]:
        tried(pupil, "+++++", "cancelling")
    tried(pupils[0], "+++++", "roots", deck="powers")
    report = class_report(school_class)
    assert [(one.id, [own.skill.id for own in one.judged]) for one in report.practised] == [
        ("linear", ["like-terms", "cancelling"]),
        ("fractions", ["decimals"]),
    ]
    assert [one.id for one in report.barely_practised] == ["powers"]
    assert [one.skill.id for one in report.heat_map.skills] == ["like-terms", "decimals"]
    assert (len(report.heat_map.rows), report.heat_map.left_out) == (6, pupils[6:])
    asked = class_report(school_class, topic="fractions").heat_map
    assert [one.skill.id for one in asked.skills] == ["decimals", "percent"]


def test_those_to_teach_are_named_only_on_enough_tries(school_class, pupils):
    for pupil, marks in zip(pupils, ["-----", "+----", "--", "+++++"], strict=False):
        tried(pupil, marks, "minus-bracket")
    tried(pupils[3], "++---", "roots")
    report = class_report(school_class)
    (need,), (group,) = report.needs, report.groups
    assert (set(need.to_teach), need.unnamed) == (set(pupils[:2]), 1)
    assert (group.skill.id, group.to_teach) == ("roots", [pupils[3]])


def test_a_school_year_is_charted_in_runs_of_whole_weeks():
    periods = periods_over(date(2025, 8, 20), date(2026, 6, 10))
    assert (len(periods), {period.weeks for period in periods}) == (11, {4})
    assert periods[0].first == date(2025, 8, 18)
    assert periods[-1].first <= date(2026, 6, 10) <= periods[-1].last


def test_a_mistake_is_counted_out_of_the_tries_at_its_skill(pupils):
    slip = {"answer": "7 - x", "taken_for": "7-x", "mistake": "minus-bracket"}
    tried(pupils[0], "--+---+-", skills="minus-bracket", **slip)
    tried(pupils[0], "-", skills="minus-bracket", text="5-(x+2)", **slip)
    tried(pupils[0], "+-", mistake="sum-as-power")
    ((_family, ((habit, out_of),)),) = report_of(pupils[0]).families
    assert (habit.times, out_of, habit.example[:2]) == (7, 9, ("5-(x+2)", "7 - x"))

    tried(pupils[0], "-", skills="distributing", **slip)
    ((_family, ((habit, out_of),)),) = report_of(pupils[0]).families
    assert (habit.times, out_of) == (8, None)


def test_the_class_report_names_only_those_whose_habit_a_mistake_is(school_class, pupils):
    tried(pupils[0], "------", mistake="sum-as-power")
    tried(pupils[1], "+-+-++", mistake="sum-as-power")
    tried(pupils[2], "-" * 9, mistake="sum-as-power", kind="chosen")
    (habit,) = class_report(school_class).mistakes
    assert (habit.times, habit.owners) == (17, [pupils[0]])
    assert [len(report.habits) for report in pupil_reports(pupils[:3])] == [1, 0, 0]


def test_an_answer_that_two_mistakes_give_is_not_counted_as_sure(school_class, pupils):
    both = {"mistake": "unlike-terms", "other_mistakes": "sum-as-power"}
    tried(pupils[0], "-" * 8, mistake="sum-as-power")
    tried(pupils[0], "---", **both)
    (habit,) = class_report(school_class).mistakes
    assert (habit.mistake.id, habit.times, habit.perhaps) == ("sum-as-power", 8, 3)

    tried(pupils[1], "--", **both)
    _, rival = class_report(school_class).mistakes
    assert (rival.mistake.id, rival.times, rival.perhaps, rival.owners) == (
        "unlike-terms",
        0,
        5,
        [],
    )


def test_a_card_is_hard_on_many_tries_and_not_on_a_few(school_class, pupils):
    tried(pupils[0], "----", text="2x+x")
    tried(pupils[0], "----+", text="3x+x")
    tried(pupils[1], "---+" * 10, text="4x+x")
    tried(pupils[1], "+++++", text="5x+x")
    assert class_report(school_class).hardest_cards == [
        ("4x+x", "expressions", 40, 30),
        ("3x+x", "expressions", 5, 4),
    ]


def test_the_last_four_weeks_leave_out_old_mistakes_but_not_old_mastery(school_class, pupils):
    tried(pupils[0], "-----", mistake="sum-as-power", made=timezone.now() - timedelta(weeks=5))
    tried(pupils[0], "--", text="2x+3", mistake="unlike-terms")
    report = class_report(school_class, lately=True)
    assert [one.mistake.id for one in report.mistakes] == ["unlike-terms"]
    assert (report.hardest_cards, report.skills[0].tries) == ([], 7)
    assert len(class_report(school_class).mistakes) == 2


def test_hardly_played_is_under_a_third_of_the_classs_middle(school_class, pupils):
    for pupil, tries in zip(pupils, [0, 9, 10, 30, 30, 30, 90], strict=True):
        tried(pupil, "+" * tries)
    few = Activity(class_report(school_class).pupils).hardly_played
    assert {one.in_period.pupil for one in few} == set(pupils[:2])


def test_a_pupils_history_follows_them_to_another_class(teacher, school_class, pupils):
    made_secure(pupils[0])
    other = teacher.classes.create(name="9C")
    admit(other, pupils[:1])
    take_out(school_class, pupils[0])
    assert (class_report(other).skills[0].secure, class_report(school_class).skills) == (1, [])


def test_a_report_that_is_opened_again_has_what_changed_since(school_class, pupils):
    def shown():
        found = class_report(school_class).pupils
        return [(one.pupil.name, one.total.right) for one in found if one.total.tries]

    pupil, now = pupils[0], timezone.now()
    tried(pupil, "+", made=now - timedelta(days=9))
    tried(pupil, "+", made=now)
    assert shown() == shown() == [(pupil.name, 2)]
    tried(pupil, "+", made=now - timedelta(days=5))
    assert shown() == [(pupil.name, 3)]
    pupil.evidence.earliest("made").seat.match.table.delete()
    assert shown() == [(pupil.name, 2)]
    pupil.name += " jr"
    pupil.save()
    assert shown() == [(pupil.name, 2)]


def test_a_dropped_skill_or_mistake_in_an_old_try_is_passed_over(school_class, pupils):
    tried(pupils[0], "--", skills="slide-rule like-terms", mistake="wrong-scale")
    report = class_report(school_class)
    assert ([one.skill.id for one in report.skills], report.mistakes) == (["like-terms"], [])


def test_each_skill_has_a_deck_with_cards_that_need_it():
    def is_trained(skill):
        deck = deck_narrowed_to(DECK_FOR[skill], [skill])
        cards = ((form.text, value.simplest) for value in deck.values for form in value.forms)
        return any(skill in skills_of(text, deck.kind, simplest) for text, simplest in cards)

    assert [skill for skill in SKILLS if not is_trained(skill)] == []


def test_a_chart_keeps_its_decimal_points_in_swedish():
    with translation.override("sv"):
        chart = column_chart([Column(1.5, "1,5", "<34>", "", "", "/?a=1&b=2")])
    assert 'width="16.67%"' in chart
    assert chart.count(",") == 1
    assert "&lt;34&gt;" in chart
