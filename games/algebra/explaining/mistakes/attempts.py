"""What a pupil may write who makes one mistake: in any place, after any number of right steps."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import NamedTuple, TypeAlias

from games.algebra.explaining.derivation import rewrites, setting_for
from games.algebra.explaining.mistakes.detours import MISTAKES_ON_DETOURS, detour
from games.algebra.explaining.mistakes.order import FAULTS, Fault
from games.algebra.explaining.plain.terms import sum_of, terms_in
from games.algebra.explaining.plain.tidying import plain
from games.algebra.explaining.rules.setting import Setting
from games.algebra.limits import Budget
from games.algebra.tree import Expr, Letter, Number, Sum, children, map_children, walk
from games.algebra.unreadable import PastLimit, Unreadable

MAX_ATTEMPTS = 1000
# For the right steps, and again for the mistakes in them.
MAX_WORK = 20_000
_WORK_FOR_A_PART = 20
_MAX_WAYS_IN_ONE_PLACE = 12
_LINES_OF_A_DETOUR = 3

_FAULTS_IN_STEPS = [fault for fault in FAULTS if not fault.as_written]
_FAULTS_ON_DETOURS = [fault for fault in FAULTS if fault.mistake in MISTAKES_ON_DETOURS]

Path: TypeAlias = tuple[int, ...]


class Attempt(NamedTuple):
    mistake: str
    expr: Expr


@lru_cache(maxsize=2048)
def attempts(expr: Expr, positive_letters: bool) -> tuple[Attempt, ...]:
    """The most direct first: a mistake on an earlier line comes before one on a later.

    They are kept, since a card's choices and each of its wrong plays ask for the same ones.
    """
    budget = Budget(MAX_WORK)
    setting = setting_for(expr, positive_letters)._replace(budget=Budget(MAX_WORK))
    first: dict[Expr, Attempt] = {}
    with suppress(PastLimit):
        for attempt in islice(_on_every_line(plain(expr), setting, budget), MAX_ATTEMPTS):
            budget.spend(_size(attempt.expr))
            first.setdefault(attempt.expr, attempt)
    return tuple(first.values())


def _on_every_line(start: Expr, setting: Setting, budget: Budget) -> Iterator[Attempt]:
    lines = _lines(start, setting)
    yield from _on_line(start, FAULTS, budget)
    for line in lines[1:]:
        yield from _on_line(line, _FAULTS_IN_STEPS, budget)
    for line in lines:
        if (other := detour(line)) != line:
            for later in _lines(other, setting)[:_LINES_OF_A_DETOUR]:
                yield from _on_line(later, _FAULTS_ON_DETOURS, budget)
            return


def _lines(start: Expr, setting: Setting) -> list[Expr]:
    lines = [start]
    # A mistake can be named even where the right steps can't be followed to the end.
    with suppress(Unreadable):
        lines.extend(rewrite.expr for rewrite in rewrites(start, setting))
    return lines


def _on_line(line: Expr, faults: Iterable[Fault], budget: Budget) -> Iterator[Attempt]:
    budget.spend(_WORK_FOR_A_PART * _size(line))
    places: dict[type, list[tuple[Path, Expr]]] = defaultdict(list)
    for path, part in _places(line, ()):
        places[type(part)].append((path, part))
    for fault in faults:
        ways = {
            path: found
            for shape in fault.shapes
            for path, part in places.get(shape, ())
            if (found := list(islice(fault.use(part), _MAX_WAYS_IN_ONE_PLACE)))
        }
        for path, found in ways.items():
            yield from (Attempt(fault.mistake, _replaced(line, path, wrong)) for wrong in found)
        if len(ways) > 1:
            yield Attempt(fault.mistake, outermost := _outermost(line, fault))
            if (everywhere := _everywhere(line, fault)) != outermost:
                yield Attempt(fault.mistake, everywhere)


def _size(expr: Expr) -> int:
    return sum(1 for _part in walk(expr))


def _parts(expr: Expr) -> list[Expr]:
    """A term is taken with its minus, since mistakes are made with both together."""
    return terms_in(expr) if isinstance(expr, Sum) else list(children(expr))


def _with_parts(expr: Expr, parts: list[Expr]) -> Expr:
    if isinstance(expr, Sum):
        return sum_of(parts)
    remaining = iter(parts)
    return map_children(expr, lambda _old: next(remaining))


def _places(expr: Expr, path: Path) -> Iterator[tuple[Path, Expr]]:
    yield path, expr
    for at, part in enumerate(_parts(expr)):
        if not isinstance(part, Number | Letter):
            yield from _places(part, (*path, at))


def _replaced(expr: Expr, path: Path, wrong: Expr) -> Expr:
    if not path:
        return wrong
    parts = _parts(expr)
    parts[path[0]] = _replaced(parts[path[0]], path[1:], wrong)
    return _with_parts(expr, parts)


def _outermost(expr: Expr, fault: Fault) -> Expr:
    return _made(expr, fault) or _with_parts(expr, [_outermost(p, fault) for p in _parts(expr)])


def _everywhere(expr: Expr, fault: Fault) -> Expr:
    inside = _with_parts(expr, [_everywhere(part, fault) for part in _parts(expr)])
    return _made(inside, fault) or inside


def _made(expr: Expr, fault: Fault) -> Expr | None:
    return next(fault.use(expr), None) if type(expr) in fault.shapes else None
