"""What the settings page's buttons depend on, to tell when another device has changed it."""

from typing import NamedTuple, Self

from django.db.models import Max, Min
from django.utils.translation import gettext as _

from classroom.play.models import Lesson


class LessonState(NamedTuple):
    """Ids, and 0 where there is none."""

    lesson: int = 0
    setup: int = 0
    first_plan: int = 0
    last_plan: int = 0
    game: str = ""

    @classmethod
    def of(cls, lesson: Lesson | None) -> Self:
        if lesson is None:
            return cls()
        plans = lesson.plans.aggregate(first=Min("pk", default=0), last=Max("pk", default=0))
        return cls(lesson.pk, lesson.setup_id, plans["first"], plans["last"], lesson.setup.game_id)

    @classmethod
    def read(cls, text: str) -> Self | None:
        try:
            lesson, setup, first_plan, last_plan, game = text.split(":")
            return cls(int(lesson), int(setup), int(first_plan), int(last_plan), game)
        except ValueError:
            return None

    def __str__(self) -> str:
        return ":".join(map(str, self))

    def has_new_tables_since(self, seen: Self) -> bool:
        return self.first_plan > seen.last_plan

    def conflict_with(self, seen: Self, game_id: str) -> str:
        """Why saving would not do what the button said on a page that showed `seen`, if so."""
        if self.lesson != seen.lesson:
            if self.lesson:
                return _("A lesson has been opened on another device.")
            return _("The lesson has ended.")
        if self.game != seen.game:
            return _("The game has been switched on another device.")
        if game_id != self.game and self.last_plan and not seen.last_plan:
            return _("Tables have been made on another device.")
        return ""
