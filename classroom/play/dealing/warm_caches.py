"""Gets the worker for deals ready while pupils log in, so that the teacher's tap does not wait."""

from classroom import jobs
from classroom.play.dealing import matches, shuffling
from classroom.play.models import Lesson, Setup
from games.engine.players import Strength

_warm_setups: set[int] = set()


def warm_caches() -> None:
    """A deal that is thrown away does most of the algebra that a lesson's first deals need."""
    open_lessons = Lesson.objects.filter(ended=None)
    if not open_lessons.exists():
        return
    jobs.run_deal(shuffling.import_the_games)
    coming = set(open_lessons.filter(tables=None).values_list("setup", flat=True))
    new = coming - _warm_setups
    _warm_setups.intersection_update(coming)
    _warm_setups.update(new)
    for setup in Setup.objects.filter(pk__in=new):
        matches.shuffle(setup, [Strength.MEDIUM] * setup.game.best_players)
