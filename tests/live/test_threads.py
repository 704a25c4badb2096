"""Pages that wait do not hold up a class."""

import asyncio
import threading

import httpx
from django.contrib.auth.hashers import MD5PasswordHasher

from classroom.accounts.models import Teacher
from classroom.roster.enrolment import create_class
from classroom.site.asgi import application

TOKEN = "a" * 32
MORE_THAN_THREADS = 12


async def log_in_behind_teachers(code, hashing, may_finish):
    async with httpx.AsyncClient(
        transport=httpx.ASGITransport(application),
        base_url="http://testserver",
        headers={"X-CSRFToken": TOKEN},
        cookies={"csrftoken": TOKEN},
    ) as browser:
        form = {"username": "ingrid", "password": "guess"}
        teachers = [
            asyncio.create_task(browser.post("/teacher/", data=form))
            for _ in range(MORE_THAN_THREADS)
        ]
        try:
            assert await asyncio.to_thread(hashing.wait, 20)
            async with asyncio.timeout(20):
                home = await browser.post("/", data={"code": code}, follow_redirects=True)
                style = await browser.get("/static/ui/base.css")
            assert (home.url.path, home.status_code, style.status_code) == ("/home/", 200, 200)
        finally:
            may_finish.set()
            await asyncio.gather(*teachers)


def test_a_pupil_logs_in_while_passwords_are_being_hashed(transactional_db, monkeypatch):
    teacher = Teacher.objects.create_user("ingrid", password="her own")
    pupil = create_class(teacher, "9B", ["Bo Ek"]).students.get()
    hashing, may_finish = threading.Event(), threading.Event()
    monkeypatch.setattr(
        MD5PasswordHasher, "verify", lambda *given: hashing.set() or not may_finish.wait()
    )
    asyncio.run(log_in_behind_teachers(pupil.code, hashing, may_finish))
