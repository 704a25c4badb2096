"""Simplifies from the inside out. Each step uses one rule, at every place that is ready for it."""

from collections.abc import Iterator
from typing import NamedTuple

from games.algebra.explaining.plain.factors import base_of, factors_in, is_bracket, sign_and_factors
from games.algebra.explaining.plain.numbers import is_decimal
from games.algebra.explaining.plain.tidying import plain, with_parts
from games.algebra.explaining.rules.book import RULES
from games.algebra.explaining.rules.notation import (
    answer_in_decimals,
    in_fractions,
    is_small_power_of_ten,
)
from games.algebra.explaining.rules.order import AFTER_THE_PARTS, BEFORE_THE_PARTS, LAST, Order
from games.algebra.explaining.rules.setting import Setting
from games.algebra.limits import Budget
from games.algebra.tree import (
    Expr,
    Letter,
    Number,
    Percent,
    Power,
    Product,
    Quotient,
    Signed,
    children,
    is_fraction,
    letters_in,
    walk,
)
from games.algebra.unreadable import PastLimit
from games.messages import Message
from games.messages import gettext_noop as _

MAX_STEPS = 200

_RANK = {rule: rank for rank, rule in enumerate(RULES)}
_WORK_FOR_A_PART = 20


class Rewrite(NamedTuple):
    rule: str
    expr: Expr


def setting_for(question: Expr, positive_letters: bool) -> Setting:
    parts = list(walk(question))
    # Percent and standard form, such as 4·10⁻², go with decimals unless there are fractions.
    leans_to_decimals = any(isinstance(part, Percent) or _is_standard_form(part) for part in parts)
    has_fractions = any(map(is_fraction, parts))
    in_decimals = any(map(is_decimal, parts)) or (leans_to_decimals and not has_fractions)
    return Setting(Budget(), positive_letters, in_decimals)


def rewrites(start: Expr, setting: Setting) -> Iterator[Rewrite]:
    """From a plain tree, until no rule fits."""
    expr, search = start, _Search()
    for _count in range(MAX_STEPS):
        rewrite = search.inside_out(expr, setting) or _outside_in(expr, setting)
        if not rewrite and setting.in_fractions and (answer := in_fractions(expr)) != expr:
            rewrite = Rewrite("decimal-to-fraction", plain(answer))
        if not rewrite:
            if setting.in_decimals and (decimals := answer_in_decimals(expr)):
                yield Rewrite("fraction-to-decimal", plain(decimals))
            return
        yield rewrite
        expr = rewrite.expr
    raise PastLimit(Message(_("This takes more than %(limit)s steps."), limit=MAX_STEPS))


def _is_standard_form(expr: Expr) -> bool:
    factors = factors_in(expr)
    return isinstance(factors[0], Number) and any(map(is_small_power_of_ten, factors))


class _Search:
    def __init__(self) -> None:
        # By `id`, since hashing a tree walks all of it. Holding the part keeps its `id` its own.
        self.seen: dict[tuple[int, bool], tuple[Expr, Rewrite | None]] = {}

    def inside_out(self, expr: Expr, setting: Setting) -> Rewrite | None:
        if isinstance(expr, Number | Letter):
            return None
        key = id(expr), setting.keep_brackets
        if key not in self.seen:
            parts = children(expr)
            setting.budget.spend(_WORK_FOR_A_PART * len(parts))
            rewrite = (
                _first_that_fits(BEFORE_THE_PARTS, expr, setting)
                or _together(expr, list(map(self.inside_out, parts, _settings(expr, setting))))
                or _first_that_fits(AFTER_THE_PARTS, expr, setting)
            )
            self.seen[key] = expr, rewrite
        return self.seen[key][1]


def _outside_in(expr: Expr, setting: Setting) -> Rewrite | None:
    if isinstance(expr, Number | Letter):
        return None
    return _first_that_fits(LAST, expr, setting) or _together(
        expr, [_outside_in(part, setting) for part in children(expr)]
    )


def _first_that_fits(order: Order, expr: Expr, setting: Setting) -> Rewrite | None:
    for rule, use in order.get(type(expr), ()):
        if (result := use(expr, setting)) is not None:
            return Rewrite(rule, plain(result))
    return None


def _together(expr: Expr, found: list[Rewrite | None]) -> Rewrite | None:
    if not any(found):
        return None
    rule = min((rewrite.rule for rewrite in found if rewrite), key=_RANK.__getitem__)
    parts = [
        rewrite.expr if rewrite and rewrite.rule == rule else part
        for part, rewrite in zip(children(expr), found, strict=True)
    ]
    return Rewrite(rule, with_parts(expr, parts))


def _settings(expr: Expr, setting: Setting) -> list[Setting]:
    """One for each part: brackets are kept as far down as they are factors of the fraction."""
    if isinstance(expr, Quotient):
        below = sign_and_factors(expr.denominator)[1]
        keep = any(is_bracket(factor) and letters_in(base_of(factor)) for factor in below)
    elif isinstance(expr, Power) and setting.keep_brackets:
        return [setting, setting._replace(keep_brackets=False)]
    else:
        keep = setting.keep_brackets and isinstance(expr, Product | Signed)
    if keep != setting.keep_brackets:
        setting = setting._replace(keep_brackets=keep)
    return [setting] * len(children(expr))
