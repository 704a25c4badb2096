"""Recursive descent, from the loosest sign to the tightest.

`/` is a fraction line and binds tighter than `:` and `*`, so `1/2:1/4` and `1/2*3/4` are two
fractions each.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache

from games.algebra.brackets import with_needed_brackets
from games.algebra.limits import MAX_DEPTH, MAX_LENGTH
from games.algebra.reading import problems
from games.algebra.reading.characters import LATEX_FRACTION, plain_with_places
from games.algebra.reading.tokens import Token, tokens
from games.algebra.tree import (
    Brackets,
    Expr,
    Letter,
    Number,
    Percent,
    Power,
    Product,
    Quotient,
    Root,
    Shape,
    Sign,
    Signed,
    Sum,
    children,
    is_fraction,
    without_brackets,
)
from games.algebra.unreadable import Unreadable

_SHAPES: dict[str, Shape] = {"(": "()", "[": "[]", "{": "{}"}
_NUMBERS = ("number", "mixed")
_GROUP_STARTS = (*_SHAPES, "〖", LATEX_FRACTION)
_FACTOR_STARTS = (*_NUMBERS, "letter", "√", *_GROUP_STARTS)
# Keeps every recursion over a tree well inside the stack.
_MAX_TREE_DEPTH = 4 * MAX_DEPTH


# Judging and diagnosing one answer read it, its card and the right answer several times.
@lru_cache(maxsize=256)
def parse(text: str) -> Expr:
    if len(text) > MAX_LENGTH:
        raise problems.too_long()
    plain, places = plain_with_places(text)
    try:
        return Parser(tokens(plain)).whole()
    except Unreadable as refusal:
        if refusal.position is None:
            raise
        raise Unreadable(refusal.code, refusal.problem, places[refusal.position]) from None


class Parser:
    def __init__(self, tokens: list[Token]) -> None:
        self.ahead = tokens[::-1]
        self.last: Token | None = None
        self.depth = 0

    @property
    def next(self) -> Token:
        return self.ahead[-1]

    def take(self, *kinds: str) -> Token | None:
        if self.next.kind not in kinds:
            return None
        self.last = self.ahead.pop()
        return self.last

    def take_sign(self) -> Sign | None:
        return "+" if self.take("+") else "-" if self.take("-") else None

    @contextmanager
    def nested(self, levels: int = 1) -> Iterator[None]:
        self.depth += levels
        if self.depth > MAX_DEPTH:
            raise problems.too_deep(self.next.position)
        yield
        self.depth -= levels

    def whole(self) -> Expr:
        expr = self.sum()
        if self.next.kind != "end":
            raise problems.left_over(self.next)
        if _depth(expr) > _MAX_TREE_DEPTH:
            raise problems.too_deep(None)
        return with_needed_brackets(expr)

    def sum(self) -> Expr:
        terms = [Signed("+", self.signed(self.product))]
        while sign := self.take_sign():
            terms.append(Signed(sign, self.signed(self.product)))
        return Sum(tuple(terms)) if len(terms) > 1 else terms[0].body

    def signed(self, body: Callable[[], Expr]) -> Expr:
        if sign := self.take_sign():
            with self.nested():
                return Signed(sign, self.signed(body))
        return body()

    def product(self) -> Expr:
        factors = [self.quotient()]
        while self.take("*"):
            factors.append(self.signed(self.quotient))
        if len(factors) == 1:
            return factors[0]
        return Product(tuple(map(_fraction_set_free, factors)), dots=True)

    def quotient(self) -> Expr:
        def divisor() -> Expr:
            return self.divisions(self.power(), "/", divisor=self.power)

        dividend = self.divisions(self.side_by_side(), "/", divisor=self.power)
        return self.divisions(dividend, ":", divisor=divisor)

    def divisions(self, expr: Expr, *signs: str, divisor: Callable[[], Expr]) -> Expr:
        count = 0
        while sign := self.take(*signs):
            count += 1
            with self.nested(count):
                below = self.signed(divisor)
                colon = sign.kind == ":"
                set_free = _fraction_set_free if colon else _set_free
                expr = Quotient(set_free(expr), set_free(below), colon)
                self.refuse_percent_below(expr, below)
                self.refuse_number_after(below)
                if self.next.kind in _FACTOR_STARTS:
                    raise problems.factor_after_divisor(self.next, expr, self.side_by_side())
        return expr

    def refuse_percent_below(self, quotient: Quotient, below: Expr) -> None:
        """`1/2%` may be half a percent. In `10%/2%` there is no doubt."""
        while isinstance(below, Signed):
            below = below.body
        is_open = isinstance(below, Percent) and not quotient.colon
        if is_open and self.last and not isinstance(quotient.numerator, Percent):
            raise problems.percent_below(self.last, quotient)

    def side_by_side(self) -> Expr:
        factors = [self.power()]
        while self.next.kind in _FACTOR_STARTS:
            self.refuse_number_after(factors[-1])
            factors.append(self.power())
        if len(factors) == 1:
            return factors[0]
        return Product((_fraction_set_free(factors[0]), *factors[1:]))

    def refuse_number_after(self, factor: Expr) -> None:
        if self.next.kind in _NUMBERS:
            raise problems.number_after(factor, self.next)

    def power(self) -> Expr:
        base = self.root() if self.take("√") else self.percent()
        if not self.take("^"):
            return base
        with self.nested():
            return Power(base, _set_free(self.signed(self.power)))

    def root(self) -> Expr:
        if self.next.kind in _GROUP_STARTS:
            return Root(_set_free(self.operand()))
        with self.nested():
            body = self.signed(lambda: self.root() if self.take("√") else self.percent())
        if self.next.kind == "letter" or (self.next.kind == "^" and isinstance(body, Letter)):
            raise problems.open_ended_root(self.next)
        self.refuse_percent_under_root(body)
        return Root(body)

    def refuse_percent_under_root(self, body: Expr) -> None:
        if isinstance(body, Percent) and self.last:
            raise problems.open_ended_root(self.last)

    def percent(self) -> Expr:
        body = self.operand()
        if sign := self.take("%", "‰"):
            return Percent(body, 100 if sign.kind == "%" else 1000)
        return body

    def operand(self) -> Expr:
        before = self.last
        if opening := self.take(*_SHAPES):
            shape = _SHAPES[opening.kind]
            return Brackets(self.enclosed(opening, shape[1]), shape)
        if opening := self.take("〖"):
            return self.unseen_group(opening)
        if command := self.take(LATEX_FRACTION):
            return self.latex_fraction(command)
        token = self.take(*_NUMBERS, "letter")
        if token is None or token.leaf is None:
            raise problems.missing_operand(before, self.next)
        if token.kind == "mixed" and (
            self.next.kind in ("^", "letter", "√", *_GROUP_STARTS)
            or (before and before.kind in ("/", "^", "√"))
        ):
            raise problems.crowded_mixed_number(token)
        return token.leaf

    def enclosed(self, opening: Token, closing: str) -> Expr:
        with self.nested():
            body = self.sum()
        if not self.take(closing):
            raise problems.unclosed(opening, closing, self.next)
        return body

    def unseen_group(self, opening: Token) -> Expr:
        """Word draws nothing for 〖 〗, so its writer saw `〖2x〗^2` as 2x²."""
        body = self.enclosed(opening, "〗")
        if isinstance(body, Number | Letter | Brackets):
            return body
        if self.next.kind == "^" and not isinstance(body, Sum):
            raise problems.unclear_base(self.next)
        return Brackets(body)

    def latex_fraction(self, command: Token) -> Expr:
        parts = []
        for _part in range(2):
            if not (opening := self.take("{")):
                raise problems.incomplete_latex_fraction(command)
            parts.append(self.enclosed(opening, "}"))
        return Quotient(parts[0], parts[1])


def _set_free(expr: Expr) -> Expr:
    """Drop the brackets that a fraction bar, a root sign or raising makes needless."""
    return expr.body if isinstance(expr, Brackets) else expr


def _fraction_set_free(expr: Expr) -> Expr:
    return _set_free(expr) if is_fraction(without_brackets(expr)) else expr


def _depth(expr: Expr) -> int:
    depth, level = 0, [expr]
    while level:
        depth, level = depth + 1, [child for node in level for child in children(node)]
    return depth
