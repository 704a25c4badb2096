import pytest

from classroom.play import lessons
from classroom.play.dealing import matches
from tests.released.playing import play_like_weak_bots
from tests.tables import setup_for


@pytest.fixture
def pupils(school_class):
    return list(school_class.students.order_by("pk"))


@pytest.fixture
def play(school_class):
    """A finished match: in the class's lesson, or on one's own."""

    def finished(players, game="eights", **rules):
        setup = setup_for(game, **rules)
        lesson = None if game == "practice" else lessons.start(school_class, setup, 4)
        setup.save()
        match = matches.open_table(setup, players, lesson)
        play_like_weak_bots(match)
        return match

    return finished
