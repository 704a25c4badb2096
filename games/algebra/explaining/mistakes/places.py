"""The parts of a line in which a mistake can be made, and the line with a part replaced."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import TypeAlias

from games.algebra.explaining.mistakes.declaring import Fault
from games.algebra.explaining.plain.monomial import monomial
from games.algebra.explaining.plain.terms import negated, sum_of, terms_in
from games.algebra.tree import Expr, Letter, Product, Quotient, Signed, Sum, children, map_children

Path: TypeAlias = tuple[int, ...]


def places_in(
    expr: Expr, *, minus_inside: bool, path: Path = (), is_subtracted: bool = False
) -> Iterator[tuple[Path, Expr]]:
    """With `minus_inside`, -2·7 is the product of -2 and 7, unless it is subtracted."""
    yield path, expr
    if minus_inside and not is_subtracted and (inside := _with_minus_inside(expr)):
        yield path, inside
        expr, path = children(expr)[0], (*path, 0)
    for at, part in enumerate(_parts(expr)):
        if not isinstance(part, Letter):
            follows = at > 0 and isinstance(expr, Sum) and expr.terms[at].sign == "-"
            yield from places_in(
                part, minus_inside=minus_inside, path=(*path, at), is_subtracted=follows
            )


def replaced(expr: Expr, wrong: Mapping[Path, Expr]) -> Expr:
    """Of a place and another inside it, the outer one counts."""
    if () in wrong:
        return wrong[()]
    parts = _parts(expr)
    for at in {path[0] for path in wrong}:
        inside = {path[1:]: part for path, part in wrong.items() if path[0] == at}
        parts[at] = replaced(parts[at], inside)
    return _with_parts(expr, parts)


def everywhere(expr: Expr, fault: Fault) -> Expr:
    """The mistake made from the inside out."""
    inside = _with_parts(expr, [everywhere(part, fault) for part in _parts(expr)])
    return next(fault.use(inside), inside) if type(inside) in fault.shapes else inside


def _with_minus_inside(expr: Expr) -> Expr | None:
    match expr:
        case Signed("-", Product((first, *rest)) as product) if not monomial(product):
            return replace(product, factors=(negated(first), *rest))
        case Signed("-", Quotient(above) as quotient):
            return replace(quotient, numerator=negated(above))
    return None


def _parts(expr: Expr) -> list[Expr]:
    """A term is taken with its minus, since mistakes are made with both together."""
    return terms_in(expr) if isinstance(expr, Sum) else list(children(expr))


def _with_parts(expr: Expr, parts: list[Expr]) -> Expr:
    if isinstance(expr, Sum):
        # A term that has become a sum is written without brackets.
        return sum_of(
            term
            for old, new in zip(terms_in(expr), parts, strict=True)
            for term in ([new] if isinstance(old, Sum) else terms_in(new))
        )
    remaining = iter(parts)
    return map_children(expr, lambda _old: next(remaining))
