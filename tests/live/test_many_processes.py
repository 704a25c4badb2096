"""Several processes on one PostgreSQL, with a table's pupils spread over them."""

import signal
import time
from contextlib import ExitStack, contextmanager
from itertools import cycle, pairwise
from random import Random

import pytest
from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import connection

from classroom.accounts.models import Teacher
from classroom.play import lessons
from classroom.play.log import move_log
from classroom.play.models import Lesson
from classroom.roster.enrolment import create_class
from games.eights.bot import MS_TO_THINK
from tests.live.polling import Polling
from tests.live.sockets import PATIENCE, Socket, Wait
from tests.live.test_control import tap, told
from tests.live.test_crashes import fetch
from tests.serving import ForkedServer
from tests.tables import best_move, position_of, redeal, seat_a_class, session_cookie, setup_for

pytestmark = pytest.mark.postgresql

DRAW = {"do": "draw"}


@pytest.fixture(scope="module")
def three_servers(django_db_setup):
    with ExitStack() as stack:
        servers = [stack.enter_context(ForkedServer(settings.DATA)) for _ in range(3)]
        yield servers
        for server in servers:
            server.expects_errors = True


@pytest.fixture
def servers(three_servers, transactional_db):
    for server in three_servers:
        if server.process.poll() is not None:
            server.start()
        fetch(server, "/healthz", ("no", "login"))
    return three_servers


@pytest.fixture
def sit():
    with ExitStack() as sockets:
        yield lambda server, match, person: sockets.enter_context(Socket(server, match, person))


class RoundRobin(Polling):
    def __init__(self, servers, match, person):
        super().__init__(servers[0], match, person)
        self._ports = cycle(server.port for server in servers)
        self.headers["Host"] = f"127.0.0.1:{servers[0].port}"

    def request(self, *arguments, **headers):
        self._port = next(self._ports)
        return super().request(*arguments, **headers)


def table_of(pupils, **changes):
    """It is seat 0's turn."""
    match, pupils = seat_a_class(pupils, preset="classic")
    redeal(match, dealer=len(pupils) - 1, **changes)
    return match, pupils


def now_at(socket):
    socket.connection.send('{"type": "ping"}')
    wait = Wait()
    while (message := socket.receive(wait.left()))["type"] != "pong":
        pass
    return message["now"]


def until(is_so):
    give_up = time.monotonic() + PATIENCE
    while not is_so():
        assert time.monotonic() < give_up
        time.sleep(0.05)


def stands_still(socket):
    before = now_at(socket)
    time.sleep(0.05)
    return now_at(socket) == before


def rows(query):
    with connection.cursor() as cursor:
        cursor.execute(query)
        return cursor.description and cursor.fetchall()


def store(match, seat, move, token):
    """As another process would, whose notice is lost."""
    position = position_of(match)
    entry = position.decide(seat, position.read_move(move), position.last_at, Random(0))
    move_log.append([move_log.next_move(match.pk, position, entry, token)])


def play(match, sockets, moves):
    """Until the match is over or so many are made. Each is sent on the whole log, unseen or not."""
    position = position_of(match)
    for seat in [*range(len(sockets))] * moves:
        if not moves or position.result:
            break
        if move := best_move(position, seat):
            answer = sockets[seat].move(move, seen=len(position.entries))
            # On a slow machine the countdown of Nine Alike may get there first.
            assert answer in ("accepted", "started"), move
            moves -= 1
            for row in match.moves.filter(number__gte=len(position.entries)):
                position.append(move_log.entry_of(row, match.game))
    for socket in sockets:
        socket.catch_up(len(position.entries))
    return position


@contextmanager
def frozen(process):
    process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        process.send_signal(signal.SIGCONT)


@pytest.mark.parametrize("game", ["eights", "nine-alike"])
def test_three_pupils_on_three_processes_play_at_one_table(servers, sit, game):
    match, pupils = seat_a_class(3, game=game, preset="classic")
    sockets = [sit(server, match, pupil) for server, pupil in zip(servers, pupils, strict=True)]
    position = play(match, sockets, moves=40)
    assert {entry.seat for entry in position.entries} >= {0, 1, 2}
    for seat, socket in enumerate(sockets):
        assert set(socket.parts["hand"]) == {card.key for card in position.view(seat).hand}
    assert all(one.at <= later.at for one, later in pairwise(position.entries))


def test_a_process_that_is_behind_reads_before_it_refuses_and_catches_up_unasked(servers, sit):
    match, pupils = table_of(2)
    first, second = sit(servers[0], match, pupils[0]), sit(servers[1], match, pupils[1])
    assert second.move(DRAW, token="early") == "not-your-turn"
    store(match, 0, DRAW, "elsewhere")
    assert first.move(DRAW, token="elsewhere") == "repeated"
    while move := best_move(position_of(match), 0):
        store(match, 0, move, f"move-{match.moves.count()}")
    seen = match.moves.count()
    assert second.move(DRAW, token="mine", seen=seen) == "accepted"
    assert second.move(DRAW, token="early") == "not-your-turn"
    assert sit(servers[2], match, pupils[1]).move(DRAW, token="mine") == "repeated"

    store(match, 1, best_move(position_of(match), 1), "unannounced")
    first.catch_up(seen + 2)
    lessons.pause(Lesson.objects.get())
    told(first, paused=True)
    lessons.resume(Lesson.objects.get())
    assert first.move({"do": "wake"}) == "awake"


def test_the_same_move_sent_to_every_process_at_once_is_made_once(servers, sit):
    match, pupils = table_of(2)
    tabs = [sit(server, match, pupils[0]) for server in servers]
    for tab in tabs:
        tab.send(DRAW, token="same", seen=0)
    assert sorted(tab.answer_to("same") for tab in tabs) == ["accepted", "repeated", "repeated"]
    assert match.moves.count() == 1


def test_all_keep_one_time_and_the_teacher_reaches_them_from_any_process(servers, sit):
    match, pupils = table_of(2)
    first = sit(servers[0], match, pupils[0])
    until(lambda: now_at(first) > 1000)
    second = sit(servers[1], match, pupils[1])
    assert second.received[0]["now"] > 700
    assert now_at(first) - 300 < now_at(second) < now_at(first) + 300

    tap(servers[2], "pause")
    stopped = told(first, paused=True)["now"]
    told(second, paused=True)
    until(lambda: now_at(second) == stopped)
    assert second.move(DRAW) == "paused"
    tap(servers[2], "resume")
    until(lambda: now_at(second) > stopped)

    tap(servers[2], f"pupils/{pupils[1].pk}/bot")
    told(second, stand_in=True)
    Session.objects.filter(pk=second.cookie[1]).delete()
    assert second.close_code() == 4401
    tap(servers[2], "tables/end")
    while not first.parts["standings"]:
        first.receive()


def test_a_table_that_is_taken_up_again_waits_for_pupils_on_any_process(servers, sit):
    match, pupils = table_of(2)
    store(match, 0, DRAW, "before")
    first = sit(servers[0], match, pupils[0])
    assert stands_still(first)
    second = sit(servers[1], match, pupils[1])
    until(lambda: now_at(second) > 0)
    assert 0 < now_at(first) < 8000, "it went on only because it gave up waiting"


def test_a_move_that_was_held_up_elsewhere_costs_the_next_pupil_no_time(servers, sit):
    match, pupils = table_of(2)
    leader = sit(servers[0], match, pupils[1])
    until(lambda: now_at(leader) > 2000)
    store(match, 0, DRAW, "late")
    leader.catch_up(1)
    assert leader.received[-1]["now"] < 1000


def test_each_turn_times_out_once(servers, sit):
    match, pupils = table_of(3, turn_ms=(1000,) * 3)
    sockets = [sit(server, match, pupil) for server, pupil in zip(servers, pupils, strict=True)]
    for socket in sockets:
        socket.catch_up(3)
    times = [0, *match.moves.values_list("table_ms", flat=True)]
    assert len(times) == 4
    assert all(later - one >= 1000 for one, later in pairwise(times))


def test_a_connection_over_plain_http_is_served_by_whichever_process_is_asked(servers, sit):
    match, pupils = table_of(2)
    other, polling = sit(servers[1], match, pupils[1]), RoundRobin(servers, match, pupils[0])
    polling.open()
    assert len(polling.until(type="view")["parts"]["hand"]) == 7
    move = {"type": "move", "id": "a", "seen": 0, "move": DRAW}
    assert polling.send(move) == {}
    assert polling.until(accepted="a")["seen"] == 1
    other.catch_up(1)
    for number in range(3):
        polling.send(move)
        assert polling.until(code="repeated")["n"] == 3 + number

    stranger = RoundRobin(servers, match, pupils[1])
    stranger.line = polling.line
    assert [stranger.collect() for _ in servers] == [{"closed": 4001}] * 3
    Session.objects.all().delete()
    assert polling.close_code() == 4401


def test_requests_and_answers_too_long_for_one_notification_are_relayed_whole(servers):
    match, pupils = table_of(2)
    polling = RoundRobin(servers, match, pupils[0])
    polling.open()
    polling.until(type="view")
    # The previews go to the third process, and are collected from the second.
    texts = ["å" * 600] * 10
    assert polling.send(*({"type": "preview", "text": text} for text in texts)) == {}
    polling.send({"type": "ping"})
    *previews, pong = polling.collect()["messages"]
    assert ([one["text"] for one in previews], pong["type"]) == (texts, "pong")


def test_a_frozen_leader_keeps_its_bots_and_periodic_tasks_until_it_is_given_up(servers, sit):
    match, pupils = table_of(2)
    on_the_leader, *others = (sit(server, match, pupils[1]) for server in servers)
    with frozen(servers[0].process):
        began = now_at(others[0])
        tap(servers[1], f"pupils/{pupils[0].pk}/bot")
        # The first process has had the periodic tasks too, since it started first.
        archived = create_class(Teacher.objects.get(), "9C", [])
        lesson = lessons.start(archived, setup_for(), table_size=4)
        archived.archived = True
        archived.save()
        others[0].catch_up(1)
        until(lambda: Lesson.objects.get(pk=lesson.pk).ended)
    assert match.moves.first().table_ms > began + MS_TO_THINK[1] + 500
    on_the_leader.catch_up(1)
    until(lambda: abs(now_at(on_the_leader) - now_at(others[0])) < 300)


def test_a_restart_of_postgresql_refuses_no_move_and_costs_no_turn(servers, sit, postgresql):
    match, pupils = table_of(2, turn_ms=(60_000, 60_000))
    sockets = [sit(servers[seat], match, pupils[seat]) for seat in range(2)]
    position = play(match, sockets, moves=2)
    seat, move = next((s, move) for s in range(2) if (move := best_move(position, s)))
    postgresql.kill()
    killed = max(map(now_at, sockets))
    token = sockets[seat].send(move)
    until(lambda: stands_still(sockets[1 - seat]))
    time.sleep(1)
    postgresql.start()
    connection.close()
    assert sockets[seat].answer_to(token) == "accepted"
    assert match.moves.get(token=token).table_ms < killed + 500
    play(match, sockets, moves=4)
    until(lambda: not any(map(stands_still, sockets)))


def test_a_notice_that_waits_out_a_restart_of_postgresql_does_not_bring_its_time_along(
    servers, sit, postgresql
):
    match, pupils = table_of(2)
    leader, follower = (sit(servers[seat], match, pupils[seat]) for seat in range(2))
    until(lambda: not stands_still(follower))
    with frozen(servers[1].process):
        assert leader.move(DRAW) == "accepted"
        postgresql.kill()
    until(lambda: stands_still(leader) and stands_still(follower))
    stopped = max(now_at(leader), now_at(follower))
    time.sleep(1)
    postgresql.start()
    connection.close()
    follower.catch_up(1)
    assert follower.received[-1]["now"] < stopped + 500


def test_a_database_that_hangs_costs_no_time_though_the_leader_is_the_last_to_say_so(
    servers, sit, postgresql
):
    match, pupils = table_of(2)
    leader, mover = sit(servers[0], match, pupils[1]), sit(servers[1], match, pupils[0])
    until(lambda: not stands_still(mover))
    with postgresql.connect(connection.settings_dict["NAME"]) as session, ExitStack() as hang:
        hang.enter_context(session.transaction())
        session.execute("LOCK TABLE play_move")
        hung = now_at(leader)
        until(lambda: stands_still(leader) and stands_still(mover))
        # The first is refused only after a read, and the second is judged right behind it.
        mover.send(DRAW, seen=99)
        token = mover.send(DRAW)
        now_at(mover)
        with frozen(servers[0].process):
            hang.close()
            assert mover.answer_to(token) == "accepted"
    assert match.moves.get().table_ms < hung + 500
    until(lambda: not (stands_still(leader) or stands_still(mover)))


def test_a_failure_to_store_on_one_process_gives_the_time_back_on_all(servers, sit):
    match, pupils = table_of(2)
    leader, mover = sit(servers[0], match, pupils[1]), sit(servers[1], match, pupils[0])
    until(lambda: now_at(leader) > 1500)
    teacher, lesson = session_cookie(Teacher.objects.get()), f"/lessons/{match.table.lesson_id}/"
    rows("ALTER TABLE play_move ADD CONSTRAINT full_disk CHECK (false)")
    try:
        before = now_at(leader)
        assert mover.move(DRAW) == "not-stored"
        until(lambda: now_at(leader) < before)
        until(lambda: fetch(servers[2], lesson, teacher)[1].count("cannot save just now") == 2)
    finally:
        rows("ALTER TABLE play_move DROP CONSTRAINT full_disk")
    assert mover.move(DRAW) == "accepted"


def test_a_move_whose_commit_is_made_but_not_confirmed_is_not_called_unsaved(servers, sit):
    match, pupils = table_of(2)
    mover, other = (sit(servers[seat], match, pupils[seat]) for seat in range(2))
    # A commit is now made, and then waits for a standby that never comes.
    rows("ALTER SYSTEM SET synchronous_standby_names = 'nobody'")
    try:
        rows("SELECT pg_reload_conf()")
        rows("CHECKPOINT")
        token = mover.send(DRAW)
        cut_off = """
            SELECT pg_terminate_backend(pid) FROM pg_stat_activity JOIN pg_locks USING (pid)
            WHERE wait_event = 'SyncRep' AND relation = 'play_move'::regclass
        """
        until(lambda: rows(cut_off))
    finally:
        rows("ALTER SYSTEM RESET synchronous_standby_names")
        rows("SELECT pg_reload_conf()")
    assert mover.answer_to(token) == "repeated"
    other.catch_up(1)
    assert match.moves.get().token == token


def test_processes_that_are_frozen_together_wake_at_the_last_move(servers, sit):
    match, pupils = table_of(2, turn_ms=(5000, 5000))
    first, second = sit(servers[0], match, pupils[0]), sit(servers[1], match, pupils[1])
    assert first.move(DRAW) == "accepted"
    second.catch_up(1)
    with frozen(servers[0].process), frozen(servers[1].process):
        time.sleep(5.5)
    assert now_at(second) == match.moves.get().table_ms
    until(lambda: not stands_still(first) and not stands_still(second))
    assert match.moves.count() == 1


def test_when_the_leader_is_killed_its_pupil_is_awaited_and_the_bot_plays_on(servers, sit):
    match, pupils = table_of(3)
    polling = RoundRobin(servers, match, pupils[2])
    polling.open()
    polling.until(type="view")
    other = sit(servers[1], match, pupils[1])
    tap(servers[0], f"pupils/{pupils[0].pk}/bot")
    servers[0].kill()
    until(lambda: stands_still(other))
    stopped = now_at(other)
    assert polling.collect() == {"closed": 4001}

    sit(servers[2], match, pupils[2])
    other.catch_up(1)
    first = match.moves.first()
    assert (first.seat, first.token) == (0, "")
    assert first.table_ms >= stopped + MS_TO_THINK[0]
