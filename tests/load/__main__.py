"""Measure the real server against a bare Channels consumer, in one run, on loopback.

Everything is in a data folder that is thrown away. See docs/performance.md.
"""

import argparse
import asyncio
import json
import os
import sys
import time
from dataclasses import replace

import django

began = time.monotonic()
parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
size = parser.add_mutually_exclusive_group()
size.add_argument("--quick", action="store_true", help="the main figures, with fewer pupils")
size.add_argument("--busy", action="store_true", help="those, and what a class's start costs")
size.add_argument("--processes", action="store_true", help="three on PostgreSQL, against one")
parser.add_argument("--json", action="store_true", help="print one object")
parser.add_argument("--postgresql", action="store_true", help="on a private PostgreSQL")
options = parser.parse_args()

os.environ.update(DJANGO_SETTINGS_MODULE="tests.settings", DJANGO_ALLOW_ASYNC_UNSAFE="true")
os.environ["KORTLEK_TEST_ON"] = "postgresql" if options.postgresql or options.processes else ""
django.setup()

# ruff: noqa: E402
from django.db import connection

from classroom.server.tuning import allow_many_sockets
from tests.load import disk, processes, runs, targets

# The same number of moves a second in both.
FULL = runs.Load(pupils=1000, every=2, seconds=24, past_matches=4, is_busy=True)
QUICK = runs.Load(pupils=192, every=0.384, seconds=4, past_matches=0, rush_ends=began + 39)
BUSY = runs.Load(
    pupils=320, every=4, seconds=10, past_matches=0, is_busy=True, rush_ends=began + 72
)
SOAK_ROUNDS = 10


def step(name, run, *arguments):
    if sys.stderr.isatty():
        print(f"{name}…", file=sys.stderr)
    return asyncio.run(asyncio.wait_for(run(*arguments), timeout=900))


def the_rest():
    from tests.load.page import page_run

    rush_only = replace(FULL, seconds=0, is_busy=False)
    others = {
        "turnover": step("Matches that turn over", runs.turnover_run, replace(FULL, seconds=60)),
        "few_pupils": step("Few pupils", runs.rush_run, replace(rush_only, pupils=100)),
        "long_history": step("History", runs.rush_run, replace(rush_only, past_matches=40)),
        "soak": step("The soak", runs.soak_run, replace(rush_only, pupils=128), SOAK_ROUNDS),
    }
    return others | {
        "moves_lost": kortlek["moves_lost"] + sum(run["moves_lost"] for run in others.values()),
        "disk_sync_ms": disk.sync_ms(1000, FULL.every * 4 / FULL.pupils),
        "page": page_run(),
    }


allow_many_sockets()
if options.processes:
    layouts = step("One process and three", processes.processes_run)
    print(json.dumps(layouts, indent=None if options.json else 2))
    sys.exit(any(figures["moves_lost"] for figures in layouts.values()))
load = QUICK if options.quick else BUSY if options.busy else FULL
class_start = step("A class's start", runs.class_start_run) if load.is_busy else {}
floor, kortlek = step("The floor and Kortlek", runs.side_by_side, load)
kortlek = {"pupils": load.pupils, "database": connection.display_name} | kortlek | class_start
if load is FULL:
    kortlek |= the_rest()
figures = {"floor": floor, "kortlek": kortlek}
print(json.dumps(figures) if options.json else "\n".join(targets.lines_of(figures)))
sys.exit(kortlek["moves_lost"] > 0)
