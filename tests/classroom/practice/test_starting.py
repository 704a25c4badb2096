import pytest
from django.urls import reverse

from classroom.play.access import open_seat_of
from classroom.play.log.learning import Histories
from classroom.play.models import Match
from classroom.practice import starting
from games.engine.model_pupil import ModelPupil
from games.engine.players import Player
from games.kinds import EXPRESSIONS
from games.learning.evidence import skills_of
from games.learning.training import CARDS_IN_A_PRACTICE_ROUND
from games.registry import OWN_GAMES
from tests.played import play_and_store
from tests.tables import seat_a_class

START, HOME = "/home/practice/", "/home/"


@pytest.fixture
def pupil(school_class):
    return school_class.students.first()


def started(browser, **data):
    answer = browser.post(START, data)
    match = Match.objects.latest("pk")
    assert answer.url == reverse("play:table", args=[match.pk])
    return match


@pytest.mark.parametrize("game", OWN_GAMES.values(), ids=list(OWN_GAMES))
def test_each_game_can_be_practised_and_left_and_gone_back_to(game, pupil, as_pupil):
    browser = as_pupil(pupil)
    match = started(browser, game=game.id)
    assert browser.get(reverse("play:table", args=[match.pk])).status_code == 200
    assert [seat.student for seat in match.seats.filter(bot_strength="")] == [pupil]
    assert f"Go on with {game.name}" in browser.get(HOME).text
    started(browser, game=game.id)
    assert Match.objects.filter(ended=None).count() == 1


def test_a_round_trains_the_skill_with_forms_that_are_new_each_time(pupil, as_pupil):
    browser, seen = as_pupil(pupil), []
    for _ in range(3):
        match = started(browser, skill="adding-fractions")
        texts = [card.text for card in match.deal.cards]
        assert sum("adding-fractions" in skills_of(text, EXPRESSIONS) for text in texts) >= 6
        play_and_store(match)
        seen += texts
    assert len(set(seen)) == 24


def test_a_chosen_skill_is_not_crowded_out_by_weaker_ones(pupil, as_pupil, monkeypatch):
    nearly_there = Player(mastery={"multiplying-terms": 0.9})
    monkeypatch.setattr(Histories, "player", lambda self, pupil: nearly_there)
    cards = started(as_pupil(pupil), skill="multiplying-terms").deal.cards
    assert len(cards) == CARDS_IN_A_PRACTICE_ROUND
    # No built-in deck has the skill in many of its values.
    assert sum("multiplying-terms" in skills_of(card.text, EXPRESSIONS) for card in cards) >= 4


def test_without_a_skill_the_round_is_on_the_weakest(pupil, as_pupil):
    browser = as_pupil(pupil)
    unlucky = ModelPupil(error=0, errors={"minus-bracket": 1}, planted="minus-bracket", habit=1)
    play_and_store(started(browser, skill="minus-bracket"), unlucky)
    cards = started(browser).deal.cards
    assert sum("minus-bracket" in skills_of(card.text, EXPRESSIONS) for card in cards) >= 6


def test_the_teacher_closes_and_opens_practice(
    pupil, school_class, teacher, other_teacher, as_pupil, as_teacher
):
    switch, browser = reverse("practice:allow", args=[school_class.pk]), as_pupil(pupil)
    assert as_teacher(other_teacher).post(switch, {"close": ""}).status_code == 404
    browser.post(switch, {"close": ""})
    assert "Practise on your own" in browser.get(HOME).text

    as_teacher(teacher).post(switch, {"close": ""})
    page = browser.post(START, follow=True)
    assert "closed practice" in page.text
    assert "Practise on your own" not in page.text
    assert not Match.objects.exists()

    as_teacher(teacher).post(switch, {"open": ""})
    assert started(browser)


def test_what_does_not_exist_and_too_many_starts_are_refused(pupil, as_pupil, client, monkeypatch):
    browser = as_pupil(pupil)
    assert client.post(START).url == "/"
    assert browser.post(START, {"game": "chess"}).status_code == 404
    assert browser.post(START, {"skill": "juggling"}).status_code == 404
    monkeypatch.setattr(starting, "MOST_IN_AN_HOUR", 1)
    started(browser)
    assert "Take a break" in browser.post(START, follow=True).text
    assert Match.objects.count() == 1


def test_the_latest_match_is_the_open_one_whatever_its_number(pupil, as_pupil):
    older, _ = seat_a_class(2)
    Match.objects.filter(pk=older.pk).update(number=3)
    older.seats.filter(number=0).update(student=pupil)
    latest = started(as_pupil(pupil))
    assert open_seat_of(pupil).match == latest
