"""How large the class goal is, and when it may change. Nothing here reads or writes.

A latecomer or added time helps the class: only in its first tenth does the goal grow for them.
"""

from msgspec import Struct
from msgspec.structs import replace

# Right first tries a minute for one pupil at a table, in a class that has not played before.
# Model pupils reach it with the linear deck, at 9, 12, 15 and 18 s a card and three right in four.
USUAL_PACE = 2.5
# Of the time left, what the goal takes at the class's pace. The waits between matches come on top.
SHARE_OF_TIME = 0.85
UNLIMITED_MINUTES = 20
GROWS_UNTIL = 0.1
MINUTES_TO_A_STAR = 1, 3


class Play(Struct, frozen=True):
    """The lesson as it stands."""

    right: int
    pupils: int
    minutes: int | None
    """The whole length."""
    minutes_left: float | None
    class_pace: float
    """Right first tries a minute, lately."""
    is_over: bool = False


class Goal(Struct, frozen=True):
    pace: float
    pupils: int
    minutes: int | None
    targets: tuple[int, ...]
    """The goal, and then the stars after it. All but the last are reached."""
    each: float
    """One pupil's part of the goal as it was first sized, which is the scale of a race."""
    least_share: float = 0
    """Where the bar stood when the goal grew."""

    @property
    def stars(self) -> int:
        return len(self.targets) - 1

    def share(self, right: int) -> float:
        return 1 if self.stars else min(max(right / self.targets[0], self.least_share), 1)

    def share_of_star(self, right: int) -> float:
        if not self.stars:
            return 0
        reached, coming = self.targets[-2:]
        return max(right - reached, 0) / (coming - reached)


def first_goal(play: Play, pace: float) -> Goal:
    target = _wanted(play, pace)
    return Goal(pace, play.pupils, play.minutes, (target,), target / play.pupils)


def revised(goal: Goal, play: Play) -> Goal:
    while play.right >= goal.targets[-1]:
        goal = replace(goal, targets=(*goal.targets, _star(goal, play, goal.targets[-1])))
    if play.is_over or (play.pupils, play.minutes) == (goal.pupils, goal.minutes):
        return goal
    *reached, coming = goal.targets
    wanted = _star(goal, play, max(play.right, *reached)) if reached else _wanted(play, goal.pace)
    share = goal.share(play.right)
    is_shortened = play.minutes is not None and (not goal.minutes or play.minutes < goal.minutes)
    if (wanted > coming and share < GROWS_UNTIL) or (wanted < coming and is_shortened):
        goal = replace(goal, targets=(*reached, wanted), least_share=share)
    return replace(goal, pupils=play.pupils, minutes=play.minutes)


def _wanted(play: Play, pace: float) -> int:
    minutes = UNLIMITED_MINUTES if play.minutes_left is None else play.minutes_left
    return _round_above(play.right, pace * play.pupils * minutes * SHARE_OF_TIME)


def _star(goal: Goal, play: Play, start: int) -> int:
    least, most = MINUTES_TO_A_STAR
    left = most if play.minutes_left is None else play.minutes_left * SHARE_OF_TIME
    # After a pause the class has no pace.
    pace = max(play.class_pace, goal.pace * play.pupils / 2)
    return _round_above(start, pace * min(max(left, least), most))


def _round_above(start: int, more: float) -> int:
    """A number that a class can chant."""
    step = 50 if more >= 500 else 10 if more >= 50 else 5
    return max(round((start + more) / step), start // step + 1) * step
