"""Bounds that are certain to hold a number, as whole multiples of 2^-bits."""

from typing import NamedTuple

from games.algebra.exact.integers import whole_root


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

    def meets(self, other: "Interval") -> bool:
        return self.low <= other.high and other.low <= self.high


def exactly(number: int, bits: int) -> Interval:
    return Interval(number << bits, number << bits, bits)
