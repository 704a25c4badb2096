"""Starts the worker for deals while pupils log in, so that the teacher does not wait for it."""

from functools import lru_cache

from classroom.play.dealing import matches
from classroom.play.models import Lesson, Setup
from classroom.roster.models import Student
from games.engine.players import Strength


def warm_caches() -> None:
    waiting = Lesson.objects.filter(ended=None, tables=None)
    for lesson_id, setup_id, class_id in waiting.values_list("pk", "setup", "school_class"):
        deal_once(lesson_id, setup_id, class_id)


@lru_cache(maxsize=256)
def deal_once(lesson_id: int, setup_id: int, class_id: int) -> None:
    """The deal is thrown away, and the worker keeps the algebra."""
    if setup := Setup.objects.filter(pk=setup_id).first():
        draw = matches.next_draw(setup, Student.objects.filter(classes=class_id))
        matches.shuffle(setup, [Strength.MEDIUM] * setup.game.best_players, draw=draw)
