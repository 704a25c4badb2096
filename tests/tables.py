"""Tables for tests of the server, and the moves that a flawless player would make at them."""

from random import Random

import msgspec
from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.backends.db import SessionStore
from django.test import RequestFactory

from classroom.accounts.models import Teacher
from classroom.live.sessions import people_with
from classroom.play import lessons
from classroom.play.dealing import matches
from classroom.play.log import move_log
from classroom.play.models import Match, Setup
from classroom.roster.access import log_in
from classroom.roster.enrolment import create_class
from games.cards.choices import choices_for
from games.engine.players import Strength
from games.registry import GAMES
from tests.fixed_decks import deck_named
from tests.games.eights.position import eights

NAMES = [
    "Åke Lindqvist", "Sølvi Bråten", "Maja-Lisa von Essen", "Omar D'Souza", "Nora Berg",
    "Nora Dahl", "Linnéa Holm", "Isak Moen", "Tuva Ek", "Yusuf Aydın", "Liv Aas", "Bo Sjöö",
    "Ida Rønning",
]  # fmt: skip


def setup_for(game="eights", deck="linear", preset=None, **rules):
    played = GAMES[game]
    return Setup.of(played, played.choose(rules, preset), deck_named(deck) if deck else None)


def seat_a_class(pupils=3, bots=0, **setup):
    """One table in an open lesson. Returns its match and the pupils, by seat."""
    teacher, _ = Teacher.objects.get_or_create(username="ingrid")
    school_class = create_class(teacher, "9B", NAMES[:pupils])
    lesson = lessons.start(school_class, setup_for(**setup), table_size=4)
    students = list(school_class.students.order_by("pk"))
    sitters = [*students, *[Strength.STRONG] * bots]
    return matches.open_table(lesson.setup, sitters, lesson), students


def position_of(match):
    """Folded afresh from what is stored."""
    return move_log.fold(Match.objects.get(pk=match.pk))


def best_move(position, seat):
    """As the browser would send it, or None where the seat has nothing to do."""
    game = position.game
    key = game.answer_key(position.deal)
    plan = game.bot(position.view(seat), key, Strength.STRONG, position.last_at, Random(0))
    return plan and msgspec.json.decode(msgspec.json.encode(plan.move))


def session_cookie(person):
    request = RequestFactory().get("/")
    request.session = SessionStore()
    if isinstance(person, Teacher):
        auth.login(request, person)
    else:
        log_in(request, person)
    request.session.save()
    return settings.SESSION_COOKIE_NAME, request.session.session_key


def logged_in_at(client):
    [person] = people_with([client.session.session_key])
    return person


def redeal(match, **changes):
    """Arrange the deal of a match that has not begun."""
    match.deal_json = msgspec.json.encode(msgspec.structs.replace(match.deal, **changes)).decode()
    match.save()
    del match.deal


def arranged(**position):
    """A stored match of Algebra Eights that begins as the position is drawn."""
    deal = eights(**position).deal
    match, pupils = seat_a_class(len(deal.hands))
    redeal(match, **msgspec.structs.asdict(deal))
    return match, pupils


def wrong_answer(position, seat):
    """To a card that is open, an untried one if there is any. None where the seat has none."""
    task = min(position.view(seat).tasks, key=lambda task: bool(task.hint), default=None)
    if task is None:
        return None
    key = position.game.answer_key(position.deal)
    excluded = key.simplify(task.text), task.hint and task.hint.taken_for
    choices = task.choices or choices_for(task.text, key, Random(0))
    answer = next(choice for choice in choices if choice not in excluded)
    return {"do": "solve", "task": task.key, "answer": answer}
