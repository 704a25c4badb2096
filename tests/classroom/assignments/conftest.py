import pytest


@pytest.fixture
def pupils(school_class):
    return list(school_class.students.order_by("pk"))


@pytest.fixture
def pupil(pupils):
    return pupils[0]
