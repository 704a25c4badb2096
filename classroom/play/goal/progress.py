"""The class goal and the race as the projector shows them. No pupil is in it."""

from collections.abc import Sequence
from datetime import timedelta

import msgspec
from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from msgspec import Struct

from classroom.play.goal import race, sizing, teams
from classroom.play.goal.counting import Sitting, earlier_pace, sittings_in
from classroom.play.goal.sizing import Goal, Play
from classroom.play.locks import lock_class
from classroom.play.log import move_log
from classroom.play.models import ClassGoal, Lesson, Match
from games.engine.thinking import has_work

MINUTE = timedelta(minutes=1)
LATELY = 2 * MINUTE


class Progress(Struct, frozen=True):
    right: int
    target: int | None = None
    """None where the projector was first opened after play."""
    share: float = 0
    stars: int = 0
    """The first is for the goal."""
    coming: int = 0
    share_of_star: float = 0
    lanes: Sequence[race.Lane] = ()

    @property
    def to_go(self) -> int:
        """To the goal, and after that to the next star."""
        return self.coming - self.right

    @property
    def leaders(self) -> list[teams.Team]:
        return [lane.team for lane in self.lanes if lane.leads]


def has_begun(lesson: Lesson) -> bool:
    """Also where the teacher deals to one table at a time."""
    if lesson.play_began or lesson.deals_itself:
        return bool(lesson.play_began)
    is_on = Q(ended=None) | Q(table__lesson__goal__isnull=False)
    return Match.objects.filter(is_on, table__lesson=lesson).exists()


def progress_of(lesson: Lesson) -> Progress | None:
    """None where no cards are worked out. The goal is sized and stored when it is first shown."""
    sittings = sittings_in(lesson)
    play = _play(lesson, sittings)
    goal, is_over = _stored(lesson), play.is_over
    is_fed = any(one.right for one in sittings if is_over or not one.ended)
    if not is_fed and (is_over or not _works_cards_out(lesson)):
        return None
    if goal is None and not is_over:
        goal = _store(lesson, sizing.first_goal(play, earlier_pace(lesson)), play)
    elif goal and sizing.revised(goal, play) != goal:
        goal = _store(lesson, goal, play)

    team_of = teams.teams_in(lesson)
    has_teamless = team_of and any(one.pupil not in team_of for one in sittings)
    # One who has been taken out of the class stays without a team.
    if has_teamless and not is_over and teams.newcomers(lesson).exists():
        teams.place_newcomers(lesson)
    if goal is None:
        return Progress(play.right, lanes=race.lanes(sittings, team_of, 1))
    # An erased pupil's tries go with them, but what was reached stays reached.
    right = max([play.right, *goal.targets[:-1]])
    return Progress(
        right,
        goal.targets[0],
        goal.share(right),
        goal.stars,
        goal.targets[-1],
        goal.share_of_star(right),
        race.lanes(sittings, team_of, goal.each),
    )


def _works_cards_out(lesson: Lesson) -> bool:
    """At any table that plays, or between matches in the latest."""
    matches = Match.objects.filter(table__lesson=lesson).select_related("table__setup")
    matches = matches.defer("table__setup__deck_json").order_by("-pk")
    try:
        latest = matches.filter(ended=None) or matches[:1]
        return any(has_work(move_log.fold(match, [])) for match in latest)
    except msgspec.DecodeError:
        # Its own table reports a damaged log.
        return False


def _play(lesson: Lesson, sittings: Sequence[Sitting]) -> Play:
    times = [made for one in sittings for made in one.right]
    left, since = lesson.time_left, timezone.now() - LATELY
    return Play(
        right=len(times),
        pupils=max(len({one.pupil for one in sittings}), 1),
        minutes=None if left is None else round((lesson.time_played + left) / MINUTE),
        minutes_left=None if left is None else left / MINUTE,
        class_pace=sum(made > since for made in times) / (LATELY / MINUTE),
        is_over=bool(lesson.play_ended or lesson.ended),
    )


def _stored(lesson: Lesson) -> Goal | None:
    stored = ClassGoal.objects.filter(lesson=lesson).values_list("goal_json", flat=True).first()
    return msgspec.json.decode(stored, type=Goal) if stored else None


@transaction.atomic
def _store(lesson: Lesson, goal: Goal, play: Play) -> Goal:
    """Another projector may have stored one since."""
    lock_class(lesson.school_class_id)
    goal = sizing.revised(_stored(lesson) or goal, play)
    goal_json = msgspec.json.encode(goal).decode()
    ClassGoal.objects.update_or_create(lesson=lesson, defaults={"goal_json": goal_json})
    return goal
