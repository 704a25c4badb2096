"""The steps to one number in one unit, as a teacher would write them."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache, reduce
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from games.algebra import is_simplified
from games.algebra.unreadable import NoValue
from games.kinds.quantities.tree import (
    Amount,
    Brackets,
    Measure,
    Node,
    Numeral,
    Operation,
    Parts,
    Plain,
    Power,
    Quantity,
    amount_of,
    calculate,
    decimals_in,
    numeral,
    plain_of,
)
from games.kinds.quantities.units import (
    AREA,
    CUBIC_CENTIMETRE,
    CUBIC_DECIMETRE,
    LENGTH,
    MASS,
    NUMBER,
    SQUARE_METRE,
    TIME,
    UNITS,
    VOLUME,
    Base,
    Dimension,
    Unit,
)
from games.messages import Message
from games.messages import gettext_noop as _

Convert: TypeAlias = Callable[[Fraction, Unit, Unit], Fraction]
"""A number in one unit as a number in another."""
Bases: TypeAlias = dict[Dimension, Base]

_SKILLS = {
    LENGTH: "length-units",
    AREA: "area-units",
    VOLUME: "cubic-units",
    MASS: "mass-units",
    TIME: "time-units",
}


class Step(NamedTuple):
    expr: Quantity
    rule: str


class Working(NamedTuple):
    steps: tuple[Step, ...]
    result: Plain
    changes: tuple[tuple[Fraction, Unit, Unit], ...]
    """Each number that had its unit changed, with both units."""
    skills: tuple[str, ...]


def converted(number: Fraction, unit: Unit, other: Unit) -> Fraction:
    return number * unit.size / other.size


def _skill_of(unit: Unit, other: Unit) -> str:
    if unit.per or other.per:
        return "speed"
    return "litres" if unit.is_in_litres and other.is_in_litres else _SKILLS[unit.dimension]


def is_finished(node: Node) -> bool:
    number = node.number if isinstance(node, Measure) else node
    return isinstance(number, Numeral) and is_simplified(number.written)


@lru_cache(maxsize=4096)
def worked_out(node: Node, wanted: Unit | None) -> Working:
    return Worker(wanted, converted).work_out(node)


class Worker:
    """With a faulty `convert` it comes to a pupil's wrong result."""

    def __init__(self, wanted: Unit | None, convert: Convert) -> None:
        self.wanted = wanted
        self.convert = convert
        self.rule = ""
        self.skills: dict[str, None] = {}
        self.changes: list[tuple[Fraction, Unit, Unit]] = []

    def work_out(self, node: Node) -> Working:
        lines: list[tuple[Node, str]] = []
        while (result := plain_of(node)) is None:
            node = self.next_line(node)
            if self.rule:
                lines.append((node, self.rule))
        if result.unit and self.wanted and result.unit != self.wanted:
            lines += _changing(result.number, result.unit, self.wanted)
            result = self.changed(result, self.wanted)
        elif not is_finished(node):
            lines.append((result.node, "work-out-number"))
        steps = tuple(Step(Quantity(line), rule) for line, rule in lines)
        return Working(steps, result, tuple(self.changes), tuple(self.skills))

    def next_line(self, node: Node) -> Node:
        """With one thing done, innermost first. `self.rule` says what."""
        match node:
            case Measure(number):
                self.rule = "work-out-number"
                return Plain(amount_of(number).size, node.unit).node
            case Parts(parts):
                return self.added_up(parts)
            case Operation(left, sign, right):
                first, second = plain_of(left), plain_of(right)
                if first is None:
                    return Operation(self.operand(left, sign), sign, right)
                if second is None:
                    return Operation(left, sign, self.operand(right, sign))
                return self.calculated(first, sign, second)
            case Brackets(body):
                self.rule = ""
                body = body if plain_of(body) else self.next_line(body)
                return body if plain_of(body) else Brackets(body)
        assert not isinstance(node, Numeral)
        inside = node.body.body if isinstance(node.body, Brackets) else node.body
        if (base := plain_of(inside)) is None:
            line = self.next_line(inside)
            return replace(node, body=Brackets(line) if isinstance(node, Power) else line)
        self.rule = "work-out-power"
        self.skills["calculating-with-units"] = None
        amount = amount_of(node)
        unit = _unit_for(amount.dimension, _bases_of(base.unit))
        return Plain(amount.size / (unit.size if unit else 1), unit).node

    def operand(self, node: Node, sign: str) -> Node:
        line = self.next_line(node)
        # `1 h 30 min` has become a sum.
        return Brackets(line) if isinstance(node, Parts) and sign != "+" else line

    def changed(self, one: Plain, unit: Unit | None) -> Plain:
        if not one.unit or not unit or one.unit == unit:
            return one
        self.skills[_skill_of(one.unit, unit)] = None
        self.changes.append((one.number, one.unit, unit))
        return Plain(self.convert(one.number, one.unit, unit), unit)

    def common_unit(self, measures: list[Plain]) -> Unit | None:
        """Their own if they agree. Else the wanted one if it gives decimals that end."""
        units = [one.unit for one in measures if one.unit]
        if len(set(units)) > 1 and self.wanted and self.wanted.dimension == units[0].dimension:
            size = self.wanted.size
            if all(decimals_in(amount_of(one.node).size / size) is not None for one in measures):
                return self.wanted
        return min(units, key=lambda unit: unit.size, default=None)

    def added_up(self, parts: tuple[Measure, ...]) -> Node:
        measures = [Plain(amount_of(part.number).size, part.unit) for part in parts]
        unit = self.common_unit(measures)
        self.rule = "parts-to-one-unit"
        terms = [self.changed(one, unit).node for one in measures]
        return reduce(lambda left, right: Operation(left, "+", right), terms)

    def calculated(self, left: Plain, sign: str, right: Plain) -> Node:
        are_alike = _dimension(left) == _dimension(right)
        if sign in "+-" or (are_alike and sign != "*"):
            first = second = self.common_unit([left, right])
            unit = first if sign in "+-" else None
        elif not right.unit or (not left.unit and sign == "*"):
            first, second, unit = left.unit, right.unit, left.unit or right.unit
        else:
            bases = self.common_bases(left.unit, right.unit)
            first, second = (_unit_for(_dimension(one), bases) for one in (left, right))
            dimension = _dimension(left).times(_dimension(right), 1 if sign == "*" else -1)
            unit = _unit_for(dimension, bases)
        if (first, second) != (left.unit, right.unit):
            self.rule = "matching-units"
            return Operation(self.changed(left, first).node, sign, self.changed(right, second).node)
        if any(one and one.per for one in (first, second, unit)):
            self.skills["speed"] = None
        elif self.rule != "parts-to-one-unit":
            self.skills["calculating-with-units"] = None
        self.rule = _rule_for(left, sign, right)
        return Plain(calculate(Amount(left.number), sign, Amount(right.number)).size, unit).node

    def common_bases(self, *units: Unit | None) -> Bases:
        """A speed's own units come first, and the wanted ones where that saves a step."""
        wanted, bases = _bases_of(self.wanted), Bases()
        for unit in units:
            for dimension, base in _bases_of(unit).items():
                if (other := bases.get(dimension, base)) is not base:
                    smaller = min(base, other, key=lambda one: one.size)
                    bases[dimension] = wanted.get(dimension, smaller)
                else:
                    bases[dimension] = base
        if self.wanted and self.wanted.per and bases.get(LENGTH) is wanted.get(LENGTH):
            bases |= wanted
        for unit in units:
            bases |= _bases_of(unit) if unit and unit.per else {}
        return bases


def _dimension(one: Plain) -> Dimension:
    return one.unit.dimension if one.unit else NUMBER


def _rule_for(left: Plain, sign: str, right: Plain) -> str:
    if sign in "+-":
        return "add-measures"
    if not (left.unit and right.unit):
        return "scale-measure"
    return "multiply-measures" if sign == "*" else "divide-measures"


def _bases_of(unit: Unit | None) -> Bases:
    """The units of length, mass and time that it is made of."""
    if unit is None:
        return {}
    own = unit
    if unit.is_in_litres:
        own = CUBIC_CENTIMETRE if unit.base is UNITS["ml"].base else CUBIC_DECIMETRE
    elif unit.base.dimension == AREA:
        own = SQUARE_METRE
    return _bases_of(unit.per) | {own.base.dimension: own.base}


def _unit_for(dimension: Dimension, bases: Bases) -> Unit | None:
    if dimension == NUMBER:
        return None
    powers = dict(zip((LENGTH, MASS, TIME), dimension, strict=True))
    above = [Unit(bases[base], power) for base, power in powers.items() if power > 0]
    below = [Unit(bases[base], -power) for base, power in powers.items() if power < 0]
    if len(above) != 1 or len(below) > 1 or any(u.dimension not in _SKILLS for u in above + below):
        problem = _("The units here make no length, area, volume, mass, time or speed.")
        raise NoValue(Message(problem))
    return above[0]._replace(per=below[0]) if below else above[0]


def _changing(number: Fraction, unit: Unit, wanted: Unit) -> Iterator[tuple[Node, str]]:
    """Between litres and cubic units it goes by way of two that are the same size."""
    stops = [unit, wanted]
    if unit.is_in_litres != wanted.is_in_litres and not unit.per:
        is_small = (wanted if unit.is_in_litres else unit).size <= CUBIC_CENTIMETRE.size
        pair = [UNITS["ml"], CUBIC_CENTIMETRE] if is_small else [UNITS["l"], CUBIC_DECIMETRE]
        stops[1:1] = pair if unit.is_in_litres else pair[::-1]
    for start, end in pairwise(dict.fromkeys(stops)):
        result = Plain(converted(number, start, end), end)
        if start.size == end.size:
            yield result.node, "same-size"
        else:
            yield _with_factor(number, start, end)
            yield result.node, "work-out-number"
        number = result.number


def _with_factor(number: Fraction, unit: Unit, other: Unit) -> tuple[Node, str]:
    """The factor of an area or a volume is written once for each side."""
    is_smaller = other.size < unit.size
    large, small = (unit, other) if is_smaller else (other, unit)
    sides = unit.power if unit.power == other.power and not unit.per else 1
    factor = numeral(large.size / small.size if sides == 1 else large.base.size / small.base.size)
    if sides > 1:
        rule = "area-factor" if sides == 2 else "volume-factor"
    else:
        rule = "to-smaller-unit" if is_smaller else "to-larger-unit"
    line: Node = numeral(number) if is_smaller else factor
    for _side in range(sides if is_smaller else sides - 1):
        line = Operation(line, "*", factor)
    if not is_smaller:
        line = Operation(numeral(number), "/", Brackets(line) if sides > 1 else line)
    return Measure(line, other), rule
