from collections import defaultdict
from itertools import count

import pytest
from django.urls import reverse

from classroom.accounts.models import Teacher
from classroom.library import keeping, workload
from tests.classroom.library.decks import DRAFT, READY


@pytest.fixture(autouse=True)
def nothing_spent(monkeypatch):
    monkeypatch.setattr(workload, "_spent", defaultdict(list))


@pytest.fixture
def ready(teacher):
    return keeping.create(teacher, lambda: READY)


@pytest.fixture
def draft(teacher):
    return keeping.create(teacher, lambda: DRAFT)


@pytest.fixture
def owner(as_teacher, teacher):
    return as_teacher(teacher)


@pytest.fixture
def colleague(as_teacher, other_teacher, ready):
    ready.shared_with.add(other_teacher)
    return as_teacher(other_teacher)


@pytest.fixture
def outsider(as_teacher):
    return as_teacher(Teacher.objects.create_user("ulf"))


@pytest.fixture
def edit(owner):
    """Send one edit as the editor's script would, and read the deck again."""
    tokens = count()

    def send(stored, action, **fields):
        data = {"action": action, "token": next(tokens), **fields}
        answer = owner.post(reverse("library:edit", args=[stored.pk]), data)
        stored.refresh_from_db()
        return answer

    return send
