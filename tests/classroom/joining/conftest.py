import re
from html import unescape

import pytest
from django.test import Client
from django.urls import reverse

from classroom.joining.models import Joining
from classroom.play import lessons
from tests.tables import setup_for

OFFER = re.compile(r'name="pupil" value="([^"]+)">\s*<bdi[^>]*>([^<]+)')


class Phone(Client):
    def send(self, **fields):
        return self.post("/join/", fields, follow=True)

    def look(self):
        return self.get("/join/", follow=True)

    def find(self, name, **more):
        """What each name's button sends."""
        page = self.send(name=name, **more)
        return {unescape(shown): value for value, shown in OFFER.findall(page.text)}

    def pick(self, name):
        return self.send(pupil=self.find(name)[name])

    @property
    def logged_in_as(self):
        home = self.get("/home/", follow=True)
        return home.context["pupil"].name if home.request["PATH_INFO"] == "/home/" else None


@pytest.fixture
def lesson(school_class):
    return lessons.start(school_class, setup_for(level="1"), table_size=3)


@pytest.fixture
def tap(lesson, teacher, as_teacher):
    """Gives the panel as it is afterwards. Without a name, it only looks."""
    client = as_teacher(teacher)

    def press(name="panel", claims=""):
        return client.post(reverse(f"joining:{name}", args=[lesson.pk]), {"claims": claims}).context

    return press


@pytest.fixture
def joining(tap):
    tap("open")
    return Joining.objects.get()


@pytest.fixture
def phone(joining):
    """One that has typed the code, and picked the name if one is given."""

    def new(name=None):
        made = Phone()
        made.send(code=joining.code)
        if name:
            made.pick(name)
        return made

    return new
