"""An assignment from the last lesson's mistakes, which some of the class have begun."""

from contextlib import suppress
from random import Random

from classroom.assignments import assigning, rounds, suggesting
from classroom.assignments.limits import USUAL_TIME
from classroom.assignments.models import today_at
from classroom.demo import term
from classroom.demo.example_class import characters_of
from classroom.play.models import Match
from classroom.roster.models import SchoolClass
from games.messages import Refusal

WANTED = 10
# For each pupil after the first, whom a visitor plays.
ROUNDS_PLAYED = (2, 1, 0, 3, 2, 0, 1, 3, 0, 2, 1, 2)


def set_and_begin(school_class: SchoolClass, chance: Random) -> None:
    setup = suggesting.from_lesson(school_class.lessons.latest("started"))
    terms = assigning.Terms(setup, WANTED, today_at(school_class) + USUAL_TIME)
    assignment = assigning.make(school_class, terms)
    _visitor, *others = characters_of(school_class, chance)
    for character, count in zip(others, ROUNDS_PLAYED, strict=False):
        # The refusal says that the pupil is done.
        with suppress(Refusal):
            for _ in range(count):
                match = Match.objects.get(pk=rounds.go_on(character.pupil, assignment.pk))
                term.play(match, [character], 1, chance)
    assignment.assignees.filter(student=others[-1].pupil).update(on_paper=True)
