"""Recursive descent, from the loosest sign to the tightest.

`/` binds tighter than `*`. The value is the same as from left to right, and `1/2*3/4` is shown as
two fractions.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from games.algebra.brackets import with_needed_brackets
from games.algebra.limits import MAX_DEPTH, MAX_LENGTH
from games.algebra.reading import problems
from games.algebra.reading.tokens import Token, tokens
from games.algebra.tree import (
    Brackets,
    Expr,
    Letter,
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

_SHAPES: dict[str, Shape] = {"(": "()", "[": "[]", "{": "{}"}
_NUMBERS = ("number", "mixed")
_FACTOR_STARTS = (*_NUMBERS, "letter", "√", *_SHAPES)
# Keeps every recursion over a tree well inside the stack.
_MAX_TREE_DEPTH = 4 * MAX_DEPTH


def parse(text: str) -> Expr:
    if len(text) > MAX_LENGTH:
        raise problems.too_long()
    parser = _Parser(tokens(text))
    expr = parser.sum()
    if parser.next.kind != "end":
        raise problems.left_over(parser.next)
    if _depth(expr) > _MAX_TREE_DEPTH:
        raise problems.too_deep(None)
    return with_needed_brackets(expr)


class _Parser:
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
        expr, divisions = self.side_by_side(), 0
        while sign := self.take("/", ":"):
            divisions += 1
            with self.nested(divisions):
                divisor = self.signed(self.power)
                colon = sign.kind == ":"
                set_free = _fraction_set_free if colon else _set_free
                expr = Quotient(set_free(expr), set_free(divisor), colon)
                self.refuse_number_after(divisor)
                if self.next.kind in _FACTOR_STARTS:
                    raise problems.factor_after_divisor(self.next, expr, self.side_by_side())
        return expr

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
        if self.next.kind in _SHAPES:
            return Root(_set_free(self.operand()))
        with self.nested():
            body = self.signed(lambda: self.root() if self.take("√") else self.percent())
        if self.next.kind == "letter" or (self.next.kind == "^" and isinstance(body, Letter)):
            raise problems.open_ended_root(self.next)
        return Root(body)

    def percent(self) -> Expr:
        body = self.operand()
        if sign := self.take("%", "‰"):
            return Percent(body, 100 if sign.kind == "%" else 1000)
        return body

    def operand(self) -> Expr:
        before = self.last
        if opening := self.take(*_SHAPES):
            shape = _SHAPES[opening.kind]
            with self.nested():
                body = self.sum()
            if not self.take(shape[1]):
                raise problems.unclosed(opening, shape[1], self.next)
            return Brackets(body, shape)
        token = self.take(*_NUMBERS, "letter")
        if token is None or token.leaf is None:
            raise problems.missing_operand(before, self.next)
        if token.kind == "mixed" and (
            self.next.kind in ("^", "letter", "√", *_SHAPES)
            or (before and before.kind in ("/", "^", "√"))
        ):
            raise problems.crowded_mixed_number(token)
        return token.leaf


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
