import pytest
from django.test import Client
from django.urls import reverse

from classroom.accounts.models import Teacher
from classroom.roster.enrolment import create_class
from tests.scenes import seeded_deals

PASSWORD = "sju sorters kakor"
NAMES = [
    "Åke Lindqvist",
    "Sølvi Bråten",
    "Maja-Lisa von Essen",
    "Omar D'Souza",
    "Nora Berg",
    "Nora Dahl",
    "Linnéa Holm",
]


@pytest.fixture(autouse=True)
def same_deals():
    with seeded_deals():
        yield


@pytest.fixture
def teacher(db):
    return Teacher.objects.create_user("ingrid", password=PASSWORD)


@pytest.fixture
def other_teacher(db):
    return Teacher.objects.create_user("torbjørn", password=PASSWORD)


@pytest.fixture
def school_class(teacher):
    return create_class(teacher, "9B", NAMES)


@pytest.fixture
def as_teacher(db):
    def browser(teacher):
        client = Client()
        client.force_login(teacher)
        return client

    return browser


@pytest.fixture
def as_pupil(db):
    def browser(student):
        client = Client()
        answer = client.post(reverse("roster:log_in"), {"code": student.code})
        assert answer.status_code == 302, "the pupil's code was refused"
        return client

    return browser
