"""A deck as a grid of values and levels, with each problem beside its card."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Self

from django.http import QueryDict

from classroom.library.edits import Spot, is_unread
from classroom.library.sections import section_choices, section_title, ticks_in
from games.cards.deck import LEVELS, Deck, Form, Value
from games.cards.problems import Problem
from games.cards.verdict import Verdict

# A row of one or two cards takes as much of the page as a longer one.
CARDS_ON_A_PAGE, CARDS_IN_THE_SMALLEST_ROW = 330, 10


@dataclass(frozen=True)
class Cell:
    spot: Spot
    level: int | None
    problems: list[Problem]
    section: str = ""
    """Its title."""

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


@dataclass(frozen=True)
class Page:
    number: int
    first: int
    last: int
    """The numbers of its first and last value."""
    blocks: bool


class Shown(NamedTuple):
    """What the address asks for. Anything else in it is taken as all, and the first page."""

    level: int | None = None
    section: str = ""
    page: int = 1

    @classmethod
    def of(cls, query: QueryDict) -> Self:
        level = next((n for n in LEVELS if query.get("level") == str(n)), None)
        page = query.get("page", "")
        return cls(
            level, query.get("section", ""), int(page) if re.fullmatch("[0-9]{1,4}", page) else 1
        )


class Grid:
    """It has one page of rows, since the editor draws them all after each edit."""

    def __init__(self, deck: Deck, verdict: Verdict | None, shown: Shown) -> None:
        self.level = shown.level
        self.sections = section_choices(deck)
        self._ticks = ticks_in([shown.section], deck)
        self.section = shown.section if self._ticks else ""
        self.titles = {one.id: section_title(deck, one) for one in deck.sections}
        self.section_title = self.titles.get(self.section, "")
        self._found: dict[tuple[int | None, int | None], list[Problem]] = {}
        for problem in verdict.problems if verdict else ():
            self._found.setdefault((problem.value, problem.form), []).append(problem)
        self.problems = self._found.get((None, None), [])
        blocking = {problem.value for problem in verdict.blocking} if verdict else set()

        self.unread: list[Cell] = []
        pages: list[list[int]] = []
        room = 0
        for place, value in enumerate(deck.values):
            if value.forms and is_unread(value, deck):
                self.unread += self._cells(place, enumerate(value.forms))
            elif (forms := self._wanted(value)) or not (self._ticks or self.level is not None):
                if room <= 0:
                    pages.append([])
                    room = CARDS_ON_A_PAGE
                pages[-1].append(place)
                room -= max(1 + len(forms), CARDS_IN_THE_SMALLEST_ROW)
        self.pages = [
            Page(number, places[0] + 1, places[-1] + 1, not blocking.isdisjoint(places))
            for number, places in enumerate(pages, 1)
        ]
        self.page = min(max(shown.page, 1), len(pages))
        self.rows = [
            self._row(at, deck.values[at]) for at in (pages[self.page - 1] if pages else ())
        ]

    def _wanted(self, value: Value) -> list[tuple[int, Form]]:
        return [
            (number, form)
            for number, form in enumerate(value.forms)
            if self.level in (None, form.level) and (not self._ticks or form.section in self._ticks)
        ]

    def _cells(self, place: int, forms: Iterable[tuple[int, Form]]) -> list[Cell]:
        return [
            Cell(
                Spot(place, number, form.text),
                form.level,
                self._found.get((place, number), []),
                self.titles.get(form.section, ""),
            )
            for number, form in forms
        ]

    def _row(self, place: int, value: Value) -> Row:
        cells = self._cells(place, self._wanted(value))
        simplest = Cell(Spot(place, None, value.simplest), None, self._found.get((place, None), []))
        return Row(simplest, [(n, [cell for cell in cells if cell.level == n]) for n in LEVELS])
