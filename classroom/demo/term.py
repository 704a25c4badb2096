"""Weekly lessons that model pupils play through the real engine and log."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import islice
from random import Random

from django.db import transaction
from django.db.models import (
    DurationField,
    ExpressionWrapper,
    IntegerField,
    OuterRef,
    Q,
    Subquery,
    Value,
)
from django.db.models.functions import Cast
from django.utils import timezone

from classroom.demo.example_class import Character, characters_of
from classroom.play import lessons
from classroom.play.dealing import matches
from classroom.play.dealing.seating import table_sizes
from classroom.play.log import days, move_log
from classroom.play.models import Evidence, Lesson, Match, Move, Setup
from classroom.roster.models import SchoolClass
from games.cards.builtin import builtin_deck
from games.engine.simulation import play_as
from games.registry import GAMES

GAME = GAMES["eights"]
# One deck for each week. The last is what a visitor's own match is dealt from.
TERM = ("fractions",) * 4 + ("powers",) * 2 + ("linear",) * 4
LESSON_LASTS = timedelta(minutes=45)
GETTING_SEATED = timedelta(minutes=4)


@transaction.atomic
def play_term(school_class: SchoolClass, decks: Sequence[str], chance: Random) -> None:
    characters = characters_of(school_class, chance)
    for week, deck in enumerate(decks):
        started = _last_school_morning() - timedelta(weeks=len(decks) - 1 - week)
        earlier = decks[:week].count(deck)
        lesson = lessons.start(school_class, _setup(deck), GAME.best_players)
        present = [one for one in characters if chance.random() < one.attendance]
        queue = iter(chance.sample(present, len(present)))
        sizes = table_sizes(len(present), lesson.table_size, GAME.players)
        for number, size in enumerate(sizes, start=1):
            table = list(islice(queue, size))
            pupils = [one.pupil for one in table]
            # The same cards in every week with a deck, since their algebra is most of the wait.
            deal_json = matches.shuffle(lesson.setup, pupils, draw=0)
            match = matches.open_table(lesson.setup, pupils, lesson, number, deal_json=deal_json)
            play(match, table, earlier, chance)
            backdate(match, started + GETTING_SEATED)
        lessons.end(lesson)
        Lesson.objects.filter(pk=lesson.pk).update(started=started, ended=started + LESSON_LASTS)


def _last_school_morning() -> datetime:
    day = timezone.localtime().replace(hour=10, minute=0, second=0, microsecond=0)
    day -= timedelta(days=1)
    return day - timedelta(days=max(day.isoweekday() - 5, 0))


def _setup(deck: str) -> Setup:
    return Setup.of(GAME, GAME.choose({}), builtin_deck(deck))


def play(match: Match, table: Sequence[Character], earlier: int, chance: Random) -> None:
    played = play_as(move_log.fold(match), [one.after(earlier) for one in table], chance)
    position, moves = move_log.fold(match, []), []
    for number, entry in enumerate(played.entries):
        # A move without a browser's id would be taken for a bot's.
        token = "" if entry.seat is None else f"simulated-{number}"
        moves.append(move_log.next_move(match.pk, position, entry, token))
        position.append(entry)
    move_log.append(moves)


def backdate(match: Match, started: datetime) -> None:
    moves = Move.objects.filter(match=match)
    # On SQLite, Django multiplies a duration by a plain integer field only.
    since_start = Cast("table_ms", IntegerField()) * timedelta(milliseconds=1)
    moves.update(stored=Value(started) + ExpressionWrapper(since_start, DurationField()))
    stored = moves.values("stored")
    made = Subquery(stored.filter(number=OuterRef("move_number")))
    tries = Q(seat__match=match)
    played_on = days.days_in(tries)
    Evidence.objects.filter(tries).update(made=made, day=started.date())
    days.sum_up([*played_on, *days.days_in(tries)])
    Match.objects.filter(pk=match.pk).update(started=started, ended=Subquery(stored.reverse()[:1]))
