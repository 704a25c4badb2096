"""The patterns that the decks of quantities share.

Each begins with the value, `v`, and works out the exercise from it. So all values get all shapes.
"""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from typing import Any, TypeAlias

from games.cards.topics.topic import Pattern
from games.kinds import QUANTITIES
from games.kinds.quantities.tree import Plain, Quantity, decimals_in, numeral
from games.kinds.quantities.units import Unit

Levels: TypeAlias = dict[int, list[Pattern]]

_SHARES = sorted({Fraction(top, bottom) for bottom in (3, 4, 5, 6, 8) for top in range(1, bottom)})
# Nobody calculates with 800 hg.
_LARGEST_IN_USE = {"dm": 25, "cm": 250, "mil": 60, "hg": 15, "dl": 15, "cl": 95, "d": 7}


@cache
def _unit(symbol: str) -> Unit:
    unit = QUANTITIES.parse(symbol).wanted
    assert unit
    return unit


@dataclass(frozen=True)
class Measure:
    number: Fraction
    unit: str

    @classmethod
    def of(cls, size: Fraction, unit: str) -> "Measure":
        return cls(size / _unit(unit).size, unit)

    @property
    def size(self) -> Fraction:
        return self.number * _unit(self.unit).size

    def has(self, decimals: int, largest: int = 5000) -> bool:
        """Whether it is a number to work with in one's head, with no more decimals than these."""
        digits = self.number * 10**decimals
        significant = str(digits).rstrip("0")
        is_round = len(significant) < 3 or (len(significant) == 3 and significant[-1] == "5")
        return digits.denominator == 1 and is_round and 0 < self.number <= largest

    def is_said(self, decimals: int, largest: int) -> bool:
        """Nobody says 25 000 hg, 0.04 mil or 0.05 days."""
        if self.unit in ("mil", "d") and self.number * 10 % 1 and self.number * 4 % 1:
            return False
        return self.has(decimals, min(largest, 600) if self.unit in ("dm", "hg") else largest)

    def is_an_operand(self, decimals: int, largest: int) -> bool:
        largest = min(largest, _LARGEST_IN_USE.get(self.unit, largest))
        if self.unit in ("d", "mil", "min") and self.number * 2 % 1:
            return False
        # Neither 0.96 h nor 87.5 g.
        if (self.number * 10 % 1 and self.number * 4 % 1) or (self.number > 13 and self.number % 1):
            return False
        return self.has(decimals, largest) and self.number * 10 ** max(decimals - 1, 1) >= 1

    def __str__(self) -> str:
        return QUANTITIES.to_text(Quantity(Plain(self.number, _unit(self.unit)).node))


def measures(text: str) -> list[Measure]:
    """`measures("1.5 4 km; 25 m")` is three of them."""
    groups = (group.split() for group in text.split(";"))
    return [Measure(Fraction(number), unit) for *numbers, unit in groups for number in numbers]


@dataclass(frozen=True)
class Shapes:
    """Exercises whose answers are these values. `units` are parted by spaces, pairs by commas."""

    values: list[Measure]

    def _pattern(self, text: str, where: Callable[..., bool], **gaps: Any) -> Pattern:
        gaps |= {"v": self.values, "wanted": lambda v: v.unit}
        return Pattern(text + " = ? {wanted}", where=where, answer="{v}", **gaps)

    def _of_pairs(self, text: str, units: str, where: Callable[..., bool], **gaps: Any) -> Pattern:
        return self._pattern(text, where, u=[pair.split() for pair in units.split(",")], **gaps)

    def changed(self, units: str, decimals: int, largest: int = 5000) -> list[Pattern]:
        """`1500 m`. Each unit is a shape, so that these are taken first, at the easiest level."""

        def pattern(unit: str) -> Pattern:
            return self._pattern(
                f"{{n}} {unit}",
                lambda v, a: _is_like(a, v) and a.unit != v.unit and a.is_said(decimals, largest),
                a=lambda v: Measure.of(v.size, unit),
                n=lambda a: _written(a.number),
            )

        return [pattern(unit) for unit in units.split()]

    def fraction(self, units: str) -> Pattern:
        """`3/4 h`."""
        return self._pattern(
            "{written} {u}",
            lambda v, a: _is_like(a, v) and a.unit != v.unit and _is_a_common_fraction(a.number),
            u=units.split(),
            a=lambda v, u: Measure.of(v.size, u),
            written=lambda a: f"{a.number // 1 or ''} {a.number % 1}".strip(),
        )

    def in_parts(self, units: str) -> Pattern:
        """`2 m 5 cm`."""
        return self._of_pairs(
            "{a} {b}",
            units,
            lambda v, a, b: _is_like(a, v) and a.has(0, 12) and b.has(0, 950),
            a=lambda v, u: Measure(Fraction(Measure.of(v.size, u[0]).number // 1), u[0]),
            b=lambda v, u, a: Measure.of(v.size - a.size, u[1]),
        )

    def sum(self, units: str, decimals: int, sign: str = "+", largest: int = 950) -> Pattern:
        """`2 m + 30 cm`."""

        def is_ordinary(v: Measure, a: Measure, b: Measure) -> bool:
            if not _is_like(a, v) or {a.unit, b.unit} == {v.unit}:
                return False
            if not (a.is_an_operand(decimals, largest) and b.is_an_operand(decimals, largest)):
                return False
            # Neither 720 ml + 480 ml, nor 3 m - 500 cm.
            if a.unit == b.unit:
                return all(_written(one.number).strip("0.")[1:] in ("", "5") for one in (a, b))
            return b.size < _unit(a.unit).size

        return self._of_pairs(
            f"{{a}} {sign} {{b}}",
            units,
            is_ordinary,
            share=_SHARES,
            b=lambda v, u, share: Measure.of(v.size * share, u[1]),
            a=lambda v, u, b: Measure.of(v.size + (b.size if sign == "-" else -b.size), u[0]),
        )

    def multiple(self, units: str, decimals: int, largest: int = 950) -> Pattern:
        """`4 · 250 g`."""
        return self._pattern(
            "{k} * {a}",
            lambda v, a: (
                _is_like(a, v)
                and a.unit != v.unit
                and a.number != 1
                and a.is_an_operand(decimals, largest)
            ),
            u=units.split(),
            k=(2, 3, 4, 5, 6, 8),
            a=lambda v, u, k: Measure.of(v.size / k, u),
        )

    def share(self, units: str, decimals: int, largest: int = 100) -> Pattern:
        """`2 l / 8`."""
        return self._pattern(
            "{a} / {k}",
            lambda v, a: _is_like(a, v) and a.unit != v.unit and a.is_an_operand(decimals, largest),
            u=units.split(),
            k=(2, 3, 4, 5, 6, 8),
            a=lambda v, u, k: Measure.of(v.size * k, u),
        )

    def power_of_ten(self, units: str) -> Pattern:
        """`4 · 10^-3 m`."""
        return self._pattern(
            "{front} * 10^{n} {u}",
            lambda v, a, digits: _is_like(a, v) and a.unit != v.unit and 1 <= digits < 10,
            u=units.split(),
            n=(*range(-9, -1), *range(3, 10)),
            a=lambda v, u: Measure.of(v.size, u),
            digits=lambda a, n: a.number / Fraction(10) ** n,
            front=lambda digits: _written(digits),
        )

    def product(self, seconds: str, units: str, decimals: int, largest: int = 200) -> Pattern:
        """`3 m · 40 cm`. The first factor is in one of the units."""

        def is_ordinary(v: Measure, a: Measure, b: Measure) -> bool:
            made = _unit(a.unit).dimension.times(_unit(b.unit).dimension)
            is_plausible = (
                a.is_an_operand(decimals, largest) and a.number != 1 and a.number * 2 >= 1
            )
            if _is_like(a, b):
                is_plausible &= not (decimals and a.unit == b.unit)
                is_plausible &= max(a.size / b.size, b.size / a.size) <= 20
            return made == _unit(v.unit).dimension and is_plausible

        return self._pattern(
            "{a} * {b}",
            is_ordinary,
            b=measures(seconds),
            u=units.split(),
            a=lambda v, u, b: Measure.of(v.size / b.size, u),
        )

    def quotient(self, divisors: str, units: str, decimals: int, largest: int = 900) -> Pattern:
        """`120 km / 2 h`."""
        return self._pattern(
            "{a} / {b}",
            lambda a: a.has(decimals, largest) and a.number >= 1,
            b=measures(divisors),
            u=units.split(),
            a=lambda v, u, b: Measure.of(v.size * b.size, u),
        )


def together(*parts: Levels) -> Levels:
    return {
        level: [pattern for part in parts for pattern in part.get(level, ())]
        for level in sorted({level for part in parts for level in part})
    }


def _written(number: Fraction) -> str:
    return QUANTITIES.to_text(Quantity(numeral(number)))


def _is_like(one: Measure, other: Measure) -> bool:
    return _unit(one.unit).dimension == _unit(other.unit).dimension


def _is_a_common_fraction(number: Fraction) -> bool:
    is_decimal = decimals_in(number) is not None
    return number < 4 and number.denominator in ((2, 4) if is_decimal else (3, 6))
