from collections import defaultdict

import pytest

from classroom.library import workload
from tests.access.school import School
from tests.access.visiting import Browser


@pytest.fixture
def school(db, monkeypatch):
    monkeypatch.setattr(workload, "_spent", defaultdict(list))
    return School()


@pytest.fixture
def visits(school, settings):
    # The demo has every route that the real server has, and one more.
    settings.ROOT_URLCONF = "classroom.site.demo.urls"
    return Browser(school)
