"""A class plays both games through a bad network, while its servers are killed again and again.

The seed fixes the pupils' pace, the proxy's lots and the waits between kills. The cards and the
order in which things arrive are left to chance, as they are in a classroom.
"""

import asyncio
import time
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import islice
from random import Random
from statistics import median

from django.db import connection

from classroom.accounts.models import Teacher
from classroom.play import lessons
from classroom.play.dealing import matches
from classroom.play.models import Match, Move
from classroom.roster.enrolment import create_class
from tests.faults.audit import Outage, faults_in
from tests.faults.proxy import Proxy
from tests.faults.pupil import Pupil, Told
from tests.faults.transports import over_http, over_socket
from tests.tables import setup_for

TABLE_SIZE = 4
CHANCE_OF_EACH_FAULT = 0.02
SECONDS_BEFORE_A_KILL = (0, 1.5)
SECONDS_TO_GO_ON = 60


@dataclass
class Report:
    faults: dict
    figures: dict


def fault_run(set_up, *, seed, kills, tables, on_kill=lambda number: None):
    """It uses the ORM from an event loop, so DJANGO_ALLOW_ASYNC_UNSAFE must be set."""
    chance, told = Random(seed), Told()
    pupils = [
        # One at each table is behind a filter that blocks sockets.
        Pupil(one, over_socket if n % TABLE_SIZE else over_http, Random(chance.random()), told)
        for n, one in enumerate(_seat_a_class(tables))
    ]
    outages, recoveries = [], defaultdict(list)

    async def kill_again_and_again():
        await _every_table_goes_on(told, tables, since=0)
        victims = set_up.victims(Random(chance.random()))
        for number, victim in enumerate(islice(victims, kills), 1):
            await asyncio.sleep(chance.uniform(*SECONDS_BEFORE_A_KILL))
            victim.kill()
            since = time.time()
            if victim.stops_play:
                told.may_read_the_log = False
                await asyncio.to_thread(victim.start)
                connection.close()
                told.may_read_the_log = True
                outages.append(Outage(since, time.time(), victim.seconds_to_notice))
                since = time.time()
            await _every_table_goes_on(told, tables, since)
            recoveries[victim.name].append(time.time() - since)
            if not victim.stops_play:
                await asyncio.sleep(since + victim.least_seconds_down - time.time())
                await asyncio.to_thread(victim.start)
            on_kill(number)

    async def lesson(port):
        # Made before the tasks, or each would have one of its own.
        connection.ensure_connection()
        try:
            async with asyncio.TaskGroup() as group:
                playing = [group.create_task(pupil.play(port)) for pupil in pupils]
                await kill_again_and_again()
                for task in playing:
                    task.cancel()
        finally:
            connection.close()

    with Proxy(set_up, seed=seed, faults=CHANCE_OF_EACH_FAULT) as proxy:
        asyncio.run(lesson(proxy.port))
    # It may have died with the database.
    connection.close()
    return Report(faults_in(told, outages), _figures(told, proxy, outages, recoveries))


def _seat_a_class(tables):
    names = [f"Pupil {number}" for number in range(tables * TABLE_SIZE)]
    school_class = create_class(Teacher.objects.create(username="faults"), "9F", names)
    eights = setup_for("eights", timer="30", target="100")
    nine_alike = setup_for("nine-alike", preset="classic", target="9999")
    nine_alike.save()
    lesson = lessons.start(school_class, eights, TABLE_SIZE)
    students = list(school_class.students.order_by("pk"))
    for number in range(tables):
        sitters = students[number * TABLE_SIZE :][:TABLE_SIZE]
        matches.open_table((eights, nine_alike)[number % 2], sitters, lesson, number + 1)
    return students


async def _every_table_goes_on(told, tables, since):
    give_up = time.monotonic() + SECONDS_TO_GO_ON
    while sum(made > since for made in told.last_accepted.values()) < tables:
        assert time.monotonic() < give_up, f"a table has stopped at {since}: {told.last_accepted}"
        await asyncio.sleep(0.05)


def _figures(told, proxy, outages, recoveries):
    by_game = Counter(Move.objects.values_list("match__table__setup__game_id", flat=True))
    return {
        **{f"kills of {victim}": len(seconds) for victim, seconds in recoveries.items()},
        "seconds down": round(sum(outage.up - outage.killed for outage in outages)),
        **{f"messages {fate}": proxy.done[fate] for fate in ("passed", "dropped", "delayed")},
        "messages repeated": proxy.done["repeated"],
        "moves sent": len(told.sent),
        "moves accepted": len(told.accepted),
        "of which learnt of by sending again": list(told.accepted.values()).count(None),
        "moves refused": len(told.refused),
        **{f"entries in the logs of {game}": count for game, count in sorted(by_game.items())},
        "matches finished": Match.objects.exclude(ended=None).count(),
        "hands compared": len(told.hands),
        **{
            f"seconds until every table had moved, after {victim}: {name}": round(of(seconds), 1)
            for victim, seconds in recoveries.items()
            for name, of in (("median", median), ("longest", max))
        },
    }
