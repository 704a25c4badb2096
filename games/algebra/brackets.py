"""The brackets and dots without which a tree would be misread when shown."""

from typing import Literal, TypeAlias

from games.algebra.tree import (
    Brackets,
    Expr,
    Letter,
    Mixed,
    Number,
    Percent,
    Power,
    Product,
    Quotient,
    Signed,
    Sum,
    children,
    map_children,
)

Operator: TypeAlias = Literal["+", "-", "*", "/"]


def combine(left: Expr, op: Operator, right: Expr) -> Expr:
    match op:
        case "+" | "-":
            return with_needed_brackets(Sum((Signed("+", left), Signed(op, right))))
        case "*":
            return with_needed_brackets(Product((left, right), dots=True))
        case "/":
            return with_needed_brackets(Quotient(left, right))


def with_needed_brackets(expr: Expr) -> Expr:
    """The tree that `parse` would give. Code that builds trees can leave brackets to this."""
    match expr := map_children(expr, with_needed_brackets):
        case Signed():
            return _term(expr)
        case Sum((first, *rest)):
            return Sum((*_opening_terms(first), *map(_term, rest)))
        case Product():
            return _product(expr)
        case Quotient(left, right, colon=True):
            loose_left = _is_loose(left) or _has_dots(left)
            loose_right = _is_loose(right) or _has_colon(right) or isinstance(right, Product)
            return Quotient(_wrap(left, loose_left), _wrap(right, loose_right), colon=True)
        case Power(base, exponent):
            return Power(_wrap(base, not isinstance(base, Number | Letter | Brackets)), exponent)
        case Percent(body, per):
            return Percent(_wrap(body, not isinstance(body, Number | Letter | Brackets)), per)
        case _:
            return expr


def _opening_terms(first: Signed) -> tuple[Signed, ...]:
    match first:
        case Signed("+", Sum(terms)):
            return terms
        case Signed("+", Signed("-") as negative):
            return (negative,)
        case Signed("+", Signed("+")):
            return (first,)
        case _:
            return (_term(first),)


def _term(term: Signed) -> Signed:
    return Signed(term.sign, _wrap(term.body, _is_loose(term.body)))


def _product(product: Product) -> Product:
    factors = [
        _wrap(factor, _is_loose(factor) or (_has_colon(factor) and not product.dots))
        for factor in product.factors
    ]
    dots = product.dots or any(map(_has_dots, factors)) or any(map(_needs_dot, factors[1:]))
    spliced: list[Expr] = []
    for factor in factors:
        same_kind = isinstance(factor, Product) and factor.dots == dots
        spliced += children(factor) if same_kind else [factor]
    return Product(tuple(spliced), dots)


def _needs_dot(factor: Expr) -> bool:
    if isinstance(factor, Power | Percent | Product):
        return _needs_dot(children(factor)[0])
    return isinstance(factor, Number | Mixed | Quotient)


def _is_loose(expr: Expr) -> bool:
    return isinstance(expr, Sum | Signed)


def _has_dots(expr: Expr) -> bool:
    return isinstance(expr, Product) and expr.dots


def _has_colon(expr: Expr) -> bool:
    return isinstance(expr, Quotient) and expr.colon


def _wrap(expr: Expr, needed: bool) -> Expr:
    return Brackets(expr) if needed else expr
