"""A quantity as it was written, and the amount that it comes to."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import isqrt
from typing import NamedTuple, TypeAlias

from games.algebra import Expr, Unreadable
from games.algebra.limits import too_large
from games.algebra.tree import Number, Signed, rational
from games.algebra.unreadable import NoValue
from games.kinds.quantities.units import NUMBER, Dimension, Unit
from games.messages import Message
from games.messages import gettext_noop as _

MOST_DIGITS = 60
_MOST_BITS = MOST_DIGITS * 3322 // 1000


@dataclass(frozen=True, slots=True)
class Numeral:
    written: Expr
    value: Fraction


@dataclass(frozen=True, slots=True)
class Measure:
    number: "Node"
    """It holds no unit."""
    unit: Unit


@dataclass(frozen=True, slots=True)
class Parts:
    """`1 h 30 min`."""

    parts: tuple[Measure, ...]


@dataclass(frozen=True, slots=True)
class Operation:
    left: "Node"
    sign: str
    """One of `+ - * : /`. The last is a fraction line."""
    right: "Node"


@dataclass(frozen=True, slots=True)
class Power:
    body: "Node"
    exponent: int


@dataclass(frozen=True, slots=True)
class Root:
    body: "Node"


@dataclass(frozen=True, slots=True)
class Brackets:
    body: "Node"


Node: TypeAlias = Numeral | Measure | Parts | Operation | Power | Root | Brackets


@dataclass(frozen=True, slots=True)
class Quantity:
    body: Node | None
    """None for a unit alone, which can be shown but has no amount."""
    wanted: Unit | None = None
    """The unit after `= ?`."""

    @property
    def node(self) -> Node:
        if self.body is None:
            raise Unreadable("syntax", Message(_("Write a number before the unit.")))
        return self.body


class Amount(NamedTuple):
    size: Fraction
    dimension: Dimension = NUMBER


class Plain(NamedTuple):
    """One number, and its unit if it has one."""

    number: Fraction
    unit: Unit | None = None

    @property
    def node(self) -> Node:
        return Measure(numeral(self.number), self.unit) if self.unit else numeral(self.number)


def plain_of(node: Node) -> Plain | None:
    match node:
        case Numeral(value=value):
            return Plain(value)
        case Measure(Numeral(value=value), unit):
            return Plain(value, unit)
    return None


def decimals_in(number: Fraction) -> int | None:
    """None where they never end."""
    places = range(number.denominator.bit_length())
    return next((count for count in places if 10**count % number.denominator == 0), None)


def numeral(number: Fraction) -> Numeral:
    """In decimals where they end, and otherwise as a fraction."""
    decimals = decimals_in(number)
    size = rational(abs(number)) if not decimals else Number(abs(number), decimals)
    return Numeral(Signed("-", size) if number < 0 else size, number)


def children(node: Node) -> tuple[Node, ...]:
    match node:
        case Numeral():
            return ()
        case Measure(number):
            return (number,)
        case Parts(parts):
            return parts
        case Operation(left, _, right):
            return left, right
        case _:
            return (node.body,)


def units_in(node: Node) -> Iterator[Unit]:
    if isinstance(node, Measure):
        yield node.unit
    for child in children(node):
        yield from units_in(child)


def amount_of(node: Node, *, with_units: bool = True) -> Amount:
    """Without units it is what the numbers alone come to."""
    amounts = [amount_of(child, with_units=with_units) for child in children(node)]
    match node:
        case Numeral(value=value):
            amount = Amount(value)
        case Measure(unit=unit) if with_units:
            amount = Amount(amounts[0].size * unit.size, unit.dimension)
        case Parts():
            amount = Amount(sum((one.size for one in amounts), Fraction()), amounts[0].dimension)
        case Operation(sign=sign):
            amount = calculate(amounts[0], sign, amounts[1])
        case Power(exponent=exponent):
            amount = _raised(amounts[0], exponent)
        case Root():
            amount = _root(amounts[0])
        case _:
            amount = amounts[0]
    if max(amount.size.numerator.bit_length(), amount.size.denominator.bit_length()) > _MOST_BITS:
        raise too_large()
    return amount


def calculate(left: Amount, sign: str, right: Amount) -> Amount:
    if sign == "*":
        return Amount(left.size * right.size, left.dimension.times(right.dimension))
    if sign in ":/":
        return calculate(left, "*", _raised(right, -1))
    if left.dimension != right.dimension:
        problem = _(
            "These measure different things, so they can't be added or subtracted. "
            "Give each term a unit of the same sort."
        )
        raise NoValue(Message(problem))
    return Amount(left.size + right.size if sign == "+" else left.size - right.size, left.dimension)


def _raised(base: Amount, exponent: int) -> Amount:
    if not base.size and exponent <= 0:
        raise NoValue(Message(_("This has no value, because it divides by zero.")))
    return Amount(base.size**exponent, NUMBER.times(base.dimension, exponent))


def _root(square: Amount) -> Amount:
    size = Fraction(isqrt(abs(square.size.numerator)), isqrt(square.size.denominator))
    root = Amount(size, Dimension(*(power // 2 for power in square.dimension)))
    if _raised(root, 2) != square:
        raise NoValue(Message(_("A root in a quantity must come out exactly, as √(25 m²) does.")))
    return root
