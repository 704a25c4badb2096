"""What was played in each of a class's lessons, in a fixed number of queries."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import Min

from classroom.library.access import title_of
from classroom.play.models import Lesson, Setup, Table
from classroom.ui.languages import say

Played = dict[str, list[str]]
"""By the game's name, the titles of its decks, in the order of play."""


def with_games(lessons: Sequence[Lesson]) -> list[tuple[Lesson, Played]]:
    """Settings that were never dealt count only while the lesson is open, or if nothing was."""
    tables = Table.objects.filter(lesson__in=lessons)
    dealt = tables.values("lesson", "setup").annotate(first=Min("pk")).order_by("first")
    rows = list(dealt)
    setups = Setup.objects.in_bulk({row["setup"] for row in rows})
    used: dict[int, list[Setup]] = defaultdict(list)
    for row in rows:
        used[row["lesson"]].append(setups[row["setup"]])
    for lesson in lessons:
        if not (lesson.ended and used[lesson.pk]):
            used[lesson.pk].append(lesson.setup)
    return [(lesson, _played(used[lesson.pk])) for lesson in lessons]


def _played(setups: Sequence[Setup]) -> Played:
    played: Played = {}
    for setup in setups:
        titles = played.setdefault(say(setup.game.name), [])
        if setup.heading and (title := title_of(setup.heading)) not in titles:
            titles.append(title)
    return played
