"""Working a card out, in every game: a first try, a hint and a second try, then the steps.

A game keeps a `Supply` in its deal and a `Sheet` for each seat. It tells the sheet of each card
that the seat is shown, lets `judge` turn a `Solve` into a `Solved`, and folds that with `after`.
"""

from games.engine.working.judging import Solve, evidence, is_slow, judge
from games.engine.working.sheet import Sheet, Solved, Stage, Task, after, sheet_for
from games.engine.working.supply import Fit, Supply, supply
from games.engine.working.view import (
    Answered,
    OpenTask,
    Place,
    Tally,
    answered,
    open_tasks,
    practice_card,
    simplest_of,
    tally,
)

__all__ = [
    "Answered",
    "Fit",
    "OpenTask",
    "Place",
    "Sheet",
    "Solve",
    "Solved",
    "Stage",
    "Supply",
    "Tally",
    "Task",
    "after",
    "answered",
    "evidence",
    "is_slow",
    "judge",
    "open_tasks",
    "practice_card",
    "sheet_for",
    "simplest_of",
    "supply",
    "tally",
]
