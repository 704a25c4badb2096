"""A pupil's typed answer, read beside its card and in the unit that is asked for."""

from contextlib import suppress
from fractions import Fraction
from functools import lru_cache

from games.algebra import Unreadable
from games.algebra.limits import MAX_LENGTH
from games.kinds.quantities.reading import HOUR_OR_TONNE, parse
from games.kinds.quantities.showing import as_written
from games.kinds.quantities.tree import (
    Numeral,
    Plain,
    Quantity,
    amount_of,
    decimals_in,
    plain_of,
    units_in,
)
from games.kinds.quantities.units import Unit
from games.kinds.quantities.working import worked_out
from games.messages import Message, Refusal
from games.messages import gettext_noop as _


@lru_cache(maxsize=4096)
def wanted_unit(card: str, simplest: str) -> Unit | None:
    return parse(card).wanted or worked_out(parse(simplest).node, None).result.unit


def as_meant(answer: str, card: str, simplest: str) -> str:
    """A bare number gets the wanted unit, and `t` is the hour or the tonne that fits it."""
    if len(answer) > MAX_LENGTH or not (unit := wanted_unit(card, simplest)):
        return answer
    answer = HOUR_OR_TONNE.sub("ton" if unit.dimension.mass else "h", answer)
    answer = answer.strip().removeprefix("=").strip()
    with suppress(Unreadable):
        if not any(units_in(node := parse(answer).node)):
            return f"{answer} {unit}" if isinstance(node, Numeral) else f"({answer}) {unit}"
    return answer


def read_answer(answer: str, card: str, simplest: str) -> Quantity:
    """Only a wrong amount is wrong. Anything else that won't do is asked for again."""
    typed, unit = parse(answer).node, wanted_unit(card, simplest)
    given, right = amount_of(typed), amount_of(parse(simplest).node)
    if given.dimension != right.dimension:
        if unit is None:
            raise Refusal("answer", Message(_("The answer is a number without a unit.")))
        problem = _("That unit measures something else. Answer in %(unit)s.")
        raise Refusal("answer", Message(problem, unit=as_written(unit)))
    if unit and given == right and set(units_in(typed)) != {unit}:
        problem = _("That is the same amount. Now write it in %(unit)s.")
        raise Refusal("answer", Message(problem, unit=as_written(unit)))
    if typed == parse(card).node != parse(simplest).node:
        raise Refusal("answer", Message(_("That is what the card says. Work it out.")))
    if _is_rounded(plain_of(typed), right.size):
        problem = _("That is rounded. Write it exactly, as a fraction.")
        raise Refusal("answer", Message(problem))
    return Quantity(typed)


def _is_rounded(typed: Plain | None, size: Fraction) -> bool:
    """As 0,33 h is, where the decimals of the right answer never end."""
    if typed is None or not (decimals := decimals_in(typed.number)):
        return False
    exact = size / (typed.unit.size if typed.unit else 1)
    return decimals_in(exact) is None and abs(exact - typed.number) < Fraction(1, 10**decimals)
