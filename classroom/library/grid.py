"""A deck as a grid of values and levels, with each problem beside its card."""

from dataclasses import dataclass

from classroom.library.edits import Spot, is_unread
from games.cards.deck import LEVELS, Deck
from games.cards.problems import Problem
from games.cards.verdict import Verdict


@dataclass(frozen=True)
class Cell:
    spot: Spot
    level: int | None
    problems: list[Problem]

    @property
    def blocks(self) -> bool:
        return any(problem.blocks for problem in self.problems)

    @property
    def look(self) -> int:
        """Which rank and suit to show. As in a match, they say nothing of the value."""
        return 17 * self.spot.value + (0 if self.spot.form is None else self.spot.form + 1)


@dataclass(frozen=True)
class Row:
    simplest: Cell
    levels: list[tuple[int, list[Cell]]]

    @property
    def number(self) -> int:
        return self.simplest.spot.value + 1

    @property
    def blocks(self) -> bool:
        return self.simplest.blocks or any(c.blocks for _level, cs in self.levels for c in cs)


class Grid:
    def __init__(
        self, deck: Deck, verdict: Verdict | None = None, level: int | None = None
    ) -> None:
        self.rows: list[Row] = []
        self.unread: list[Cell] = []
        found: dict[tuple[int | None, int | None], list[Problem]] = {}
        for problem in verdict.problems if verdict else ():
            found.setdefault((problem.value, problem.form), []).append(problem)
        for place, value in enumerate(deck.values):
            forms = [
                Cell(Spot(place, number, form.text), form.level, found.get((place, number), []))
                for number, form in enumerate(value.forms)
            ]
            if forms and is_unread(value, deck):
                self.unread += forms
                continue
            simplest = Cell(Spot(place, None, value.simplest), None, found.get((place, None), []))
            levels = [(n, [form for form in forms if form.level == n]) for n in LEVELS]
            self.rows.append(Row(simplest, [at for at in levels if level in (None, at[0])]))
        self.problems = found.get((None, None), [])
