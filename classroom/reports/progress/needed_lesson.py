"""A lesson, its deck and its tables, made from what the class needs most."""

from collections.abc import Sequence

from django.db import transaction

from classroom.play import lessons, tables
from classroom.play.attendance import attendance_at
from classroom.play.locks import lock_class
from classroom.play.models import USUAL_LENGTH, Grouping, Lesson, Setup
from classroom.reports.progress.needs import ClassSkill
from classroom.roster.models import SchoolClass
from games.learning.training import DECK_FOR, deck_narrowed_to
from games.messages import Message, Refusal
from games.messages import gettext_noop as _
from games.registry import GAMES

# Its usual preset has every card simplified, so every play trains the skills.
GAME = GAMES["eights"]
ARCHIVED = Message(_("Bring the class back from the archive to start a lesson."))
NO_NEED = Message(_("No skill stands out yet, so choose the deck yourself."))


def start(school_class: SchoolClass, needs: Sequence[ClassSkill]) -> Lesson:
    """A lesson that is open already is left as it is, so a second click does no harm."""
    if school_class.archived:
        raise Refusal("archived", ARCHIVED)
    setup = _setup_for([need.skill.id for need in needs])
    with transaction.atomic():
        lock_class(school_class.pk)
        if lesson := lessons.open_lesson_of(school_class):
            return lesson
        lesson = lessons.start(school_class, setup, GAME.best_players, Grouping.ALIKE, USUAL_LENGTH)
        found = attendance_at(lesson)
        # Until most have logged in, nobody knows who is absent.
        tables.arrange(lesson, with_missing=len(found.waiting) <= len(found.missing))
    return lesson


def _setup_for(skills: Sequence[str]) -> Setup:
    if not skills:
        raise Refusal("no-need", NO_NEED)
    deck = deck_narrowed_to(DECK_FOR[skills[0]], skills)
    return Setup.of(GAME, GAME.choose({}), deck)
