"""Classes in mid-lesson, half of them at each game, and the matches that they have behind them."""

from dataclasses import dataclass, field
from itertools import cycle
from random import Random

from django.core.management import call_command
from django.db import connection, transaction
from django.db.models import Q
from msgspec.json import encode

from classroom.accounts.models import Teacher
from classroom.play import lessons, play_time
from classroom.play.dealing import matches
from classroom.play.log import days
from classroom.play.models import Evidence, Lesson, Match, Move, Score, Seat, Table
from classroom.roster.enrolment import create_class
from games.engine.players import Player
from tests.load.seats import SEATS
from tests.played import play_and_store
from tests.tables import NAMES, session_cookie, setup_for

CLASS_SIZE = 32
GAMES = ({"game": "eights"}, {"game": "nine-alike"})


@dataclass
class Class:
    pk: int
    lesson: Lesson
    pupils: list
    teacher_cookie: tuple
    cookies: dict = field(default_factory=dict)
    """Of the pupils who are logged in."""

    @property
    def groups(self):
        return [self.pupils[first:][:SEATS] for first in range(0, len(self.pupils), SEATS)]


def forget_all():
    call_command("migrate", verbosity=0)
    call_command("flush", interactive=False)


@transaction.atomic
def new_class(size, game):
    """With its lesson open, and nothing dealt."""
    teacher = Teacher.objects.create(username=f"teacher-{Teacher.objects.count()}")
    names = [f"{name} {number}" for number, name in zip(range(size), cycle(NAMES))]
    school_class = create_class(teacher, "9B", names)
    lesson = lessons.start(school_class, setup_for(**game), SEATS)
    pupils = list(school_class.students.order_by("pk"))
    return Class(school_class.pk, lesson, pupils, session_cookie(teacher))


def new_school(pupils):
    sizes = [min(CLASS_SIZE, pupils - first) for first in range(0, pupils, CLASS_SIZE)]
    return [new_class(size, game) for size, game in zip(sizes, cycle(GAMES))]


def deal(school):
    """Log the pupils in, too."""
    for one in school:
        with transaction.atomic():
            one.cookies = {pupil: session_cookie(pupil) for pupil in one.pupils}
        for number, group in enumerate(one.groups, 1):
            matches.open_table(one.lesson.setup, group, one.lesson, number)


def play_for_twenty_minutes():
    for lesson in Lesson.objects.filter(ended=None):
        lesson.length = "20"
        play_time.begin(lesson)
        lesson.save()


@transaction.atomic
def give_history(school, matches_each):
    """One match is played, and every group gets copies of it in a lesson that has ended."""
    first = school[0]
    setup = first.lesson.setup
    cards = setup.game.deal(setup.chosen, setup.deck, [Player()] * SEATS, Random(1))
    model = matches.open_table(setup, first.groups[0], deal_json=encode(cards).decode())
    play_and_store(model)
    for one in school:
        past = Lesson.objects.create(
            school_class_id=one.pk, setup=model.table.setup, table_size=SEATS, ended=model.ended
        )
        for number, group in enumerate(one.groups, 1):
            table = Table.objects.create(lesson=past, number=number, setup=past.setup)
            _copy(model, table, group, matches_each)


def _copy(model, table, group, copies):
    Match.objects.bulk_create(
        Match(table=table, number=number + 1, deal_json=model.deal_json, ended=model.ended)
        for number in range(copies)
    )
    Seat.objects.bulk_create(
        Seat(match=match, number=number, student=pupil)
        for match in table.matches.all()
        for number, pupil in enumerate(group)
    )
    matches_here = (
        "FROM play_move old, play_match new WHERE old.match_id = %s AND new.table_id = %s"
    )
    _copy_rows(Move, {"match_id": "new.id"}, matches_here, model, table)
    for kind, changed in (Score, {}), (Evidence, {"student_id": "new.student_id"}):
        seats_here = (
            f"FROM {kind._meta.db_table} old JOIN play_seat was ON was.id = old.seat_id"
            " JOIN play_seat new ON new.number = was.number JOIN play_match copy"
            " ON copy.id = new.match_id WHERE was.match_id = %s AND copy.table_id = %s"
        )
        _copy_rows(kind, {"seat_id": "new.id", **changed}, seats_here, model, table)
    days.sum_up(days.days_in(Q(seat__match__table=table)))


def _copy_rows(kind, changed, source, model, table):
    columns = [one.column for one in kind._meta.concrete_fields if not one.primary_key]
    names = ", ".join(f'"{column}"' for column in columns)
    values = ", ".join(changed.get(column, f'old."{column}"') for column in columns)
    with connection.cursor() as cursor:
        cursor.execute(
            f"INSERT INTO {kind._meta.db_table} ({names}) SELECT {values} {source}",
            (model.pk, table.pk),
        )
