"""How far each team has come. A right answer is shared by those of the team who play just then.

So a small team is as quick as a large one, and a latecomer never sets theirs back.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime, timedelta

from msgspec import Struct

from classroom.play.goal.counting import Sitting
from classroom.play.goal.teams import TEAMS, Team

# Where on its lane a team is when it has done its part of the class goal.
AT_THE_GOAL = 0.8
LONGEST_WAIT = timedelta(minutes=1)


class Lane(Struct, frozen=True):
    team: Team
    score: float
    share: float
    leads: bool


def lanes(sittings: Sequence[Sitting], team_of: Mapping[int, int], goal_each: float) -> list[Lane]:
    """In the teams' own order, so that none is shown as last."""
    scores = {
        team: round(_score([one for one in sittings if team_of.get(one.pupil) == team]), 1)
        for team in sorted(set(team_of.values()))
    }
    best = max(scores.values(), default=0)
    # All on the leader's scale, or far past the goal they would all seem level.
    scale = best and _share(best / goal_each) / best
    return [
        Lane(TEAMS[team], score, score * scale, score == best > 0) for team, score in scores.items()
    ]


def _score(sittings: Sequence[Sitting]) -> float:
    times = sorted(made for one in sittings for made in one.right)
    # After how many answers someone came, or went.
    changes = [(bisect_left(times, one.began), 1) for one in sittings]
    changes += [(bisect_right(times, went), -1) for went in _leavings(sittings)]
    score, counted, playing = 0.0, 0, 0
    for answers, change in [*sorted(changes), (len(times), 0)]:
        score += (answers - counted) / max(playing, 1)
        counted, playing = answers, playing + change
    return score


def _leavings(sittings: Sequence[Sitting]) -> Iterator[datetime]:
    """The wait for the next match is part of playing, unless it drags on."""
    following: dict[int, datetime] = {}
    for one in sorted(sittings, key=lambda one: one.began, reverse=True):
        until = one.ended and one.ended + (timedelta() if one.is_away else LONGEST_WAIT)
        if ends := [end for end in (until, following.get(one.pupil)) if end]:
            yield min(ends)
        following[one.pupil] = one.began


def _share(of_goal: float) -> float:
    """Past the goal the leader slows down, and never runs out of lane."""
    return AT_THE_GOAL * of_goal if of_goal <= 1 else 1 - (1 - AT_THE_GOAL) / of_goal**2
