"""All else that a school may do at the same moment, while its tables play."""

import asyncio
import time
from collections import defaultdict

from classroom.db.raw_sql import rows
from tests.load.client import Browser
from tests.load.table import KortlekTable

# A class types its codes within this time, which is faster than any real one.
SECONDS_TO_LOG_IN = 4
CHAIRS = """
    SELECT plan.id, chair.student_id FROM play_tableplan plan
    JOIN play_tableplan_pupils chair ON chair.tableplan_id = plan.id WHERE plan.lesson_id = %s
"""


async def other_work(port, arriving, reporting, told):
    """Gives how many seconds each thing took."""

    async def timed(work):
        began = time.perf_counter()
        await work
        return round(time.perf_counter() - began, 2)

    teacher = Browser(port, [reporting.teacher_cookie])
    work = {
        "log_in_and_start": log_in_and_start(port, arriving, told),
        "export": teacher.get(f"/classes/{reporting.pk}/export/?sheet=moves&format=xlsx"),
        "deck": _generate_a_deck(Browser(port, [arriving.teacher_cookie])),
    }
    return dict(zip(work, await asyncio.gather(*map(timed, work.values())), strict=True))


async def log_in_and_start(port, school_class, told):
    async def log_in(number, pupil):
        await asyncio.sleep(SECONDS_TO_LOG_IN * number / len(school_class.pupils))
        browser = Browser(port)
        await browser.get("/")
        await browser.post("/", code=pupil.code)
        assert browser.path == "/home/", "a code was refused"
        return pupil.pk, browser

    logins = (log_in(*numbered) for numbered in enumerate(school_class.pupils))
    browsers = dict(await asyncio.gather(*logins))
    teacher = Browser(port, [school_class.teacher_cookie])
    await teacher.post(f"/lessons/{school_class.lesson.pk}/tables/")
    groups = defaultdict(dict)
    for plan, pupil in rows(CHAIRS, school_class.lesson.pk):
        groups[plan][pupil] = browsers[pupil]
    assert groups, "nothing was dealt"
    tables = [KortlekTable(group, told) for group in groups.values()]
    await asyncio.gather(*(table.sit_down(with_page=True) for table in tables))
    await asyncio.gather(*(table.leave() for table in tables))


async def _generate_a_deck(teacher):
    await teacher.post("/decks/new/topic/", topic="linear")
    assert teacher.path.endswith("/edit/"), "no deck was made"
