"""The figures, against counts made from the stored log and against the lists that they open."""

import html
import json
import re
from collections import Counter, defaultdict
from datetime import timedelta
from statistics import median

import pytest
from django.urls import reverse
from django.utils import timezone

from classroom.accounts.models import Teacher
from classroom.play.log import move_log
from classroom.play.log.learning import Histories
from classroom.play.models import Evidence, Match, Move
from classroom.reports.progress.class_report import class_report
from classroom.reports.progress.pupil_report import pupil_reports
from classroom.roster.enrolment import create_class
from classroom.roster.models import SchoolClass
from games.cards.builtin import builtin_deck
from games.learning.days import levels_in
from tests.classroom.conftest import NAMES
from tests.classroom.reports.tries import play_weeks, tried
from tests.scenes import shared_scene


@pytest.fixture(scope="module")
def three_weeks(django_db_setup, django_db_blocker):
    def play():
        play_weeks(create_class(Teacher.objects.create_user("ingrid"), "9B", NAMES), 3)

    with shared_scene(django_db_blocker, play):
        yield


@pytest.fixture
def played(three_weeks, db):
    return SchoolClass.objects.get()


def logged_tries():
    """Folded afresh from the moves, without the table that the reports read."""
    for match in Match.objects.all():
        pupils = dict(match.seats.values_list("number", "student"))
        moves = list(match.moves.all())
        for number, seat, one in move_log.fold(match).evidence():
            yield pupils[seat], moves[number].stored, one


def test_each_pupils_figures_agree_with_the_log(played):
    logged = defaultdict(list)
    for pupil, _stored, one in logged_tries():
        logged[pupil].append(one)
    for report in pupil_reports(list(played.students.all())):
        progress, own = report.progress, logged[report.progress.pupil.pk]
        assert progress.total.tries == len(own) > 5
        assert progress.total.right == sum(one.right for one in own)
        assert progress.total.usual_ms == median(one.took for one in own if one.took is not None)
        tries = Counter(skill for one in own for skill in one.skills)
        right = Counter(skill for one in own if one.right for skill in one.skills)
        assert {one.skill.id: (one.right, one.tries) for one in progress.skills} == {
            skill: (right[skill], tries[skill]) for skill in tries
        }
        assert {one.skill.id: one.standing.chance for one in progress.skills} == Histories().player(
            progress.pupil
        ).mastery


def test_mistakes_and_scores_agree_with_the_logs_own_json(played):
    """Nothing of the engine is used here."""
    mistakes, scores = defaultdict(Counter), defaultdict(lambda: [0, 0, 0])
    shared = Counter()
    first_tries = set(Evidence.objects.values_list("seat__match", "move_number"))
    for move in Move.objects.all():
        pupils = dict(move.match.seats.values_list("number", "student"))
        for event in json.loads(move.events_json):
            for told in filter(None, [event.get("diagnosis"), *event.get("diagnoses", [])]):
                if (move.match_id, move.number) in first_tries:
                    if told.get("others"):
                        shared.update([told["mistake"], *told["others"]])
                    elif told.get("mistake"):
                        mistakes[pupils[move.seat]][told["mistake"]] += 1
            for seat, place in enumerate(event.get("places", [])):
                points = event["points"][seat]
                for column, gain in enumerate((1, place == 1 and points > 0, points)):
                    scores[pupils[seat]][column] += gain

    for report in pupil_reports(list(played.students.all())):
        pk = report.progress.pupil.pk
        assert all(one.times == mistakes[pk][one.mistake.id] for one in report.habits)
        assert [list(one[1:]) for one in report.scores] == [scores[pk]]
    habits = class_report(played).mistakes
    assert habits
    for habit in habits:
        times = [own[habit.mistake.id] for own in mistakes.values()]
        assert (habit.times, habit.pupils) == (sum(times), sum(map(bool, times)))
        assert habit.perhaps == shared[habit.mistake.id]


def test_the_classs_weeks_and_cards_agree_with_the_log(played, monkeypatch):
    # So small a class seldom meets one card five times.
    monkeypatch.setattr("classroom.reports.progress.class_report.ENOUGH_TRIES", 1)
    logged, report = list(logged_tries()), class_report(played)
    levels, weeks = levels_in(builtin_deck("linear")), defaultdict(list)
    for _pupil, stored, one in logged:
        week = timezone.localdate(stored).isocalendar().week
        weeks[("linear", levels.get(one.text), one.kind), week].append(one.right)
    assert report.curves
    for curve in report.curves:
        for monday, tally in curve.weeks.items():
            outcomes = weeks[curve.alike, monday.isocalendar().week]
            assert (tally.right, tally.tries) == (sum(outcomes), len(outcomes))

    assert report.hardest_cards
    lately = [one for _, stored, one in logged if timezone.localdate(stored) >= report.cards_since]
    for card in report.hardest_cards:
        outcomes = [one.right for one in lately if one.text == card.text]
        assert (card.tries, card.wrong) == (len(outcomes), outcomes.count(False))


# Where, in the text of each kind of link, the number of tries that it opens stands.
COUNTS = [
    r"<b>.+</b> (\d+)$", r"^(\d+) times", r"^(\d+) of \d+ times", r"of (\d+) tries$",
    r"^(\d+) answers? may", r"^\d+ / (\d+)$", r"from (\d+) tr", r"of (\d+) right$",
]  # fmt: skip


@pytest.mark.parametrize("page", ["class", "pupil", "own"])
def test_a_figure_opens_as_many_tries_as_it_says(page, played, as_teacher, as_pupil):
    pupil = played.students.earliest("pk")
    # Whatever the deals were, one mistake within its skill and one outside it come back.
    for weeks in (5, 6):
        tried(pupil, "++++-", made=timezone.now() - timedelta(weeks=weeks))
    tried(pupil, "--------+", skills="roots", mistake="root-of-sum")
    tried(pupil, "--------+", skills="powers", mistake="zero-exponent")
    tried(pupil, "--", skills="roots", mistake="root-of-sum", other_mistakes="root-as-half")
    tried(pupil, "---++", text="2x+x")
    client = as_pupil(pupil) if page == "own" else as_teacher(played.teachers.get())
    arguments = {"class": [played.pk], "pupil": [pupil.pk], "own": []}[page]
    shown = " ".join(client.get(reverse(f"reports:{page}", args=arguments)).text.split())
    links = re.findall(r'href="([^"]+\?tries=1[^"]*)"[^>]*> ?(.*?) ?</a>', shown)
    checked = set()
    for pattern in COUNTS:
        found = [(href, said) for href, text in links if (said := re.search(pattern, text))]
        for href, said in found[:: len(found) // 4 + 1]:
            listed = client.get(html.unescape(href)).context["page"].paginator.count
            assert listed == int(said[1]), href
            checked.add(pattern)
    assert len(checked) == {"class": 5, "pupil": 5, "own": 1}[page]
