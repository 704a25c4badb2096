"""Opening a table with a match at it: in a lesson, or for any other purpose."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple, Self

import msgspec
from django.db import transaction
from django.db.models import Max
from msgspec.structs import replace

from classroom import jobs
from classroom.accounts.models import Teacher
from classroom.db import locks
from classroom.db.raw_sql import marks, rows
from classroom.play.dealing import shuffling
from classroom.play.log.learning import Histories
from classroom.play.models import Lesson, Match, Seat, Setup, Table
from classroom.roster.models import Student
from games.engine.players import Player, Strength

Sitter = Student | Teacher | Strength

# Raw SQL, since these run under the write lock.
SEATS_IN_LESSON = """
    SELECT seat.student_id, seat.stand_in, seat."left", seat.kept FROM play_table t
    JOIN play_match m ON m.table_id = t.id JOIN play_seat seat ON seat.match_id = m.id
    WHERE t.lesson_id = %s AND seat.student_id IN ({}) ORDER BY m.id
"""
KEPT = """
    SELECT number, bot_strength, student_id, teacher_id, kept FROM play_seat
    WHERE match_id = %s
"""


class Cards(NamedTuple):
    """A deal that is ready to be stored."""

    setup: Setup
    sitters: Sequence[Sitter]
    deal_json: str
    has_target: bool
    draw: int | None = None

    @classmethod
    def of(
        cls, setup: Setup, sitters: Sequence[Sitter], deal_json: str, draw: int | None = None
    ) -> Self:
        deal = msgspec.json.decode(deal_json, type=setup.game.deal_type)
        return cls(setup, sitters, deal_json, setup.game.plays_on(deal, [0] * len(sitters)), draw)


def open_table(
    setup: Setup,
    sitters: Sequence[Sitter],
    lesson: Lesson | None = None,
    number: int = 1,
    deal_json: str = "",
) -> Match:
    """In a lesson, the table's plan is made to fit."""
    cards = Cards.of(setup, sitters, deal_json or shuffle(setup, sitters))
    with transaction.atomic(savepoint=False):
        match = open_match(cards, lesson, number)
        if lesson:
            plan, _is_new = lesson.plans.update_or_create(
                number=number, defaults={"table": match.table}
            )
            plan.pupils.set(sitter for sitter in sitters if isinstance(sitter, Student))
        return match


def open_match(
    cards: Cards,
    lesson: Lesson | None,
    number: int = 1,
    after: tuple[int, int] | None = None,
    purpose: Table.Purpose | None = None,
) -> Match:
    """In a transaction. `after` is the id and number of the match whose series it goes on with."""
    purpose = purpose or _purpose(lesson, cards.sitters)
    table = Table.objects.create(
        purpose=purpose, lesson=lesson, number=number, setup=cards.setup, draw=cards.draw
    )
    match = Match.objects.create(
        table=table, number=after[1] + 1 if after else 1, deal_json=cards.deal_json
    )
    pupils = [sitter.pk for sitter in cards.sitters if isinstance(sitter, Student)]
    away, points = _brought_to(lesson, pupils) if lesson and pupils else (set(), {})
    # Bots, and those who play on their own, keep their seats through a series.
    earlier = {row[:-1]: row[-1] for row in rows(KEPT, after[0])} if after else {}
    seats = [_seat(match, place, sitter) for place, sitter in enumerate(cards.sitters)]
    for seat in seats:
        same_seat = seat.number, seat.bot_strength, seat.student_id, seat.teacher_id
        seat.kept = points.get(seat.student_id or 0, earlier.get(same_seat, 0))
        seat.total = seat.kept if after or cards.has_target else None
        seat.stand_in = seat.student_id in away
    Seat.objects.bulk_create(seats)
    return match


def deal_again(last: Match) -> None:
    """Outside lessons a series keeps its players, unless they have begun something else."""
    seats = list(last.seats.select_related("student", "teacher"))
    sitters = [sitter for seat in seats if not seat.left and (sitter := sitter_in(seat))]
    people = [sitter for sitter in sitters if not isinstance(sitter, Strength)]
    if len(sitters) < len(seats):
        return
    cards = Cards.of(last.table.setup, sitters, shuffle(last.table.setup, sitters))
    with transaction.atomic():
        locks.lock_instances(*people)
        if not any(person.seats.filter(match__gt=last.pk).exists() for person in people):
            open_match(cards, None, after=(last.pk, last.number))


def next_draw(setup: Setup, pupils: Iterable[Student]) -> int | None:
    """One that none of the pupils has had, however they have been seated."""
    if not setup.stock_id:
        return None
    theirs = Table.objects.filter(matches__seats__student__in=pupils, setup__stock=setup.stock_id)
    last: int = theirs.aggregate(last=Max("draw", default=-1))["last"]
    return last + 1


def shuffle(
    setup: Setup,
    sitters: Sequence[Sitter],
    histories: Histories | None = None,
    draw: int | None = None,
) -> str:
    """Never in a transaction, where other tables' moves would wait for the algebra."""
    histories = histories or Histories()
    players = [histories.player(one) if isinstance(one, Student) else Player() for one in sitters]
    players = [replace(player, draw=draw) for player in players]

    def deal(deck_json: str) -> str:
        cards = deck_json, players, setup.sections, setup.stock_id
        return jobs.run_deal(partial(shuffling.deal_json, setup.game_id, setup.chosen, *cards))

    if not setup.stock_id:
        return deal(setup.deck_json)
    return deal("") or deal(msgspec.json.encode(setup.whole_deck).decode())


def _purpose(lesson: Lesson | None, sitters: Sequence[Sitter]) -> Table.Purpose:
    if lesson:
        return Table.Purpose.LESSON
    is_trial = any(isinstance(sitter, Teacher) for sitter in sitters)
    return Table.Purpose.TRIAL if is_trial else Table.Purpose.PRACTICE


def _seat(match: Match, number: int, sitter: Sitter) -> Seat:
    return Seat(
        match=match,
        number=number,
        student=sitter if isinstance(sitter, Student) else None,
        teacher=sitter if isinstance(sitter, Teacher) else None,
        bot_strength=sitter if isinstance(sitter, Strength) else "",
    )


def _brought_to(lesson: Lesson, pupils: list[int]) -> tuple[set[int], dict[int, int]]:
    """Those whose last seat a bot was playing, and each one's points towards a target."""
    is_away, points = dict[int, bool](), {}
    query = SEATS_IN_LESSON.format(marks(pupils))
    for pupil, stand_in, left, kept in rows(query, lesson.pk, *pupils):
        points[pupil] = kept
        is_away[pupil] = is_away.get(pupil, False) if left else bool(stand_in)
    return {pupil for pupil in is_away if is_away[pupil]}, points


def sitter_in(seat: Seat) -> Sitter | None:
    """None for a player who has been erased."""
    return Strength(seat.bot_strength) if seat.bot_strength else seat.student or seat.teacher
