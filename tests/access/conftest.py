from collections import defaultdict

import pytest
from django.utils import timezone

from classroom.library import workload
from classroom.roster import left_logins
from classroom.roster.models import Student
from tests.access.school import School
from tests.access.visiting import Browser
from tests.scenes import seeded_deals, shared_scene


@pytest.fixture(scope="module")
def shared_school(django_db_setup, django_db_blocker):
    with shared_scene(django_db_blocker, School) as school:
        yield school


@pytest.fixture
def school(shared_school, db, monkeypatch):
    monkeypatch.setattr(workload, "_spent", defaultdict(list))
    # Or a file that runs for a minute would see logins being noted as in use.
    for every in ("HEARD_NOTED_EVERY", "USE_NOTED_EVERY"):
        monkeypatch.setattr(left_logins, every, float("inf"))
    Student.objects.update(last_seen=timezone.now())
    with seeded_deals():
        yield shared_school


@pytest.fixture
def visits(school, settings):
    # The demo has every route that the real server has, and one more.
    settings.ROOT_URLCONF = "classroom.demo.urls"
    return Browser(school)
