"""A step in MathML, with what it changed marked."""

from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import groupby

from games.algebra.explaining.working import Step
from games.algebra.showing.mathml import Writer
from games.algebra.tree import (
    Brackets,
    Expr,
    Product,
    Signed,
    Sum,
    children,
    map_children,
)


@dataclass(frozen=True, slots=True)
class _Changed(Brackets):
    """Takes the place of a part that the step changed."""


@dataclass(frozen=True, slots=True)
class _ChangedTerm(Signed):
    """A term that is new, with its sign."""


def step_mathml(
    step: Step, *, decimal_sign: str = ".", division_sign: str = "∶", label: str | None = None
) -> str:
    unseen = step.before == step.expr
    marked = _Changed(step.expr) if unseen else _marked(step.before, step.expr)
    return _Marker(decimal_sign, division_sign).math(marked, label)


def _marked(before: Expr, after: Expr) -> Expr:
    if before == after:
        return after
    if isinstance(after, Sum):
        return _marked_terms(before, after)
    if isinstance(before, Brackets) and isinstance(after, Brackets):
        return Brackets(_marked(before.body, after.body), after.shape)
    if isinstance(before, Product) and isinstance(after, Product):
        return _marked_factors(before, after)
    if type(before) is type(after) and _count_changed(before, after) == 1:
        earlier = iter(children(before))
        return map_children(after, lambda part: _marked(next(earlier), part))
    return _Changed(after)


def _count_changed(before: Expr, after: Expr) -> int:
    return sum(old != new for old, new in zip(children(before), children(after), strict=True))


def _marked_factors(before: Product, after: Product) -> Expr:
    is_one_term = not after.dots and not any(isinstance(f, Brackets) for f in after.factors)
    if is_one_term or len(before.factors) != len(after.factors):
        return _Changed(after)
    if set(before.factors).isdisjoint(after.factors):
        return _Changed(after)
    return Product(tuple(map(_marked, before.factors, after.factors)), after.dots)


def _marked_terms(before: Expr, after: Sum) -> Expr:
    old = before.terms if isinstance(before, Sum) else ()
    terms = list(after.terms)
    blocks = SequenceMatcher(a=old, b=after.terms, autojunk=False).get_opcodes()
    for _kind, old_start, old_end, start, end in blocks:
        for at in range(start, end):
            term, one_for_one = terms[at], old_end - old_start == end - start
            source = old[old_start + at - start] if one_for_one else None
            if source and source.sign == term.sign:
                terms[at] = Signed(term.sign, _marked(source.body, term.body))
            elif after.terms.count(term) > old.count(term):
                terms[at] = _ChangedTerm(term.sign, term.body)
    # Where terms only went away, there is nothing smaller to point at.
    return _Changed(after) if tuple(terms) == after.terms else Sum(tuple(terms))


class _Marker(Writer):
    def row(self, expr: Expr) -> list[str]:
        if isinstance(expr, _Changed):
            return [_mark(super().row(expr.body))]
        if not isinstance(expr, Sum):
            return super().row(expr)
        row: list[str] = []
        for changed, run in groupby(expr.terms, lambda term: isinstance(term, _ChangedTerm)):
            terms = tuple(run)
            if not row:
                parts = super().row(Sum(terms))
            else:
                parts = [part for term in terms for part in self.row(term)]
                # First in a row of its own, the sign would be spaced as a prefix.
                parts[0] = parts[0].replace("<mo>", '<mo form="infix">' if changed else "<mo>")
            row += [_mark(parts)] if changed else parts
        return row


def _mark(row: list[str]) -> str:
    return f'<mrow class="changed">{"".join(row)}</mrow>'
