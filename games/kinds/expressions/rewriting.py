"""Cards such as 25 % and 400 000, which are as simple as they get, and are to be written anew."""

from fractions import Fraction

from games import algebra
from games.algebra.comparing.terms import outline
from games.algebra.explaining.scientific import exponent_of_ten, is_scientific
from games.algebra.tree import Number, Percent, Product, rational, walk
from games.kinds.expressions.manner import manner_of
from games.messages import Message, Refusal
from games.messages import gettext_noop as _

_ASKED_FOR = {
    "fraction": _("That is what the card says. Write it as a fraction."),
    "mixed": _("That is what the card says. Write it as a mixed number."),
    "decimal": _("That is what the card says. Write it as a decimal."),
    "percent": _("That is what the card says. Write it in percent."),
    None: _("That is what the card says. Write it in another way."),
}
_IN_SCIENTIFIC = _("That is what the card says. Write it in scientific notation.")


def refuse_a_missing_percent_sign(typed: algebra.Expr, simplest: str) -> None:
    """25 is how many would answer a card that asks for a percentage."""
    if simplest.endswith("%") and isinstance(typed, Number):
        goal = algebra.parse(simplest)
        if isinstance(goal, Percent) and typed.value and outline(goal.body) == outline(typed):
            raise Refusal("answer", Message(_("Write the percent sign too.")))


def with_power_of_ten_as_number(typed: algebra.Expr, card: str) -> algebra.Expr:
    """10⁴ is the textbook's answer to 10⁷/10³. To the card 10⁴ it is none."""
    power = typed
    if isinstance(typed, Product) and typed.factors[:-1] == (Number(1),):
        power = typed.factors[-1]
    if (exponent := exponent_of_ten(power)) is None:
        return typed
    asked = algebra.parse(card)
    has_powers = any(exponent_of_ten(part) is not None for part in walk(asked))
    is_copied = outline(asked) in (outline(typed), outline(power))
    return rational(Fraction(10) ** exponent) if has_powers and not is_copied else typed


def refuse_the_card_itself(typed: algebra.Expr, card: str, simplest: str) -> None:
    if not simplest or card == simplest or outline(typed) != outline(algebra.parse(card)):
        return
    goal = algebra.parse(simplest)
    # What can be simplified is told so when it is judged.
    if outline(typed) != outline(goal) and algebra.is_simplified(typed):
        asked = _IN_SCIENTIFIC if is_scientific(goal) else _ASKED_FOR[manner_of(goal)]
        raise Refusal("answer", Message(asked))
