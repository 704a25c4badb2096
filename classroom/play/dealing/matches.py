"""Opening a table with a match at it: in a lesson, for practice or for a teacher's trial."""

from collections.abc import Sequence
from functools import partial

from django.db import transaction

from classroom import jobs
from classroom.accounts.models import Teacher
from classroom.db import locks
from classroom.db.raw_sql import rows
from classroom.play.dealing import shuffling
from classroom.play.log.learning import Histories
from classroom.play.models import Lesson, Match, Seat, Setup, Table, TablePlan
from classroom.roster.models import Student
from games.engine.players import Player, Strength

Sitter = Student | Teacher | Strength

# Raw SQL, since this runs under the write lock.
LATEST_SEATS = """
    SELECT seat.student_id, seat.stand_in, seat."left", seat.kept FROM play_table t
    JOIN play_match m ON m.table_id = t.id JOIN play_seat seat ON seat.match_id = m.id
    WHERE t.lesson_id = %s ORDER BY m.id
"""


def open_table(
    setup: Setup,
    sitters: Sequence[Sitter],
    lesson: Lesson | None = None,
    number: int = 1,
    deal_json: str = "",
    after: Match | None = None,
) -> Match:
    """`after` is the match before it at the same table, whose series it may go on with."""
    deal_json = deal_json or shuffle(setup, sitters)
    purpose = _purpose(lesson, sitters)
    with transaction.atomic(savepoint=False):
        table = Table.objects.create(purpose=purpose, lesson=lesson, number=number, setup=setup)
        if lesson:
            plan = lesson.plans.filter(number=number).first() or TablePlan(lesson=lesson)
            plan.number, plan.table_id = number, table.pk
            plan.save()
            plan.pupils.set(sitter for sitter in sitters if isinstance(sitter, Student))
        return _seat(table, sitters, deal_json, after if after and after.plays_on else None)


def deal_again(last: Match) -> None:
    """Outside lessons a series keeps its players, unless they have begun something else."""
    seats = list(last.seats.select_related("student", "teacher"))
    sitters = [sitter for seat in seats if not seat.left and (sitter := sitter_in(seat))]
    people = [sitter for sitter in sitters if not isinstance(sitter, Strength)]
    if len(sitters) < len(seats):
        return
    deal_json = shuffle(last.table.setup, sitters)
    with transaction.atomic():
        locks.lock_instances(*people)
        if not any(person.seats.filter(match__gt=last.pk).exists() for person in people):
            open_table(last.table.setup, sitters, deal_json=deal_json, after=last)


def shuffle(setup: Setup, sitters: Sequence[Sitter], histories: Histories | None = None) -> str:
    """Never in a transaction, where other tables' moves would wait for the algebra."""
    histories = histories or Histories()
    players = [histories.player(one) if isinstance(one, Student) else Player() for one in sitters]
    return jobs.run_deal(
        partial(shuffling.deal_json, setup.game_id, setup.chosen, setup.deck_json, players)
    )


def _purpose(lesson: Lesson | None, sitters: Sequence[Sitter]) -> Table.Purpose:
    if lesson:
        return Table.Purpose.LESSON
    is_trial = any(isinstance(sitter, Teacher) for sitter in sitters)
    return Table.Purpose.TRIAL if is_trial else Table.Purpose.PRACTICE


def _seat(table: Table, sitters: Sequence[Sitter], deal_json: str, before: Match | None) -> Match:
    match = table.matches.create(number=before.number + 1 if before else 1, deal_json=deal_json)
    is_series = bool(before) or match.game.plays_on(match.deal, [0] * len(sitters))
    away, pupils_points = _brought_to(table.lesson) if table.lesson else (set(), {})
    # Bots, and those who play on their own, keep their seats through a series.
    earlier = (
        {(seat.number, sitter_in(seat)): seat.kept for seat in before.seats.all()} if before else {}
    )
    seats = []
    for number, sitter in enumerate(sitters):
        pupil = sitter if isinstance(sitter, Student) else None
        kept = pupils_points.get(pupil.pk if pupil else 0, earlier.get((number, sitter), 0))
        seat = Seat(
            match=match,
            number=number,
            student=pupil,
            teacher=sitter if isinstance(sitter, Teacher) else None,
            bot_strength=sitter if isinstance(sitter, Strength) else "",
            stand_in=pupil is not None and pupil.pk in away,
            total=kept if is_series else None,
            kept=kept,
        )
        seats.append(seat)
    Seat.objects.bulk_create(seats)
    return match


def _brought_to(lesson: Lesson) -> tuple[set[int], dict[int, int]]:
    """The pupils whose last seat a bot was playing, and each pupil's points towards a target."""
    is_away, points = dict[int, bool](), {}
    for pupil, stand_in, left, kept in rows(LATEST_SEATS, lesson.pk):
        if pupil:
            points[pupil] = kept
            is_away[pupil] = is_away.get(pupil, False) if left else stand_in
    return {pupil for pupil in is_away if is_away[pupil]}, points


def sitter_in(seat: Seat) -> Sitter | None:
    """None for a player who has been erased."""
    return Strength(seat.bot_strength) if seat.bot_strength else seat.student or seat.teacher
