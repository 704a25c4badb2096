"""What goes into the gaps of a pattern such as `a(x±k)+T`.

A small letter is drawn by lot, and gets the same number each time that it appears. The one
capital is then solved for, and the try succeeds if the answer is of the capital's kind:

    N  a whole number above zero      T  one term, with its sign      F  a fraction below one
    B  the same, up to a bigger size  S  two unlike terms             M  a mixed number
    D  a decimal number               P  a percentage

`x` is one of the deck's letters, and `y` and `z` are what the value counts, as in 3y+2z.
"""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from games.algebra import Expr, parse
from games.algebra.estimates import estimate


class Filler(NamedTuple):
    expr: Expr
    number: float


def _fillers(texts: str) -> tuple[Filler, ...]:
    return tuple(Filler(expr, estimate(expr, {})) for expr in map(parse, texts.split()))


def _each(names: Iterable[str], texts: str) -> dict[str, tuple[Filler, ...]]:
    return dict.fromkeys(names, _fillers(texts))


DRAWN = {
    **_each("abc", "2 2 2 3 3 3 4 4 5 5 6 7 8 9"),
    **_each("jkm", "1 1 1 1 2 2 2 3 3 4 4 5 6 7"),
    **_each("f", "1 2 3 4 5 6 7 8 9 10 11 12"),
    **_each("gh", "2 2 3"),
    **_each("pq", "2 3 4 5 6 7"),
    **_each("n", "3 4 5 6 6 8 8 9 10 12"),
    **_each("s", "4 9 16 25 36"),
    **_each("i", "8 8 18 32 50 12 27"),
    **_each("uv", "1/2 1/2 1/3 2/3 1/4 3/4 1/5 2/5 3/5 4/5 1/6 5/6 1/8 3/8"),
    **_each("de", "0.1 0.2 0.25 0.3 0.4 0.5 0.5 0.6 0.75 0.8 1.2 1.25 1.5 2.5"),
    **_each("r", "10% 20% 25% 30% 40% 50% 60% 75% 80% 150%"),
    **_each("w", "1½ 1⅓ 1⅔ 1¼ 1¾ 2½ 2¼ 1⅕"),
}
SOLVED = "NBTSFMDP"


def nearest_fraction(number: float, denominator: int) -> Fraction | None:
    """The number, if it is a whole count of such parts."""
    parts = number * denominator
    if not abs(parts) < 1e9 or abs(parts - round(parts)) > 1e-7:
        return None
    return Fraction(round(parts), denominator)
