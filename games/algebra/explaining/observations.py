"""How a wrong answer differs from the right one. That is no claim about how the pupil thought."""

from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from math import log10
from types import MappingProxyType
from typing import NamedTuple

from games.algebra.comparing.equivalence import equivalent
from games.algebra.estimates import estimate, surely_differ
from games.algebra.explaining.mistakes.operands import is_short
from games.algebra.explaining.plain.factors import dotted
from games.algebra.explaining.plain.monomial import monomial
from games.algebra.explaining.plain.numbers import ONE, Value, natural, rational_value, size_of
from games.algebra.explaining.plain.terms import is_negative, negated, terms_in, unsigned
from games.algebra.explaining.plain.tidying import plain
from games.algebra.explaining.working import simplest
from games.algebra.tree import (
    Expr,
    Number,
    Percent,
    Quotient,
    letters_in,
    rational,
    without_brackets,
)
from games.algebra.unreadable import Unreadable
from games.messages import gettext_noop as _

_MOST_TENS = 6


class _Answers(NamedTuple):
    right: Expr
    given: Expr
    """In its simplest form, as `right` is."""
    written: Expr
    positive_letters: bool

    def is_given(self, expr: Expr) -> bool:
        return not surely_differ(estimate(expr), estimate(self.given)) and equivalent(
            expr, self.given, positive_letters=self.positive_letters
        )

    def is_rounded_from(self, expr: Expr, least_digits: int = 1) -> bool:
        return is_rounded_from(self.written, expr, least_digits)

    @property
    def terms(self) -> tuple[dict[Hashable, Value], dict[Hashable, Value]]:
        """Of the right answer and the given one: the number in each kind of term."""
        right, given = _terms(self.right), _terms(self.given)
        return (right, given) if right and given else ({}, {})


@dataclass(frozen=True, slots=True)
class Observation:
    id: str
    hint: str
    """For a second try. It gives nothing away."""
    advice: str
    holds: Callable[[_Answers], bool]


def observe(expr: Expr, answer: Expr, *, positive_letters: bool = False) -> str | None:
    """The id of the first observation that holds. None if the answer is right."""
    with suppress(Unreadable):
        if not equivalent(expr, answer, positive_letters=positive_letters):
            right, given = (_simplest(one, positive_letters) for one in (expr, answer))
            answers = _Answers(right, given, _as_typed(answer), positive_letters)
            return next((one.id for one in OBSERVATIONS.values() if one.holds(answers)), None)
    return None


@lru_cache(maxsize=1024)
def _simplest(expr: Expr, positive_letters: bool) -> Expr:
    """Kept, since a deck has few right answers and the wrong ones recur."""
    return plain(simplest(expr, positive_letters=positive_letters))


def is_rounded_from(written: Expr, expr: Expr, least_digits: int = 1) -> bool:
    """Whether what is written is a decimal that the number was rounded or cut off to."""
    size = unsigned(written)
    number, per = (size.body, size.per) if isinstance(size, Percent) else (size, 1)
    if letters_in(expr) or not isinstance(number, Number):
        return False
    units = number.value * 10**number.decimals
    if units < 10 ** (least_digits - 1) or not is_short(units) or number.decimals > 20:
        return False
    exact = estimate(negated(expr, is_negative(written))) * per * 10**number.decimals
    # What differs by a whole unit may seem not to, in floating point.
    return bool(exact > 0 and -0.500001 < exact - units < 0.999)


def _as_typed(answer: Expr) -> Expr:
    """With its last zeros, which say how it was rounded."""
    answer = without_brackets(answer)
    return answer if is_negative(answer) else unsigned(answer)


def _terms(expr: Expr) -> dict[Hashable, Value]:
    found: dict[Hashable, Value] = {}
    for term in terms_in(expr):
        size, below = unsigned(term), 1
        if isinstance(size, Quotient) and natural(size.denominator):
            below, size = natural(size.denominator), size.numerator
        for part in terms_in(size):
            if not (inner := monomial(part)):
                return {}
            found[inner.kind] = Fraction(inner.coefficient, -below if is_negative(term) else below)
    return {kind: amount for kind, amount in found.items() if amount}


def _has_wrong_sign(answers: _Answers) -> bool:
    return answers.is_given(negated(answers.right))


def _is_rounded(answers: _Answers) -> bool:
    return answers.is_rounded_from(answers.right)


def _is_rounded_with_wrong_sign(answers: _Answers) -> bool:
    return answers.is_rounded_from(negated(answers.right), least_digits=2)


def _is_upside_down(answers: _Answers) -> bool:
    turned = Quotient(ONE, answers.right)
    if rational_value(answers.right) == 0:
        return False
    return answers.is_given(turned) or answers.is_rounded_from(turned, least_digits=2)


def _is_out_by_tens(answers: _Answers) -> bool:
    right, given = estimate(answers.right), estimate(answers.given)
    if not (
        right * given > 0
        and 0 < abs(tens := round(log10(abs(given)) - log10(abs(right)))) <= _MOST_TENS
    ):
        return False
    scaled = dotted(rational(Fraction(10) ** tens), answers.right)
    return answers.is_given(scaled) or answers.is_rounded_from(scaled, least_digits=3)


def _lacks_a_letter(answers: _Answers) -> bool:
    return not set(letters_in(answers.right)) <= set(letters_in(answers.written))


def _has_an_extra_letter(answers: _Answers) -> bool:
    return not set(letters_in(answers.given)) <= set(letters_in(answers.right))


def _has_a_term_with_wrong_sign(answers: _Answers) -> bool:
    right, given = ({kind: size_of(n) for kind, n in terms.items()} for terms in answers.terms)
    return len(right) > 1 and right == given


def _lacks_a_term(answers: _Answers) -> bool:
    right, given = answers.terms
    return given.items() < right.items()


def _has_an_extra_term(answers: _Answers) -> bool:
    right, given = answers.terms
    return right.items() < given.items()


def _has_one_wrong_term(answers: _Answers) -> bool:
    right, given = answers.terms
    return len(right) == len(given) > 1 and len(given.items() - right.items()) == 1


def _has_wrong_coefficient(answers: _Answers) -> bool:
    right, given = answers.terms
    return len(right) == 1 and right.keys() == given.keys() and bool(letters_in(answers.right))


def _has_wrong_exponent(answers: _Answers) -> bool:
    right, given = monomial(answers.right), monomial(answers.given)
    if not (right and given and right.is_polynomial):
        return False
    return right.coefficient == given.coefficient and right.powers.keys() == given.powers.keys()


def _has_one_wrong_part(answers: _Answers) -> bool:
    right, given = unsigned(answers.right), unsigned(plain(answers.written))
    if not (isinstance(right, Quotient) and isinstance(given, Quotient)):
        return False
    # Most fractions on cards have 1 above the bar, so that is no news.
    shares = right.denominator == given.denominator or right.numerator == given.numerator != ONE
    return shares and is_negative(answers.right) == is_negative(answers.given)


def _has_one_wrong_digit(answers: _Answers) -> bool:
    right, given = unsigned(answers.right), unsigned(answers.given)
    if not (isinstance(right, Number) and isinstance(given, Number)):
        return False
    if is_negative(answers.right) != is_negative(answers.given) or right.decimals != given.decimals:
        return False
    one, other = (str(int(n.value * 10**n.decimals)) for n in (right, given))
    return len(one) == len(other) > 2 and sum(map(str.__ne__, one, other)) == 1


_SIGNS = _("Go through the signs once more, one step at a time.")
_LETTERS = _("Follow each letter through your working.")
_TERMS = _("Work out one kind of term at a time, and check each.")

# The first that holds is the one given.
_OBSERVATIONS = (
    Observation("sign", _SIGNS, _("Everything is right but the sign."), _has_wrong_sign),
    Observation(
        "rounded",
        _("Can you give the answer exactly?"),
        _("That is close, but it is rounded. The answer has to be exact."),
        _is_rounded,
    ),
    Observation(
        "sign-and-rounded",
        _("Go through the signs once more, and give the answer exactly."),
        _("The size is close, but it is rounded and the sign is wrong."),
        _is_rounded_with_wrong_sign,
    ),
    Observation(
        "factor-of-ten",
        _("Make an estimate first. About how large should the answer be?"),
        _("The digits are right, but the size is wrong by a factor of ten, a hundred or more."),
        _is_out_by_tens,
    ),
    Observation(
        "upside-down",
        _("What is divided, and what is it divided by?"),
        _("That is the right answer turned upside down."),
        _is_upside_down,
    ),
    Observation(
        "sign-of-term",
        _SIGNS,
        _("The terms are right, but not all of their signs."),
        _has_a_term_with_wrong_sign,
    ),
    Observation(
        "missing-term",
        _TERMS,
        _("What you have is right, but there is more: a term is missing."),
        _lacks_a_term,
    ),
    Observation(
        "lost-letter",
        _LETTERS,
        _("The right answer has a letter that is missing here."),
        _lacks_a_letter,
    ),
    Observation(
        "extra-term",
        _TERMS,
        _("The right answer is in there, but with more terms than it should have."),
        _has_an_extra_term,
    ),
    Observation(
        "extra-letter",
        _LETTERS,
        _("There is a letter here that the right answer does not have."),
        _has_an_extra_letter,
    ),
    Observation("one-term", _TERMS, _("All the terms but one are right."), _has_one_wrong_term),
    Observation(
        "coefficient",
        _("Work out the numbers once more, with their signs."),
        _("The letters are right, but not the number that goes with them."),
        _has_wrong_coefficient,
    ),
    Observation(
        "exponent",
        _("Write the powers out as factors, and count them."),
        _("Everything is right but the exponents."),
        _has_wrong_exponent,
    ),
    Observation(
        "one-part-of-fraction",
        _("Check the numerator and the denominator, one at a time."),
        _("One part of the fraction is right, but not the other."),
        _has_one_wrong_part,
    ),
    Observation(
        "one-digit",
        _("Do the calculation once more, digit by digit."),
        _("All the digits but one are right."),
        _has_one_wrong_digit,
    ),
)

OBSERVATIONS: Mapping[str, Observation] = MappingProxyType({one.id: one for one in _OBSERVATIONS})
