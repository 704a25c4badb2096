"""The letters, terms and numbers from which the forms of one value are built."""

import math
from fractions import Fraction
from functools import lru_cache
from itertools import combinations

from games.algebra import Expr, Unreadable
from games.algebra.estimates import Point, estimate, rounded
from games.algebra.explaining import simplest
from games.algebra.tree import Letter, Number, Power, Product, rational
from games.cards.making.filling.gaps import DRAWN, Filler, nearest_fraction
from games.cards.making.filling.terms import ONE, Term, bases_in, sum_of, terms_in
from games.kinds.expressions.manner import manner_of, written

_LARGEST = 16
_LARGEST_BIG = 50
_LARGEST_IN_A_SUM = 12
_HIGHEST_POWER = 9
_DENOMINATORS = (2, 3, 4, 5, 6, 8, 9, 10, 12)


class Stock:
    def __init__(self, value: Expr, deck_letters: list[str], point: Point) -> None:
        self.value = value
        self.point = point
        self.target = estimate(value, point)
        self.manner = manner_of(value)
        terms = terms_in(value)
        self.denominator = math.lcm(*(term.coefficient.denominator for term in terms))
        # A form's numbers may be large where the value's are.
        largest = max(abs(term.coefficient) for term in terms)
        self.size = math.ceil(largest / 4) if largest > _LARGEST_IN_A_SUM else 1
        letters = [Letter(name) for name in dict.fromkeys([*bases_in(value), *deck_letters])][:3]
        own = [term.unit for term in terms if term.unit != ONE]
        self.drawn = DRAWN | {
            "x": self.fillers(letters),
            "y": self.fillers(own[:1] or letters[:1]),
            "z": self.fillers([*own, *letters])[1:2],
        }
        powers = [Power(x, Number(n)) for x in letters for n in range(2, _HIGHEST_POWER + 1)]
        multiples = [
            more for unit in own for x in bases_in(unit) for more in _times(unit, Letter(x))
        ]
        self.units = self.fillers([ONE, *own, *letters, *powers, *multiples])
        squares = powers[:1] if len(letters) == 1 else []
        self.sums = _small_sums(self.fillers([*squares, *own, *letters, ONE])[:5])

    def fillers(self, units: list[Expr] | list[Letter]) -> tuple[Filler, ...]:
        found: dict[str, Filler] = {}
        for unit in units:
            if (number := estimate(unit, self.point)) and not math.isnan(number):
                found.setdefault(rounded(number), Filler(unit, number))
        return tuple(found.values())

    def recognise(self, kind: str, number: float) -> Expr | None:
        """What has this value and is of a capital's kind, if anything."""
        if kind == "T":
            return self.term(number)
        if kind == "S":
            return self.two_terms(number)
        exact = nearest_fraction(number, math.lcm(1800, self.denominator))
        return self.number(kind, exact) if exact and exact > 0 else None

    def term(self, number: float) -> Expr | None:
        for unit in self.units:
            count = nearest_fraction(number / unit.number, self.denominator)
            if count and abs(count) <= _LARGEST * self.size:
                return sum_of([Term(count, unit.expr)], self.manner)
        return None

    def two_terms(self, number: float) -> Expr | None:
        if (found := self.sums.get(rounded(number))) is None:
            return None
        a, first, b, second = found
        terms = [Term(Fraction(a), first), Term(Fraction(b), second)]
        return sum_of(reversed(terms) if a < 0 < b else terms, None)

    def number(self, kind: str, exact: Fraction) -> Expr | None:
        if exact > (_LARGEST_BIG if kind == "B" else _LARGEST) * self.size:
            return None
        is_whole = exact.denominator == 1
        if kind in "NB":
            return rational(exact) if is_whole else None
        if is_whole:
            return None
        if kind in "FM":
            is_common = exact.denominator in (*_DENOMINATORS, self.denominator)
            is_plain = exact.denominator <= max(8, self.denominator) and exact < 4 * self.size
            fits = exact < 1 if kind == "F" else exact > 1 and is_plain
            return written(exact, "mixed") if is_common and fits else None
        finest = 20 if self.manner == "fraction" else math.lcm(20, self.denominator)
        if finest % exact.denominator or exact > (1.5 if kind == "P" else 3) * self.size:
            return None
        return written(exact, "percent" if kind == "P" else "decimal")


@lru_cache(maxsize=16)
def _small_sums(units: tuple[Filler, ...]) -> dict[str, tuple[int, Expr, int, Expr]]:
    counts = [n for n in range(-_LARGEST_IN_A_SUM, _LARGEST_IN_A_SUM + 1) if n]
    return {
        rounded(a * first.number + b * second.number): (a, first.expr, b, second.expr)
        for first, second in combinations(units, 2)
        for a in counts
        for b in counts
    }


def _times(unit: Expr, letter: Letter) -> list[Expr]:
    """The unit times the letter and times its square, where that is one term."""
    products = [Product((unit, letter), dots=True), Product((unit, letter, letter), dots=True)]
    try:
        results = [terms_in(simplest(product)) for product in products]
    except Unreadable:
        return []
    return [terms[0].unit for terms in results if len(terms) == 1]
