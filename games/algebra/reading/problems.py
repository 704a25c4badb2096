"""What the parser says when it stops: the place, and how to write it."""

from games.algebra.limits import MAX_DEPTH, MAX_LENGTH
from games.algebra.reading.numbers import two_readings
from games.algebra.reading.tokens import Token
from games.algebra.showing.text import to_text
from games.algebra.tree import (
    Brackets,
    Expr,
    Letter,
    Number,
    Percent,
    Power,
    Product,
    Quotient,
    map_children,
)
from games.algebra.unreadable import Unreadable
from games.messages import Message
from games.messages import gettext_noop as _

_LONGEST_QUOTE = 30


def too_long() -> Unreadable:
    problem = _("An expression can have at most %(limit)s characters.")
    return Unreadable("limit", Message(problem, limit=MAX_LENGTH))


def too_deep(position: int | None) -> Unreadable:
    problem = _("Brackets, powers and fractions can go at most %(limit)s levels deep.")
    return Unreadable("limit", Message(problem, limit=MAX_DEPTH), position)


def missing_operand(before: Token | None, found: Token) -> Unreadable:
    if found.kind != "end":
        problem = _("Write a number or a letter before %(sign)s.")
        return Unreadable("syntax", Message(problem, sign=found.kind), found.position)
    if before:
        problem = _("Write a number or a letter after %(sign)s.")
        return Unreadable("syntax", Message(problem, sign=before.kind), before.position)
    return Unreadable("syntax", Message(_("Write an expression, such as 2x+1.")))


def left_over(found: Token) -> Unreadable:
    if found.kind in ")]}〗":
        problem = _("This %(sign)s closes no bracket. Remove it, or open the bracket.")
    else:
        problem = _("Write %(sign)s straight after a number or a bracket.")
    return Unreadable("syntax", Message(problem, sign=found.kind), found.position)


def unclosed(opening: Token, closing: str, found: Token) -> Unreadable:
    if found.kind in "%‰":
        return left_over(found)
    problem = _("Close this %(opening)s with %(closing)s.")
    message = Message(problem, opening=opening.kind, closing=closing)
    return Unreadable("syntax", message, opening.position)


def factor_after_divisor(found: Token, quotient: Quotient, factor: Expr) -> Unreadable:
    divisor = Product((quotient.denominator, factor))
    message = _readings(
        Product((quotient, factor)), Quotient(quotient.numerator, divisor, quotient.colon)
    )
    return Unreadable("ambiguous", message, found.position)


def percent_below(sign: Token, quotient: Quotient) -> Unreadable:
    def without_percent(expr: Expr) -> Expr:
        return expr.body if isinstance(expr, Percent) else map_children(expr, without_percent)

    bare = Quotient(quotient.numerator, without_percent(quotient.denominator))
    whole = Percent(bare, 100 if sign.kind == "%" else 1000)
    return Unreadable("ambiguous", _readings(whole, quotient), sign.position)


def unclear_base(found: Token) -> Unreadable:
    problem = _("Show with brackets what is raised, as in (2x)^2 or 2(x^2).")
    return Unreadable("ambiguous", Message(problem), found.position)


def incomplete_latex_fraction(found: Token) -> Unreadable:
    return Unreadable("syntax", Message(_("Write a fraction as 1/2.")), found.position)


def number_after(factor: Expr, found: Token) -> Unreadable:
    match factor, found.leaf:
        case Letter() | Brackets(), Number() as number:
            message = _readings(Product((factor, number), dots=True), Power(factor, number))
        case Number(decimals=0) as first, Number(decimals=0) as second:
            left, right = first.digits(), second.digits()
            message = two_readings(f"{left}*{right}", left + right)
        case _:
            message = Message(_("Write a sign, such as * or +, before this number."))
    return Unreadable("ambiguous", message, found.position)


def open_ended_root(found: Token) -> Unreadable:
    problem = _("Show with brackets where the root ends, as in √(2x) or √(2)x.")
    return Unreadable("ambiguous", Message(problem), found.position)


def crowded_mixed_number(found: Token) -> Unreadable:
    problem = _("Put this mixed number in brackets, as in (1 1/2)x.")
    return Unreadable("ambiguous", Message(problem), found.position)


def _readings(first: Expr, second: Expr) -> Message:
    return two_readings(_quoted(first), _quoted(second))


def _quoted(expr: Expr) -> str:
    text = to_text(expr)
    return text if len(text) <= _LONGEST_QUOTE else f"…{text[-_LONGEST_QUOTE:]}"
