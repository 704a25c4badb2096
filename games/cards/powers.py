"""A number written as a power, as an exercise on powers wants its answer."""

from fractions import Fraction

from games.kinds import EXPRESSIONS
from games.kinds.expressions.manner import written

_EXPONENTS = [exponent for exponent in range(-30, 31) if exponent not in (0, 1)]


def as_power(number: Fraction, base: int, *, with_factor: bool) -> str | None:
    """`2^7`, or `4.5*10^4` with a factor. None where it can't be done."""
    for exponent in _EXPONENTS if base > 1 else ():
        factor = number / Fraction(base) ** exponent
        power = f"{base}^({exponent})" if exponent < 0 else f"{base}^{exponent}"
        if factor == 1:
            return power
        if with_factor and 1 < factor < base and (front := written(factor, "decimal")):
            return f"{EXPRESSIONS.to_text(front)}*{power}"
    return None
