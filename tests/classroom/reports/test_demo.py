"""The demo's term. tests/browser/test_reports.py runs the command itself."""

from datetime import timedelta
from functools import partial
from random import Random

import pytest
from django.utils import timezone

from classroom.checks.results import Result
from classroom.demo import example_assignment, example_check, example_class, opening, term
from classroom.demo.views import link_token
from classroom.play import lessons
from classroom.play.log import move_log
from classroom.play.models import Evidence, Lesson, Match
from classroom.privacy import clock
from games.messages import Refusal
from tests.classroom.reports.tries import play_weeks
from tests.tables import setup_for


def test_the_term_is_in_the_log_and_in_the_past(school_class):
    play_weeks(school_class, 2)
    last, first = Lesson.objects.all()
    assert last.started.date() - first.started.date() == timedelta(weeks=1)
    assert last.ended < timezone.now()
    for match in Match.objects.all():
        moves = list(match.moves.all())
        places = tuple(match.seats.values_list("score__place", flat=True))
        assert move_log.fold(match).result.places == places
        assert match.table.lesson.started < match.started < moves[0].stored
        assert match.ended == match.started + timedelta(milliseconds=moves[-1].table_ms)
        tries = Evidence.objects.filter(seat__match=match)
        assert {one.made == moves[one.move_number].stored for one in tries} == {True}


def test_the_check_has_both_halves_in_the_past(db):
    school_class = example_class.create(size=3)
    lessons.start(school_class, setup_for(), 4)
    example_check.give_both(school_class, Random(9))
    result = Result(school_class.checks.get())
    assert result.pupils_compared
    assert result.after.given < Lesson.objects.get().started


@pytest.mark.urls("classroom.demo.urls")
def test_only_the_printed_link_lets_the_teacher_in(db, client):
    school_class = example_class.create(size=2)
    assert not school_class.teachers.get().has_usable_password()
    assert client.get(f"/demo/{'0' * 32}/").status_code == 404
    assert client.get(f"/demo/{link_token()}/", follow=True).context["school_class"] == school_class


def test_the_real_server_has_no_such_link(db, client):
    example_class.create(size=2)
    assert client.get(f"/demo/{link_token()}/").status_code == 404


@pytest.mark.urls("classroom.demo.urls")
def test_the_term_is_played_once_and_an_interrupted_one_leaves_nothing(db, monkeypatch):
    terms = []

    def play_term(school_class, decks, chance):
        terms.append(school_class)
        if len(terms) == 1:
            raise KeyboardInterrupt

    monkeypatch.setattr(term, "play_term", play_term)
    monkeypatch.setattr(example_assignment, "set_and_begin", lambda *_: None)
    monkeypatch.setattr(example_check, "give_both", lambda *_: None)
    with pytest.raises(KeyboardInterrupt):
        opening.welcome(8000)
    assert opening.welcome(8000) == opening.welcome(8000)
    assert len(terms) == 2


@pytest.mark.urls("classroom.demo.urls")
def test_its_backdated_play_is_not_taken_for_a_wrong_date(db, monkeypatch):
    monkeypatch.setattr(example_class, "create", partial(example_class.create, 2))
    monkeypatch.setattr(term, "TERM", term.TERM[:2])
    opening.welcome(8000)
    clock.observe(timezone.now())
    assert not clock.in_doubt()


def test_it_refuses_a_folder_with_real_data(school_class):
    with pytest.raises(Refusal, match="holds real data"):
        opening.welcome(8000)
