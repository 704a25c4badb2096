"""The typical mistakes by name, with what to tell the pupil."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import NamedTuple

from games.messages import gettext_noop as _


class Example(NamedTuple):
    expression: str
    wrong: str
    right: str


@dataclass(frozen=True, slots=True)
class Mistake:
    id: str
    name: str
    advice: str
    example: Example
    skill: str


_MISTAKES = (
    Mistake(
        "distribute-first-only",
        _("Multiplies only one term in the bracket"),
        _("It looks as if only one term in the bracket was multiplied. Multiply every term."),
        Example("3(x+2)", "3x+2", "3x+6"),
        "distributing",
    ),
    Mistake(
        "minus-bracket",
        _("Misses a sign after a minus before a bracket"),
        _("A sign may have slipped. A minus before a bracket changes every sign inside it."),
        Example("5-(x+2)", "7-x", "3-x"),
        "minus-bracket",
    ),
    Mistake(
        "power-of-sum",
        _("Squares a sum term by term"),
        _("It looks as if each term was raised on its own. Write the brackets out and multiply."),
        Example("(x+3)^2", "x^2+9", "x^2+6x+9"),
        "square-rules",
    ),
    Mistake(
        "no-cross-terms",
        _("Leaves out the cross terms"),
        _("Two products seem to be missing. Multiply each term by each term in the other bracket."),
        Example("(x+2)(x+3)", "x^2+6", "x^2+5x+6"),
        "two-brackets",
    ),
    Mistake(
        "unlike-terms",
        _("Adds unlike terms"),
        _("It looks as if different kinds of terms were joined. Only like terms can be added."),
        Example("2x+3+x", "6x", "3x+3"),
        "like-terms",
    ),
    Mistake(
        "sum-as-power",
        _("Writes a sum as a power"),
        _("The exponent seems to have grown. When you add like terms, only the number changes."),
        Example("x+x", "x^2", "2x"),
        "like-terms",
    ),
    Mistake(
        "power-as-product",
        _("Takes a power for base times exponent"),
        _(
            "The base may have been multiplied by the exponent. "
            "Multiply the base by itself instead."
        ),
        Example("3^2", "6", "9"),
        "powers",
    ),
    Mistake(
        "power-of-product",
        _("Raises only part of a product"),
        _(
            "It looks as if a factor was not raised. "
            "The exponent is for every factor in the bracket."
        ),
        Example("(2x)^2", "2x^2", "4x^2"),
        "power-of-bracket",
    ),
    Mistake(
        "multiply-exponents",
        _("Multiplies the exponents in a product"),
        _("The exponents seem to have been multiplied. When you multiply powers, add them."),
        Example("x^2*x^3", "x^6", "x^5"),
        "same-base",
    ),
    Mistake(
        "divide-exponents",
        _("Divides the exponents in a quotient"),
        _("The exponents seem to have been divided. When you divide powers, subtract them."),
        Example("x^6/x^2", "x^3", "x^4"),
        "same-base",
    ),
    Mistake(
        "add-exponents",
        _("Adds the exponents in a power of a power"),
        _("The exponents seem to have been added. For a power of a power, multiply them."),
        Example("(x^2)^3", "x^5", "x^6"),
        "power-of-bracket",
    ),
    Mistake(
        "negative-exponent",
        _("Takes a negative exponent for a minus"),
        _("The exponent's minus may have moved to the front. It means 1 divided by the power."),
        Example("2^-2", "-4", "1/4"),
        "negative-exponents",
    ),
    Mistake(
        "zero-exponent",
        _("Takes a power with exponent 0 for 0"),
        _("It looks as if the power became 0. A power with exponent 0 is 1."),
        Example("5^0", "0", "1"),
        "negative-exponents",
    ),
    Mistake(
        "minus-squared",
        _("Misreads the minus of a square"),
        _("Look at the minus again. It is raised to the power only when it is inside the bracket."),
        Example("-3^2", "9", "-9"),
        "negative-numbers",
    ),
    Mistake(
        "add-across",
        _("Adds numerators and denominators"),
        _("The denominators seem to have been added or subtracted. Find a common one first."),
        Example("1/2+1/3", "2/5", "5/6"),
        "adding-fractions",
    ),
    Mistake(
        "cancel-one-term",
        _("Cancels only one term of a sum"),
        _("It looks as if only one term was divided. To cancel, divide every term."),
        Example("(2x+4)/2", "x+4", "x+2"),
        "cancelling",
    ),
    Mistake(
        "scale-both",
        _("Multiplies both numerator and denominator"),
        _("The denominator seems to have been multiplied too. Multiply only the numerator."),
        Example("2*(1/3)", "2/6", "2/3"),
        "multiplying-fractions",
    ),
    Mistake(
        "no-reciprocal",
        _("Divides by a fraction without turning it"),
        _("It looks as if you multiplied at once. First turn what you divide by upside down."),
        Example("(1/2):(1/4)", "1/8", "2"),
        "dividing-fractions",
    ),
    Mistake(
        "sign-of-product",
        _("Gets the sign of a product wrong"),
        _("A sign may have slipped. Two like signs give plus, and two unlike signs give minus."),
        Example("(-2)(-3)", "-6", "6"),
        "negative-numbers",
    ),
    Mistake(
        "left-to-right",
        _("Works from left to right"),
        _(
            "You may have worked from left to right. "
            "Do powers first, then multiply and divide, then add and subtract."
        ),
        Example("2+3*4", "20", "14"),
        "arithmetic",
    ),
    Mistake(
        "root-of-sum",
        _("Takes the root term by term"),
        _(
            "A root can't be split or joined at a plus or a minus. "
            "Work out what is under each root first."
        ),
        Example("sqrt(9+16)", "7", "5"),
        "roots",
    ),
)

MISTAKES: Mapping[str, Mistake] = MappingProxyType({mistake.id: mistake for mistake in _MISTAKES})
