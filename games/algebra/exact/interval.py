"""Bounds that are certain to hold a number, as whole multiples of 2^-bits."""

from collections.abc import Callable
from decimal import ROUND_CEILING, ROUND_FLOOR, Context, Decimal
from math import ceil, floor
from typing import NamedTuple

from games.algebra.exact.integers import whole_root

_LARGEST_LOGARITHM = 2000


class Interval(NamedTuple):
    low: int
    high: int
    bits: int

    def plus(self, other: "Interval") -> "Interval":
        return Interval(self.low + other.low, self.high + other.high, self.bits)

    def negated(self) -> "Interval":
        return Interval(-self.high, -self.low, self.bits)

    def times(self, other: "Interval") -> "Interval":
        ends = [a * b for a in (self.low, self.high) for b in (other.low, other.high)]
        return Interval(min(ends) >> self.bits, (max(ends) >> self.bits) + 1, self.bits)

    def over(self, other: "Interval") -> "Interval | None":
        if other.low <= 0 <= other.high:
            return None
        ends = [(a << self.bits) // b for a in (self.low, self.high) for b in other[:2]]
        return Interval(min(ends), max(ends) + 1, self.bits)

    def root(self, index: int) -> "Interval":
        """Of a number that is known not to be negative."""
        low, high = (whole_root(max(end, 0) << self.bits * (index - 1), index) for end in self[:2])
        return Interval(low, high + 1, self.bits)

    def power(self, exponent: int) -> "Interval":
        if exponent == 1:
            return self
        half = self.power(exponent // 2)
        square = half.times(half)
        return square.times(self) if exponent % 2 else square

    def raised(self, exponent: "Interval") -> "Interval | None":
        """To any power. None if it may be zero, or the result would be huge."""
        if self.low <= 0:
            return None
        power = self._mapped(Context.ln).times(exponent)
        if max(-power.low, power.high) >> self.bits > _LARGEST_LOGARITHM:
            return None
        return power._mapped(Context.exp)

    def _mapped(self, rising: Callable[[Context, Decimal], Decimal]) -> "Interval":
        # `decimal` promises the nearest result, so the true one lies between its neighbours.
        digits, one = self.bits // 3, 1 << self.bits
        down, up = Context(digits, ROUND_FLOOR), Context(digits, ROUND_CEILING)
        low = down.multiply(down.next_minus(rising(down, down.divide(self.low, one))), one)
        high = up.multiply(up.next_plus(rising(up, up.divide(self.high, one))), one)
        return Interval(floor(low), ceil(high), self.bits)

    def meets(self, other: "Interval") -> bool:
        return self.low <= other.high and other.low <= self.high


def exactly(number: int, bits: int) -> Interval:
    return Interval(number << bits, number << bits, bits)
