"""Faulty ways with units, and the number that each gives. Their texts are in `book.py`."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache, partial
from typing import TypeAlias

from games.algebra import Unreadable
from games.kinds.quantities.tree import (
    Node,
    Operation,
    Parts,
    amount_of,
    decimals_in,
    plain_of,
    units_in,
)
from games.kinds.quantities.units import TIME, UNITS, VOLUME, Unit
from games.kinds.quantities.working import Worker, converted, worked_out

Fault: TypeAlias = Callable[[Fraction, Unit, Unit], Fraction | None]
"""A conversion gone wrong. None where the mistake can't be made."""

_CLOCK = [UNITS["s"], UNITS["min"], UNITS["h"]]


def is_metric(unit: Unit) -> bool:
    return not unit.dimension.time


def _with_fewer_sides(
    number: Fraction, unit: Unit, other: Unit, power: int, sides: int
) -> Fraction | None:
    if unit.per or not unit.power == other.power == power:
        return None
    return number * (unit.base.size / other.base.size) ** sides


def _with_another_litre(number: Fraction, unit: Unit, other: Unit, times: int) -> Fraction | None:
    """A litre taken for a cubic metre, or for a cubic centimetre."""
    if unit.dimension != VOLUME or unit.is_in_litres == other.is_in_litres:
        return None
    return converted(number, unit, other) * Fraction(1000) ** (
        times if unit.is_in_litres else -times
    )


def _steps_on_the_clock(unit: Unit, other: Unit) -> int:
    return _CLOCK.index(unit) - _CLOCK.index(other) if {unit, other} <= set(_CLOCK) else 0


def _by_hundreds(number: Fraction, unit: Unit, other: Unit) -> Fraction | None:
    steps = _steps_on_the_clock(unit, other)
    return number * Fraction(100) ** steps if steps else None


def _decimals_as_minutes(number: Fraction, unit: Unit, other: Unit, places: int) -> Fraction | None:
    """1,5 h as 1 h 5 min or 1 h 50 min, and 90 min as 1,30 h."""
    steps = _steps_on_the_clock(unit, other)
    if steps == 1 and 0 < (decimals_in(number) or 0) <= places:
        return 60 * (number // 1) + number % 1 * Fraction(10) ** places
    if steps == -1 and places == 2 and number > 60:
        return number // 60 + number % 60 / 100
    return None


def _by_one_sixty(number: Fraction, unit: Unit, other: Unit) -> Fraction | None:
    steps = _steps_on_the_clock(unit, other)
    return number * Fraction(60) ** (steps // 2) if abs(steps) == 2 else None


def _half_of_a_speed(number: Fraction, unit: Unit, other: Unit, *, top: bool) -> Fraction | None:
    if not (unit.per and other.per) or unit.per == other.per or unit.base is other.base:
        return None
    half = other._replace(per=unit.per) if top else unit._replace(per=other.per)
    return converted(number, unit, half)


def _the_wrong_way(number: Fraction, unit: Unit, other: Unit) -> Fraction:
    return converted(number, other, unit)


def _unchanged(number: Fraction, unit: Unit, other: Unit) -> Fraction:
    return number


def _with_other_zeros(number: Fraction, unit: Unit, other: Unit, more: int) -> Fraction | None:
    """The right way, but by 100 where it should be by 1000."""
    factor = max(unit.size / other.size, other.size / unit.size)
    used = factor * Fraction(10) ** more
    if not is_metric(unit) or factor == 1 or used < 10 or (abs(more) > 1 and used > 1000):
        return None
    return number * used if unit.size > other.size else number / used


# The likeliest first.
_FAULTS: tuple[tuple[str, Fault], ...] = (
    ("area-as-length", partial(_with_fewer_sides, power=2, sides=1)),
    ("volume-as-length", partial(_with_fewer_sides, power=3, sides=1)),
    ("volume-as-area", partial(_with_fewer_sides, power=3, sides=2)),
    ("hour-of-hundred", _by_hundreds),
    ("decimals-as-minutes", partial(_decimals_as_minutes, places=2)),
    ("decimals-as-minutes", partial(_decimals_as_minutes, places=1)),
    ("one-sixty", _by_one_sixty),
    ("wrong-direction", _the_wrong_way),
    ("litre-as-other-cube", partial(_with_another_litre, times=1)),
    ("litre-as-other-cube", partial(_with_another_litre, times=-1)),
    ("half-of-speed-unit", partial(_half_of_a_speed, top=True)),
    ("half-of-speed-unit", partial(_half_of_a_speed, top=False)),
    *(("wrong-power-of-ten", partial(_with_other_zeros, more=more)) for more in (-1, 1, -2, 2)),
)


@lru_cache(maxsize=2048)
def mistaken(node: Node, wanted: Unit | None) -> tuple[tuple[str, Fraction], ...]:
    """Each mistake with the wrong number that it gives in the wanted unit, the likeliest first."""
    right = worked_out(node, wanted).result
    found = dict.fromkeys(_attempts(node, right.unit, right.number))
    return tuple((mistake, number) for mistake, number in found if number != right.number)


def _attempts(node: Node, wanted: Unit | None, right: Fraction) -> Iterator[tuple[str, Fraction]]:
    if isinstance(node, Parts) and wanted:
        yield from _misread_parts(node, wanted)
    changes = worked_out(node, wanted).changes
    for mistake, fault in _FAULTS:
        if all(fault(*change) is None for change in changes):
            continue
        with suppress(Unreadable):
            yield mistake, Worker(wanted, partial(_or_rightly, fault)).work_out(node).result.number
    with suppress(Unreadable):
        mistake = "number-kept" if len(set(units_in(node))) == 1 else "units-not-matched"
        yield mistake, Worker(wanted, _unchanged).work_out(node).result.number
    is_quotient = isinstance(node, Operation) and node.sign in ":/" and any(units_in(node.right))
    if is_quotient and right and worked_out(node, None).result.unit == wanted:
        yield "measures-divided-backwards", 1 / right


def _or_rightly(fault: Fault, number: Fraction, unit: Unit, other: Unit) -> Fraction:
    wrong = fault(number, unit, other)
    return converted(number, unit, other) if wrong is None else wrong


def _misread_parts(node: Parts, wanted: Unit) -> Iterator[tuple[str, Fraction]]:
    first, *others = map(plain_of, node.parts)
    second = others[0]
    if len(others) == 1 and first and second and second.number.denominator == 1:
        shift = 10 ** len(str(second.number))
        mistake = "decimals-as-minutes" if wanted.dimension == TIME else "parts-side-by-side"
        if wanted == first.unit:
            yield mistake, first.number + second.number / shift
        elif wanted == second.unit and is_metric(wanted):
            yield mistake, first.number * shift + second.number
    yield "part-left-out", amount_of(node.parts[0]).size / wanted.size
