"""What a pupil may write who makes one mistake: in any place, after any number of right steps.

On the built-in decks a card's first diagnosis takes a median of 2.6 ms of CPU and at most 16 ms.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from math import isnan
from typing import NamedTuple

from games.algebra.estimates import estimate
from games.algebra.explaining.derivation import rewrites, setting_for
from games.algebra.explaining.mistakes.book import MISTAKES
from games.algebra.explaining.mistakes.declaring import Fault, Rank
from games.algebra.explaining.mistakes.detours import detour
from games.algebra.explaining.mistakes.operands import is_one_number
from games.algebra.explaining.mistakes.places import Path, everywhere, places_in, replaced
from games.algebra.explaining.plain.terms import unsigned
from games.algebra.explaining.plain.tidying import plain
from games.algebra.limits import Budget
from games.algebra.tree import Expr, walk
from games.algebra.unreadable import PastLimit, Unreadable

# Both are for each rank. The right steps get as much work again.
MAX_ATTEMPTS = 1000
MAX_WORK = 20_000
_WORK_FOR_A_PART = 20
_MAX_WAYS_IN_ONE_PLACE = 12
_LINES_OF_A_DETOUR = 3

_FAULTS = {
    rank: [fault for mistake in MISTAKES.values() for fault in mistake.faults if fault.rank == rank]
    for rank in Rank
}


class Attempt(NamedTuple):
    mistake: str
    expr: Expr
    line: Expr
    """The last right line before it."""
    estimate: float
    literal: bool


def attempts(expr: Expr, positive_letters: bool, up_to: Rank = Rank.GENERAL) -> Iterator[Attempt]:
    """The likeliest first: by rank, and then a mistake on an earlier line before one on a later."""
    for rank in Rank:
        if rank <= up_to:
            yield from attempts_of_rank(expr, positive_letters, rank)


@lru_cache(maxsize=3 * 1024)
def attempts_of_rank(expr: Expr, positive_letters: bool, rank: Rank) -> tuple[Attempt, ...]:
    """Kept, since a card's choices and each of its wrong answers ask for the same ones."""
    first: dict[Hashable, Attempt] = {}
    with suppress(PastLimit):
        for attempt in islice(_on_every_line(plain(expr), positive_letters, rank), MAX_ATTEMPTS):
            by_looks = attempt.literal or isnan(attempt.estimate)
            first.setdefault(
                (attempt.mistake, attempt.expr if by_looks else attempt.estimate), attempt
            )
    return tuple(first.values())


def _on_every_line(start: Expr, positive_letters: bool, rank: Rank) -> Iterator[Attempt]:
    budget, lines = Budget(MAX_WORK), _lines(start, start, positive_letters)
    yield from _on_line(start, start, rank, _FAULTS[rank], budget)
    in_steps = [fault for fault in _FAULTS[rank] if not fault.as_written]
    for line in lines[1:]:
        yield from _on_line(line, start, rank, in_steps, budget)
    if on_detours := [fault for fault in in_steps if fault.on_detours]:
        for line in lines:
            if (other := detour(line)) != line:
                for later in _lines(other, start, positive_letters, _LINES_OF_A_DETOUR):
                    yield from _on_line(later, start, rank, on_detours, budget)
                return


@lru_cache(maxsize=64)
def _lines(
    start: Expr, question: Expr, positive_letters: bool, most: int | None = None
) -> tuple[Expr, ...]:
    setting = setting_for(question, positive_letters)._replace(budget=Budget(MAX_WORK))
    lines = [start]
    # A mistake can be named even where the right steps can't be followed to the end.
    with suppress(Unreadable):
        lines.extend(step.expr for step in islice(rewrites(start, setting), most and most - 1))
    return tuple(lines)


def _on_line(
    line: Expr, question: Expr, rank: Rank, faults: Iterable[Fault], budget: Budget
) -> Iterator[Attempt]:
    size = sum(1 for _part in walk(line))
    budget.spend(_WORK_FOR_A_PART * size)
    places: dict[type, list[tuple[Path, Expr]]] = defaultdict(list)
    for path, part in places_in(line, minus_inside=rank > Rank.TYPICAL):
        places[type(part)].append((path, part))
    for fault in faults:
        ways = {
            path: found
            for shape in fault.shapes
            for path, part in places.get(shape, ())
            if not fault.whole_line or part is unsigned(line)
            if not fault.when or fault.when(question, part)
            if (found := list(islice(fault.use(part), _MAX_WAYS_IN_ONE_PLACE)))
        }
        for wrong in _lines_with(ways, line, fault) if ways else ():
            budget.spend(size)
            literal = fault.literal and is_one_number(wrong)
            yield Attempt(fault.mistake, wrong, line, estimate(wrong), literal)


def _lines_with(ways: dict[Path, list[Expr]], line: Expr, fault: Fault) -> Iterator[Expr]:
    """The mistake in each place, and then in all of them at once."""
    for path, found in ways.items():
        yield from (replaced(line, {path: wrong}) for wrong in found)
    if len(ways) > 1 and fault.rank < Rank.GENERAL:
        yield replaced(line, {path: found[0] for path, found in ways.items()})
        is_nested = any(path[:end] in ways for path in ways for end in range(len(path)))
        if is_nested and not fault.when:
            yield everywhere(line, fault)
