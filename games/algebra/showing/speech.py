"""An expression in words, for screen readers.

What has more than one part says where it begins and ends, in words of its own: a listener cannot
count on hearing a comma.
"""

from functools import reduce

from games.algebra.brackets import with_needed_brackets
from games.algebra.tree import (
    Brackets,
    Expr,
    Letter,
    Mixed,
    Number,
    Percent,
    Power,
    Product,
    Quotient,
    Root,
    Signed,
    Sum,
)
from games.messages import Message, Translate
from games.messages import gettext_noop as _


def to_speech(expr: Expr, translate: Translate, *, decimal_sign: str = ".") -> str:
    return _Speaker(translate, decimal_sign).say(with_needed_brackets(expr)).rstrip(",")


class _Speaker:
    def __init__(self, translate: Translate, decimal_sign: str) -> None:
        self.translate = translate
        self.decimal_sign = decimal_sign

    def phrase(self, template: str, **parts: Expr | str) -> str:
        gaps = {
            name: part if isinstance(part, str) else self.say(part) for name, part in parts.items()
        }
        return Message(template, **gaps).render(self.translate).replace(",,", ",")

    def say(self, expr: Expr) -> str:
        match expr:
            case Number():
                return expr.digits(self.decimal_sign)
            case Mixed(whole, numerator, denominator):
                return self.phrase(
                    _("%(whole)s and %(fraction)s"),
                    whole=Number(whole),
                    fraction=Quotient(Number(numerator), Number(denominator)),
                )
            case Letter(name):
                return self.phrase(_("capital %(letter)s"), letter=name) if name.isupper() else name
            case Percent(body, 100):
                return self.phrase(_("%(number)s percent"), number=body)
            case Percent(body):
                return self.phrase(_("%(number)s per mille"), number=body)
            case Signed("+", body):
                return self.phrase(_("plus %(term)s"), term=body)
            case Signed(body=body):
                return self.phrase(_("minus %(term)s"), term=body)
            case Sum((first, *rest)):
                return " ".join(map(self.say, [first.body if first.sign == "+" else first, *rest]))
            case Product(factors, dots):
                if not dots and all(isinstance(factor, Number | Letter) for factor in factors):
                    return " ".join(map(self.say, factors))
                return reduce(self.times, map(self.say, factors))
            case Quotient():
                return self.quotient(expr)
            case Power():
                return self.power(expr)
            case Root(Number() | Letter() as body):
                return self.phrase(_("the square root of %(body)s,"), body=body)
            case Root(body):
                template = _("the square root of the expression %(body)s, end root,")
                return self.phrase(template, body=body)
            case _:
                assert isinstance(expr, Brackets)
                return self.phrase(_("open bracket, %(body)s, close bracket,"), body=expr.body)

    def times(self, left: str, right: str) -> str:
        return self.phrase(_("%(left)s times %(right)s"), left=left, right=right)

    def quotient(self, expr: Quotient) -> str:
        match expr:
            case Quotient(colon=True):
                template = _("%(top)s divided by %(bottom)s")
            case Quotient(Number() | Letter(), Number() | Letter()):
                template = _("%(top)s over %(bottom)s,")
            case _:
                template = _("fraction, numerator %(top)s, denominator %(bottom)s, end fraction,")
        return self.phrase(template, top=expr.numerator, bottom=expr.denominator)

    def power(self, expr: Power) -> str:
        match expr.exponent:
            case Number(2, 0):
                return self.phrase(_("%(base)s squared"), base=expr.base)
            case Number() | Letter() | Signed(body=Number() | Letter()):
                template = _("%(base)s to the power of %(exponent)s,")
            case _:
                template = _("%(base)s with the exponent %(exponent)s, end exponent,")
        return self.phrase(template, base=expr.base, exponent=expr.exponent)
