"""A class's browsers: the pupils at their tables, and the dashboard and the projector."""

import asyncio
import json
import random
import re
from contextlib import asynccontextmanager
from itertools import cycle

from tests.load.client import Browser
from tests.load.table import KortlekTable

SECONDS_FOR_A_ROUND = 0.5
# As the pages have it.
SECONDS_BETWEEN_POLLS, SECONDS_BETWEEN_PROJECTORS_POLLS = 2, 3


class Classroom:
    def __init__(self, port, school_class, told):
        self.teacher = Browser(port, [school_class.teacher_cookie])
        self.has_board, self.has_goal = asyncio.Event(), asyncio.Event()
        self.path = f"/lessons/{school_class.lesson.pk}/"
        browsers = {pupil: Browser(port, [one]) for pupil, one in school_class.cookies.items()}
        self.tables = [
            KortlekTable({pupil.pk: browsers[pupil] for pupil in group}, told)
            for group in school_class.groups
        ]

    async def watch(self):
        seen, pause = "", random.uniform(0, SECONDS_BETWEEN_POLLS)
        while True:
            headers = {"Kortlek-Seen": seen, "HX-Request": "true", "Accept-Language": "en"}
            news = await self.teacher.get(self.path, headers)
            seen = json.loads(news or "{}").get("seen", seen)
            self.has_board.set()
            await asyncio.sleep(pause)
            pause = SECONDS_BETWEEN_POLLS

    async def project(self):
        seen, pause = "", random.uniform(0, SECONDS_BETWEEN_PROJECTORS_POLLS)
        while True:
            headers = {"Kortlek-Seen": seen, "HX-Request": "true", "Accept-Language": "en"}
            if news := await self.teacher.get(f"{self.path}join/", headers):
                seen = re.search(r'"Kortlek-Seen": "(\w+)"', news.decode())[1]
            self.has_goal.set()
            await asyncio.sleep(pause)
            pause = SECONDS_BETWEEN_PROJECTORS_POLLS

    async def deal_again(self, table):
        await table.leave()
        await self.teacher.post(f"{self.path}tables/{table.number}/deal/", seen=table.table_id)
        await table.sit_down(with_page=True)


@asynccontextmanager
async def pages_open(rooms):
    """What open pages do unasked: the teachers' keep up, and the tables' send heartbeats."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(room.watch()) for room in rooms]
        tasks += [group.create_task(room.project()) for room in rooms]
        await asyncio.gather(*(room.has_board.wait() for room in rooms))
        await asyncio.gather(*(room.has_goal.wait() for room in rooms))
        tasks.append(group.create_task(_heartbeats([t for room in rooms for t in room.tables])))
        yield
        for task in tasks:
            task.cancel()


async def _heartbeats(tables):
    for table in cycle(tables):
        await table.ping_where_due()
        await asyncio.sleep(SECONDS_FOR_A_ROUND / len(tables))
