"""Who the dashboard says needs the teacher, and what it leaves for the discussion."""

import weakref
from datetime import timedelta

import pytest
from django.utils import timezone

from classroom.play import lessons
from classroom.play.dashboard import discussion, following
from classroom.play.dashboard.board import Board
from classroom.play.dashboard.following import Try
from classroom.play.dashboard.needs import Need, need_from
from classroom.play.dealing import matches
from classroom.play.models import Lesson, Match, Move, Score, Seat
from games.learning.diagnosis import Diagnosis
from games.learning.evidence import Evidence, Kind
from tests.classroom.play.playing import let_time_run_out, store, table_of
from tests.tables import best_move, position_of, setup_for, wrong_answer


@pytest.fixture
def match(lesson, pupils):
    return table_of(lesson, pupils[:2])


def needs(lesson):
    lesson.refresh_from_db()
    return [(row.pupil, row.need.kind) for row in Board(lesson).in_need if row.seat]


def began(seconds_ago):
    then = timezone.now() - timedelta(seconds=seconds_ago)
    Match.objects.update(started=then)
    Lesson.objects.update(resumed=then)
    Seat.objects.update(heard=timezone.now() + timedelta(minutes=5))


def tries(text, kind=Kind.TYPED):
    """A letter a try: + right, ? a quick wrong one, - a slow one, a or b a named mistake."""
    start = timezone.now()
    return [
        Try(
            Evidence("2(x+1)", kind, sign == "+", (), Diagnosis("", "", sign.strip("+-?"))),
            start + timedelta(minutes=number),
            1000 if sign == "?" else 9000,
        )
        for number, sign in enumerate(text)
    ]


@pytest.mark.parametrize(
    ("answers", "need"),
    [
        ("ab ab ab", Need("repeating", 3, "a", is_ambiguous=True)),
        ("ab ab ab b", Need("repeating", 4, "b")),
        ("ac bc c", Need("repeating", 3, "c")),
    ],
)
def test_the_other_answers_decide_which_mistake_is_repeated(answers, need):
    told = (Diagnosis("", "", first, others=tuple(rest)) for first, *rest in answers.split())
    wrong = (Evidence("2(x+1)", Kind.TYPED, False, (), one) for one in told)
    assert need_from([Try(one, timezone.now(), 9000) for one in wrong]) == need


@pytest.mark.parametrize(
    ("text", "need"),
    [
        ("", None),
        ("+a+b+?", None),
        ("a+ba", None),
        ("a+baa", Need("repeating", 3, "a")),
        ("aaa++++", None),
        ("?+?+?", Need("guessing", 3)),
        ("+-a-", Need("struggling", 3)),
        ("---+", None),
    ],
)
def test_what_the_latest_tries_show(text, need):
    assert need_from(tries(text)) == need


def test_a_mistake_is_named_only_from_typed_answers():
    assert need_from(tries("a+a+a+", Kind.CHOSEN)) is None


def test_the_offline_come_before_the_stuck_and_a_bot_ends_the_need(lesson, match, pupils, tap):
    began(seconds_ago=50)
    match.seats.filter(number=1).update(heard=timezone.now() - timedelta(seconds=20))
    assert needs(lesson) == [(pupils[1], "offline"), (pupils[0], "stuck")]
    tap("stand_in", pupils[1].pk)
    assert needs(lesson) == [(pupils[0], "stuck")]
    tap("give_back", pupils[1].pk)
    assert len(needs(lesson)) == 2


def test_nobody_is_stuck_in_a_pause_after_one_or_within_their_extra_time(
    lesson, match, pupils, tap
):
    began(seconds_ago=50)
    tap("pause")
    assert not needs(lesson)
    tap("resume")
    assert not needs(lesson)
    began(seconds_ago=50)
    tap("fit_pupil", pupils[0].pk, time=200)
    assert not needs(lesson)


def test_a_pupil_whose_turns_run_out_is_noticed(lesson, match, pupils):
    began(seconds_ago=0)
    let_time_run_out(match)
    while position_of(match).state.turn == 1:
        store(match, best_move)
    assert not needs(lesson)
    let_time_run_out(match)
    assert needs(lesson) == [(pupils[0], "lapsing")]


def test_a_bots_moves_are_not_the_pupils(lesson, match, pupils, client):
    began(seconds_ago=0)
    for _ in range(3):
        store(match, wrong_answer, ms=500, token="")
    assert not needs(lesson)
    assert not discussion.topics_of(lesson)
    for _ in range(3):
        store(match, wrong_answer, ms=500)
    assert needs(lesson) == [(pupils[0], "guessing")]
    assert client.get(f"/moves/{match.seats.first().pk}/").text.count("By a bot") >= 3


def test_a_refresh_folds_only_the_new_moves(lesson, match, monkeypatch):
    store(match, wrong_answer)
    Board(lesson)
    store(match, wrong_answer)
    read, entry_of = [], following.entry_of
    monkeypatch.setattr(following, "entry_of", lambda m, g: read.append(m.number) or entry_of(m, g))
    assert Board(lesson).tiles[0].rows[0].progress.tries[1:]
    assert read == [1]


def test_a_second_try_is_no_try(lesson, match):
    task = position_of(match).view(0).tasks[0]
    store(match, wrong_answer)
    right = {"do": "solve", "task": task.key, "answer": match.deal.key.simplify(task.text)}
    store(match, lambda position, seat: right)
    [row, _other] = Board(lesson).tiles[0].rows
    assert [one.evidence.right for one in row.progress.tries] == [False]


def test_working_out_of_turn_neither_hides_missed_turns_nor_holds_up_the_other(
    lesson, match, pupils
):
    began(seconds_ago=50)
    store(match, wrong_answer, seat=1)
    assert needs(lesson) == [(pupils[0], "stuck")]
    let_time_run_out(match)
    store(match, wrong_answer, seat=0)
    while position_of(match).state.turn == 1:
        store(match, best_move)
    let_time_run_out(match)
    assert needs(lesson) == [(pupils[0], "lapsing")]


def test_a_pupil_who_works_no_cards_out_while_others_do_is_noticed(lesson, match, pupils):
    began(seconds_ago=100)
    assert needs(lesson) == [(pupils[0], "stuck")]
    store(match, wrong_answer)
    assert needs(lesson) == [(pupils[1], "not-working")]
    store(match, wrong_answer, seat=1)
    assert not needs(lesson)


def test_a_table_where_nobody_trades_is_one_need(school_class, pupils, client):
    lesson = lessons.start(school_class, setup_for("nine-alike"), table_size=4)
    match = matches.open_table(lesson.setup, pupils[:4], lesson)
    let_time_run_out(match)
    began(seconds_ago=50)
    Move.objects.update(stored=timezone.now() - timedelta(seconds=50))
    lesson.refresh_from_db()
    at_tables = [row for row in Board(lesson).in_need if row.table]
    assert [(row.pupil, row.need.kind) for row in at_tables] == [(None, "idle")]
    assert "Nobody is moving" in client.get(f"/lessons/{lesson.pk}/").text


def test_tries_outlast_their_match_which_leaves_memory(lesson, match, pupils, monkeypatch):
    began(seconds_ago=0)
    for _ in range(3):
        store(match, wrong_answer, ms=500)
    first = weakref.ref(Board(lesson).tiles[0].rows[0].progress)
    lessons.end_tables(lesson)
    table_of(lesson, pupils[:2])
    second = weakref.ref(Board(lesson).tiles[0].rows[0].progress)
    following.forget_unwatched()
    assert (first(), len(second().tries)) == (None, 3)
    monkeypatch.setattr(following, "SECONDS_REMEMBERED", 0)
    following.forget_unwatched()
    assert second() is None
    assert needs(lesson) == [(pupils[0], "guessing")]


def test_a_stored_answer_that_two_mistakes_give_stays_ambiguous(lesson, match, pupils):
    for _ in range(3):
        store(match, wrong_answer)
    lessons.end_tables(lesson)
    pupils[0].evidence.update(kind=Kind.TYPED, mistake="a", other_mistakes="b", took_ms=9000)
    stored = following.stored_tries(lesson.pk, [pupils[0].pk])[pupils[0].pk]
    assert need_from(stored) == Need("repeating", 3, "a", is_ambiguous=True)


def test_the_discussion_has_the_card_and_its_steps_and_no_name(lesson, match, pupils, client):
    store(match, wrong_answer)
    [(_number, _seat, wrong)] = position_of(match).evidence()
    for _ in ("open", "ended"):
        [topic] = discussion.topics_of(lesson)
        assert (topic.example.text, topic.wrong + topic.perhaps) == (wrong.text, 1)
        page = client.get(f"/lessons/{lesson.pk}/discuss/").text
        assert 'class="steps' in page
        assert not any(pupil.name.split()[0] in page for pupil in pupils)
        lessons.end(lesson)


def test_the_standings_show_only_the_top_and_nothing_that_a_bot_won(lesson, pupils, tap):
    store(table_of(lesson, pupils[:5]), wrong_answer)
    tap("stand_in", pupils[0].pk)
    tap("end_tables")
    for pupil, points in zip(pupils, [9, 4, 3, 2, 1], strict=False):
        Score.objects.filter(seat__student=pupil).update(points=points)
    [(_game, leaders)] = discussion.leaders_of(lesson)
    assert [leader.pupil for leader in leaders] == pupils[1:4]
