"""How pupils divide into tables, with nobody left over. Nothing here is stored."""

from collections.abc import Collection, Sequence
from itertools import combinations, islice
from math import ceil
from typing import TypeAlias

Pairs: TypeAlias = Collection[frozenset[int]]


def table_sizes(pupils: int, wanted: int, allowed: range) -> list[int]:
    """As even as can be, and as near the wanted size. Only a lone pupil sits below the least."""
    if not pupils:
        return []
    fewest = ceil(pupils / allowed[-1])
    most = max(fewest, pupils // allowed[0])
    tables = min(range(fewest, most + 1), key=lambda tables: abs(pupils / tables - wanted))
    return _even_sizes(pupils, tables)


def divide(
    pupils: Sequence[int], wanted: int, allowed: range, apart: Pairs, *, mix: bool = False
) -> list[list[int]]:
    """Neighbours in `pupils` sit together, or with `mix` at different tables.

    Where swaps cannot keep a pair apart, there is one table more.
    """
    count = len(table_sizes(len(pupils), wanted, allowed))
    while count:
        tables = _spread(pupils, count) if mix else _cut(pupils, count)
        while _swap_once(tables, apart):
            pass
        if not any(clashes(table, apart) for table in tables):
            return tables
        count += 1
    return []


def clashes(table: Sequence[int], apart: Pairs) -> int:
    return sum(frozenset(pair) in apart for pair in combinations(table, 2))


def _even_sizes(pupils: int, tables: int) -> list[int]:
    size, extra = divmod(pupils, tables)
    return [size + 1] * extra + [size] * (tables - extra)


def _cut(pupils: Sequence[int], count: int) -> list[list[int]]:
    queue = iter(pupils)
    return [list(islice(queue, size)) for size in _even_sizes(len(pupils), count)]


def _spread(pupils: Sequence[int], count: int) -> list[list[int]]:
    """Back and forth, so that no table gets the best of every round."""
    tables: list[list[int]] = [[] for _table in range(count)]
    for index, pupil in enumerate(pupils):
        lap, step = divmod(index, count)
        tables[-1 - step if lap % 2 else step].append(pupil)
    return tables


def _swap_once(tables: list[list[int]], apart: Pairs) -> bool:
    """Make a swap that parts a pair, between the nearest tables so that levels stay alike."""
    counts = [clashes(table, apart) for table in tables]
    for a, b in sorted(combinations(range(len(tables)), 2), key=lambda pair: pair[1] - pair[0]):
        if not (before := counts[a] + counts[b]):
            continue
        for one in reversed(tables[a]):
            for other in tables[b]:
                here = [other if pupil == one else pupil for pupil in tables[a]]
                there = [one if pupil == other else pupil for pupil in tables[b]]
                if clashes(here, apart) + clashes(there, apart) < before:
                    tables[a], tables[b] = here, there
                    return True
    return False
