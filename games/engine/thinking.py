"""Model pupils at a table where cards are worked out. Each does one thing at a time."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from games.engine.match import Match
from games.engine.model_pupil import ModelPupil, Way
from games.engine.working import Solve, Stage
from games.messages import Refusal

MS_TO_TAP = (1000, 2000)
MS_TO_READ = {Stage.HINTED: 3000, Stage.SHOWN: 8000}


class _Doing(NamedTuple):
    due: int
    seat: int
    move: Any
    seen: int


def has_work(match: Match) -> bool:
    return match.game.pupil is not None and bool(match.view(0).tasks)


def think_out(match: Match, pupils: Sequence[ModelPupil], chance: Random) -> Iterator[Match]:
    """Play to the end, giving the match after each entry. A begun answer is always finished."""
    doing: dict[int, _Doing] = {}
    now, reading = match.last_at, [0] * len(pupils)
    while not match.result:
        for seat, pupil in enumerate(pupils):
            if seat not in doing and (begun := _begin(match, seat, pupil, now, chance)):
                doing[seat] = begun._replace(due=begun.due + reading[seat])
                reading[seat] = 0
        first, deadline = min(doing.values(), default=None), match.deadline
        if deadline is not None and (first is None or deadline <= first.due):
            now = max(now, deadline)
            match.append(match.expire(now, chance))
        elif first is None:
            return
        else:
            now = doing.pop(first.seat).due
            try:
                match.append(match.decide(first.seat, first.move, now, chance, first.seen))
            except Refusal:
                continue
            if isinstance(first.move, Solve) and pupils[first.seat].way == Way.WORKS:
                answered = match.view(first.seat).answered
                reading[first.seat] = MS_TO_READ.get(answered and answered.stage, 0)
        yield match


def _begin(match: Match, seat: int, pupil: ModelPupil, now: int, chance: Random) -> _Doing | None:
    game, view, seen = match.game, match.view(seat), len(match.entries)
    assert game.pupil
    key = game.answer_key(match.deal)
    move = game.pupil(replace(view, tasks=()) if pupil.way == Way.IDLES else view, key, chance)
    if isinstance(move, Solve):
        task = next(task for task in view.tasks if task.key == move.task)
        answer = pupil.answer(task, view.answered, key, chance)
        return _Doing(now + pupil.think_ms, seat, Solve(task.key, answer), seen)
    return None if move is None else _Doing(now + chance.randint(*MS_TO_TAP), seat, move, seen)
