import pytest
from django.urls import reverse
from django.utils import timezone

from classroom.play import lessons
from tests.tables import setup_for


@pytest.fixture
def pupils(school_class):
    """Seven, all logged in."""
    school_class.students.update(last_seen=timezone.now())
    return list(school_class.students.order_by("pk"))


@pytest.fixture
def lesson(school_class, pupils):
    return lessons.start(school_class, setup_for(level="1"), table_size=3)


@pytest.fixture
def client(teacher, as_teacher):
    return as_teacher(teacher)


@pytest.fixture
def tap(client, lesson):
    """Press a button of the dashboard, and give the answer's text."""

    def press(name, *route, **data):
        answer = client.post(reverse(f"play:{name}", args=[lesson.pk, *route]), data)
        assert answer.status_code == 200
        lesson.refresh_from_db()
        return answer.text

    return press
