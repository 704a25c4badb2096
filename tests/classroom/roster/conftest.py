import pytest


@pytest.fixture
def pupil(school_class):
    return school_class.students.get(name="Åke Lindqvist")


@pytest.fixture
def owner(teacher, as_teacher):
    """The browser of the class's teacher."""
    return as_teacher(teacher)
