"""The rules by name. When several can be used in different places, the earliest goes first."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from games.messages import gettext_noop as _


@dataclass(frozen=True, slots=True)
class Rule:
    id: str
    name: str
    skill: str


_RULES = (
    Rule("mixed-to-fraction", _("Write the mixed number as a fraction"), "reducing-fractions"),
    Rule("percent-to-decimal", _("Write the percentage as a decimal"), "percent"),
    Rule("percent-to-fraction", _("Write the percentage as a fraction"), "percent"),
    Rule("fraction-to-decimal", _("Write the fraction as a decimal"), "decimals"),
    Rule("decimal-to-fraction", _("Write the decimal as a fraction"), "decimals"),
    Rule("zero-exponent", _("A power with exponent 0 is 1"), "negative-exponents"),
    Rule("power-of-power", _("Power of a power: multiply the exponents"), "power-of-bracket"),
    Rule("power-of-product", _("Raise each factor to the power"), "power-of-bracket"),
    Rule("power-of-fraction", _("Raise the numerator and the denominator"), "power-of-bracket"),
    Rule("negative-exponent", _("Negative exponent: take the reciprocal"), "negative-exponents"),
    Rule("power-of-ten", _("Write the power of ten as a decimal"), "negative-exponents"),
    Rule("split-power", _("Write the power as a product"), "two-brackets"),
    Rule("square-rule", _("Use the square rule"), "square-rules"),
    Rule("work-out-terms", _("Work out each term"), "square-rules"),
    Rule("conjugate-rule", _("Use the conjugate rule"), "square-rules"),
    Rule("negative-base", _("Even powers are positive, odd keep the sign"), "negative-numbers"),
    Rule("exponent-one", _("Exponent 1 changes nothing"), "powers"),
    Rule("power", _("Work out the power"), "powers"),
    Rule("base-as-power", _("Write the base as a power"), "powers"),
    Rule("take-out-power", _("Take out the whole power"), "powers"),
    Rule("exponent-as-root", _("The exponent 1/2 means a square root"), "roots"),
    Rule("square-of-root", _("A square root times itself undoes the root"), "roots"),
    Rule("root-of-fraction", _("Take the root above and below the bar"), "roots"),
    Rule("square-root", _("Work out the square root"), "roots"),
    Rule("find-square-factor", _("Find a square factor under the root"), "roots"),
    Rule("take-out-square", _("Take the square out of the root"), "roots"),
    Rule("multiply-roots", _("Multiply under one root"), "roots"),
    Rule("divide-roots", _("Divide under one root"), "roots"),
    Rule("multiply-by-zero", _("Zero times anything is zero"), "arithmetic"),
    Rule("multiply-by-one", _("Multiply by one"), "arithmetic"),
    Rule("multiply-signs", _("Multiply: like signs give plus, unlike minus"), "negative-numbers"),
    Rule("divide-signs", _("Divide: like signs give plus, unlike minus"), "negative-numbers"),
    Rule("divide-fractions", _("Multiply by the reciprocal"), "dividing-fractions"),
    Rule("multiply-fractions", _("Multiply above and below the bar"), "multiplying-fractions"),
    Rule("multiply", _("Multiply the numbers"), "arithmetic"),
    Rule("multiply-decimals", _("Multiply the decimals"), "decimals"),
    Rule("multiply-terms", _("Multiply the numbers and the letters"), "multiplying-terms"),
    Rule("multiply-powers", _("Same base: add the exponents"), "same-base"),
    Rule("multiply-brackets", _("Multiply each term by each term"), "two-brackets"),
    Rule("distribute", _("Multiply into the bracket"), "distributing"),
    Rule("divide", _("Divide"), "arithmetic"),
    Rule("divide-decimals", _("Divide the decimals"), "decimals"),
    Rule("clear-decimals", _("Extend the fraction to clear the decimals"), "decimals"),
    Rule("reduce-fraction", _("Reduce the fraction"), "reducing-fractions"),
    Rule("divide-powers", _("Same base: subtract the exponents"), "same-base"),
    Rule("divide-each-term", _("Divide each term"), "cancelling"),
    Rule("common-factor", _("Take out a common factor"), "cancelling"),
    Rule("factorise", _("Factorise"), "cancelling"),
    Rule("cancel", _("Cancel the common factor"), "cancelling"),
    Rule("rationalise", _("Extend the fraction to clear the root below"), "roots"),
    Rule("two-signs", _("Make one sign of two"), "negative-numbers"),
    Rule("minus-bracket", _("Remove the bracket and change each sign"), "minus-bracket"),
    Rule("plus-bracket", _("Remove the bracket and keep the signs"), "like-terms"),
    Rule("common-denominator", _("Find a common denominator"), "adding-fractions"),
    Rule("add-fractions", _("Add or subtract the numerators"), "adding-fractions"),
    Rule("add", _("Add or subtract"), "arithmetic"),
    Rule("add-decimals", _("Add or subtract the decimals"), "decimals"),
    Rule("add-negative", _("Add or subtract with negative numbers"), "negative-numbers"),
    Rule("add-zero", _("Adding zero changes nothing"), "arithmetic"),
    Rule("collect-like-terms", _("Collect like terms"), "like-terms"),
    Rule("decimal-to-percent", _("Write the hundredths as a percentage"), "percent"),
    Rule(
        "scientific-notation",
        _("Write a number from 1 up to 10, times a power of ten"),
        "scientific-notation",
    ),
    Rule("tidy", _("Leave out what is not needed"), "arithmetic"),
)

RULES: Mapping[str, Rule] = MappingProxyType({rule.id: rule for rule in _RULES})
