"""An expression as a card shows it.

`Brackets` are the ones that the reader sees. Those that only mark, on one line of text, where a
numerator, a denominator, an exponent or a root ends are not in the tree.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, TypeAlias

Sign: TypeAlias = Literal["+", "-"]
Shape: TypeAlias = Literal["()", "[]", "{}"]


@dataclass(frozen=True, slots=True)
class Number:
    """Never negative. `0.50` is `Number(Fraction(1, 2), decimals=2)`."""

    value: int | Fraction
    decimals: int = 0

    def digits(self, decimal_sign: str = ".") -> str:
        whole, part = divmod(int(self.value * 10**self.decimals), 10**self.decimals)
        return f"{whole}{decimal_sign}{part:0{self.decimals}}" if self.decimals else str(whole)


@dataclass(frozen=True, slots=True)
class Mixed:
    whole: int
    numerator: int
    denominator: int


@dataclass(frozen=True, slots=True)
class Letter:
    name: str


@dataclass(frozen=True, slots=True)
class Percent:
    body: "Expr"
    per: Literal[100, 1000] = 100


@dataclass(frozen=True, slots=True)
class Signed:
    """A term of a sum, or on its own a prefix as in `-x`."""

    sign: Sign
    body: "Expr"


@dataclass(frozen=True, slots=True)
class Sum:
    """Two terms or more. The plus of the first is not shown."""

    terms: tuple[Signed, ...]


@dataclass(frozen=True, slots=True)
class Product:
    """Two factors or more. `2x·3y` is a product with dots of two products without."""

    factors: tuple["Expr", ...]
    dots: bool = False


@dataclass(frozen=True, slots=True)
class Quotient:
    """A stacked fraction, or a division on one line with a colon."""

    numerator: "Expr"
    denominator: "Expr"
    colon: bool = False


@dataclass(frozen=True, slots=True)
class Power:
    base: "Expr"
    exponent: "Expr"


@dataclass(frozen=True, slots=True)
class Root:
    body: "Expr"


@dataclass(frozen=True, slots=True)
class Brackets:
    body: "Expr"
    shape: Shape = "()"


Expr: TypeAlias = (
    Number | Mixed | Letter | Percent | Signed | Sum | Product | Quotient | Power | Root | Brackets
)


def children(expr: Expr) -> tuple[Expr, ...]:
    """The parts of an expression. A sum's parts are its terms without their signs."""
    match expr:
        case Number() | Letter() | Mixed():
            return ()
        case Product():
            return expr.factors
        case Sum():
            return tuple([term.body for term in expr.terms])
        case Quotient():
            return expr.numerator, expr.denominator
        case Power():
            return expr.base, expr.exponent
        case _:
            return (expr.body,)


def map_children(expr: Expr, change: Callable[[Expr], Expr]) -> Expr:
    match expr:
        case Number() | Letter() | Mixed():
            return expr
        case Product():
            return Product(tuple(map(change, expr.factors)), expr.dots)
        case Sum():
            return Sum(tuple([Signed(term.sign, change(term.body)) for term in expr.terms]))
        case Quotient():
            return Quotient(change(expr.numerator), change(expr.denominator), expr.colon)
        case Power():
            return Power(change(expr.base), change(expr.exponent))
        case _:
            return replace(expr, body=change(expr.body))


def walk(*expressions: Expr) -> Iterator[Expr]:
    """Each part before its own parts, from left to right."""
    waiting = list(reversed(expressions))
    while waiting:
        yield (part := waiting.pop())
        waiting += children(part)[::-1]


def letters_in(*expressions: Expr) -> list[str]:
    return sorted({part.name for part in walk(*expressions) if isinstance(part, Letter)})


def without_brackets(expr: Expr) -> Expr:
    while isinstance(expr, Brackets):
        expr = expr.body
    return expr


def is_fraction(expr: Expr) -> bool:
    return isinstance(expr, Mixed) or (isinstance(expr, Quotient) and not expr.colon)


def rational(value: int | Fraction) -> Expr:
    """A whole number or a reduced fraction, with its sign."""
    if value < 0:
        return Signed("-", rational(-value))
    numerator = Number(value.numerator)
    return numerator if value.denominator == 1 else Quotient(numerator, Number(value.denominator))
