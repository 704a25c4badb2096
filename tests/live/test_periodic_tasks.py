import asyncio
import threading

from classroom.live.periodic_tasks import Task, run_for_ever


def test_a_task_goes_on_while_others_are_stuck_fail_or_wait_to_lead(caplog):
    runs, release = [], threading.Event()

    def stuck():
        runs.append("stuck")
        release.wait()

    async def failing():
        raise ValueError

    async def leading():
        runs.append("leading")

    async def counting():
        runs.append("counting")

    async def until_all_have_run():
        tasks = [Task(one, 0.001) for one in (stuck, failing, counting)]
        tasks.append(Task(leading, 0.001, leader_only=True))
        loop = asyncio.create_task(run_for_ever(tasks, lambda: runs.count("counting") > 5))
        try:
            while not {"stuck", "leading"} <= set(runs):
                await asyncio.sleep(0.001)
        finally:
            loop.cancel()
            release.set()

    asyncio.run(asyncio.wait_for(until_all_have_run(), 20))
    assert runs[: runs.index("leading")].count("counting") > 5
    assert runs.count("stuck") == 1
    assert caplog.messages.count("The periodic task failing failed") > 1
